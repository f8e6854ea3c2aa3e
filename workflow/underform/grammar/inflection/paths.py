"""The search through the choices, for the likeliest derivations of one word."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from underform.grammar.inflection import phrases
from underform.grammar.inflection.choice import Choice
from underform.grammar.inflection.constraints import Constraints
from underform.grammar.inflection.derivation import Deriver
from underform.grammar.inflection.drafts import DONE, Draft, Path
from underform.grammar.inflection.goal import Goal
from underform.grammar.inflection.parts import (
    HEAD,
    PARTICLE,
    PLACE,
    Bundle,
    Inflection,
    part_of_speech,
)
from underform.grammar.inflection.phrases import Frame
from underform.grammar.inflection.word import Word

#: The most choices that one search makes.
MOST_STEPS = 2000


class Derived(NamedTuple):
    path: Path
    #: That of its choices; and what the constraints make of that.
    chance: float
    score: float


class DerivedPhrase(NamedTuple):
    """One way to part a lemma, with the derivations of each part that inflects."""

    lemma: str
    particle: str
    frame: Frame
    chance: float
    heads: list[list[Derived]]


class Chooser:
    """A derivation that is under the share `least` of the likeliest's is not followed up.

    >>> from underform import Model
    >>> text = "suffixes\\n -ed\\n  +2 always\\n -t\\n -en\\n  −2 always"
    >>> english = Chooser(Model.from_text(text).grammar.inflection)
    >>> [(str(d.path.morphs), round(d.chance, 2)) for d in english.paths("dream", (), least=0.1)]
    [('dream-ed', 0.87), ('dream-t', 0.12)]
    """

    def __init__(self, inflection: Inflection) -> None:
        self.inflection, self.deriver = inflection, Deriver(inflection)
        self.choices = {name: Choice(options) for name, options in inflection.choices.items()}
        self.constraints = Constraints(inflection, self.deriver.shapes)

    def likeliest(self, lemma: str, bundle: Bundle, least: float) -> list[DerivedPhrase]:
        particle, found = self.particle(lemma, bundle), []
        for frame, chance in self._frames(lemma, bundle, particle, least):
            heads = [self.paths(head, bundle, least) for head in frame.heads(lemma, particle)]
            found.append(DerivedPhrase(lemma, particle, frame, chance, heads))
        return found

    def towards(self, lemma: str, bundle: Bundle, form: str, least: float) -> list[DerivedPhrase]:
        """Only those that give this form, if the rules fill their archiphonemes as it does."""
        particle, found = self.particle(lemma, bundle), []
        goals = {frame.role: forms for frame, forms in phrases.readings(lemma, form, particle)}
        for frame, chance in self._frames(lemma, bundle, particle, 0):
            if frame.role in goals:
                pairs = zip(frame.heads(lemma, particle), goals[frame.role], strict=True)
                heads = [self.paths(head, bundle, least, goal) for head, goal in pairs]
                found.append(DerivedPhrase(lemma, particle, frame, chance, heads))
        return found

    def can_spell(self, lemma: str, bundle: Bundle, form: str) -> bool:
        """Whether any choices that are open to this part of speech spell the form."""
        particle = self.particle(lemma, bundle)
        readings = phrases.readings(lemma, form, particle)
        return any(
            all(
                Goal(goal, self.deriver.word(head, bundle, None), self.deriver).is_reachable()
                for head, goal in zip(frame.heads(lemma, particle), goals, strict=True)
            )
            for frame, goals in readings
        )

    def particle(self, lemma: str, bundle: Bundle) -> str:
        return phrases.particle_of(lemma, self.inflection.particles.get(part_of_speech(bundle), ()))

    def _frames(
        self, lemma: str, bundle: Bundle, particle: str, least: float
    ) -> Iterator[tuple[Frame, float]]:
        if not particle and " " not in lemma:
            yield Frame(), 1
            return
        facts = phrases.frame_facts(lemma, bundle, particle)
        choice, default = (PARTICLE, phrases.WHOLE) if particle else (HEAD, phrases.LAST)
        for role, chance in self.frame_odds(choice, facts, default, least):
            if role in (phrases.FIRST, phrases.LAST):
                places = self.frame_odds(PLACE, facts | {f"head={role}"}, phrases.OUTSIDE, least)
                yield from ((Frame(role, place), chance * share) for place, share in places)
            else:
                yield Frame(role), chance

    def frame_odds(
        self, name: str, facts: set[str], default: str, least: float
    ) -> list[tuple[str, float]]:
        """Of a choice about a phrase or a particle. A grammar that lacks it takes the `default`."""
        choice = self.choices.get(name)
        return choice.odds(facts, choice.names, least) if choice else [(default, 1)]

    def odds(self, word: Word, draft: Draft, least: float) -> Sequence[tuple[str, float]]:
        """The probability of each option of the draft's next choice."""
        options = self.deriver.options(word, draft)
        if len(options) == 1 or draft.choice not in self.choices:
            return [(option, 1 / len(options)) for option in options]
        return self.choices[draft.choice].odds(self.deriver.facts(word, draft), options, least)

    def _admitted(self, goal: Goal, word: Word, draft: Draft) -> list[tuple[str, float]]:
        """Only the options that may still give the form. Most drafts have none, and cost little."""
        admitted = goal.admitted(draft, self.deriver.options(word, draft))
        odds = self.odds(word, draft, 0) if admitted else ()
        return [(option, chance) for option, chance in odds if option in admitted]

    def paths(self, lemma: str, bundle: Bundle, least: float, form: str = "") -> list[Derived]:
        """Best first, so the likeliest are the first to be finished. With a `form`, only its."""
        word = self.deriver.word(lemma, bundle, self.inflection.lexemes.get(lemma))
        goal = Goal(form, word, self.deriver) if form else None
        # The heap gives up its least entry first, so chances are negated. Ties go to the oldest.
        waiting = [(-1.0, 0, self.deriver.start(word), tuple[tuple[str, str], ...]())]
        age, found, best = count(1), list[Derived](), 0.0
        for _ in range(MOST_STEPS):
            if not waiting or (so_far := -waiting[0][0]) < least * best:
                break
            _, _, draft, taken = heappop(waiting)
            if draft.choice == DONE:
                path = Path(word, taken, self.deriver.morphs(word, draft), draft)
                found.append(Derived(path, so_far, so_far * self.constraints.factor(path)))
                best = max(best, found[-1].score)
                continue
            odds = self._admitted(goal, word, draft) if goal else self.odds(word, draft, least / 10)
            for option, chance in odds:
                new = self.deriver.after(word, draft, option)
                steps = (*taken, (draft.choice, option))
                heappush(waiting, (-so_far * chance, next(age), new, steps))
        return sorted(found, key=lambda derived: -derived.score)
