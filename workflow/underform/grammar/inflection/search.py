"""The likeliest words for a lemma and its features, each with its derivations."""

import math
import unicodedata
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count, product
from typing import NamedTuple

from underform.grammar.inflection import phrases
from underform.grammar.inflection.choice import Choice
from underform.grammar.inflection.constraints import Constraints
from underform.grammar.inflection.derivation import DONE, Deriver, Draft, Path
from underform.grammar.inflection.facts import Word
from underform.grammar.inflection.goal import Goal
from underform.grammar.inflection.parts import (
    HEAD,
    PARTICLE,
    PLACE,
    Bundle,
    Inflection,
    cell_name,
    part_of_speech,
)
from underform.grammar.inflection.phrases import Frame

#: A derivation that is under this share of the likeliest's probability is not followed up.
ONLY_BEST, NARROW, WIDE = 1.0, 0.35, 0.005
#: The most choices that one search makes, and the most words kept for each head of a phrase.
MOST_STEPS, MOST_PER_HEAD = 2000, 5


class Derived(NamedTuple):
    path: Path
    #: That of its choices; and what the constraints make of that.
    chance: float
    score: float


class Candidate(NamedTuple):
    form: str
    #: Both of all its derivations together: by the choices alone, and with the constraints.
    chance: float
    probability: float
    #: These describe the likeliest.
    frame: Frame
    paths: tuple[Path, ...]


class Inflector:
    def __init__(self, inflection: Inflection) -> None:
        self.inflection, self.deriver = inflection, Deriver(inflection)
        self.choices = {name: Choice(options) for name, options in inflection.choices.items()}
        self.constraints = Constraints(inflection, self.deriver.shapes)
        self._features = set(inflection.features)

    def answers(self, lemma: str, bundle: Bundle, top: int = 1) -> list[tuple[str, float]]:
        """Up to `top` words, each with the probability that it is right."""
        if listed := self.listed(lemma, bundle):
            return [(listed, 1)]
        found = [(best.form, best.probability) for best in self.candidates(lemma, bundle)[:1]]
        if top > 1 and found:
            # The first answer is the same however many are asked for.
            first, most = found[0]
            others = [c for c in self.candidates(lemma, bundle, WIDE) if c.form != first]
            share = min(1, (1 - most) / sum(rival.probability for rival in others)) if others else 1
            found += [(rival.form, min(rival.probability * share, most)) for rival in others]
        return [(form, self.calibrated(max(chance, 0), bundle)) for form, chance in found[:top]]

    def best(self, lemma: str, bundle: Bundle) -> Candidate | None:
        return next(iter(self.candidates(lemma, bundle)), None)

    def written(self, form: str) -> str:
        """With its accents stored as the data stores them."""
        letters = self.inflection.uncomposed
        for letter in sorted(letters, key=len, reverse=True):
            form = form.replace(letter, "".join(map(chr, letters[letter])))
        return form

    def listed(self, lemma: str, bundle: Bundle) -> str | None:
        return self.inflection.listed.get(lemma, {}).get(cell_name(bundle))

    def unheard(self, bundle: Bundle) -> list[str]:
        return [feature for feature in bundle if feature not in self._features]

    def calibrated(self, probability: float, bundle: Bundle) -> float:
        confidence = self.inflection.confidence
        return (
            confidence.ceiling
            * math.pow(probability, confidence.power)
            * confidence.unheard ** len(self.unheard(bundle))
        )

    def candidates(self, lemma: str, bundle: Bundle, least: float = NARROW) -> list[Candidate]:
        """What violations take from some words is shared out among all that were found."""
        found = self._scored(lemma, bundle, least)
        before, after = sum(c.chance for c in found), sum(c.probability for c in found)
        return [c._replace(probability=c.probability * before / (after or 1)) for c in found]

    def _scored(self, lemma: str, bundle: Bundle, least: float) -> list[Candidate]:
        particle, found = self.particle(lemma, bundle), list[Candidate]()
        for frame, chance in self.frames(lemma, bundle, least):
            heads = [self.paths(head, bundle, least) for head in frame.heads(lemma, particle)]
            found += _joined(lemma, particle, frame, chance, heads)
        return _pooled(found)

    def derivations_of(
        self, lemma: str, bundle: Bundle, form: str, exact: bool = True
    ) -> list[Candidate]:
        """One candidate or none. Unless `exact`, only its likeliest derivation counts."""
        particle, found = self.particle(lemma, bundle), list[Candidate]()
        goals = {frame.role: forms for frame, forms in phrases.readings(lemma, form, particle)}
        for frame, chance in self.frames(lemma, bundle, 0):
            if frame.role in goals:
                pairs = zip(frame.heads(lemma, particle), goals[frame.role], strict=True)
                heads = [
                    self.paths(head, bundle, WIDE if exact else ONLY_BEST, goal)
                    for head, goal in pairs
                ]
                found += _joined(lemma, particle, frame, chance, heads)
        return _pooled([candidate for candidate in found if candidate.form == form])

    def particle(self, lemma: str, bundle: Bundle) -> str:
        return phrases.particle_of(lemma, self.inflection.particles.get(part_of_speech(bundle), ()))

    def frames(self, lemma: str, bundle: Bundle, least: float) -> Iterator[tuple[Frame, float]]:
        particle = self.particle(lemma, bundle)
        if not particle and " " not in lemma:
            yield Frame(), 1
            return
        facts = phrases.frame_facts(lemma, bundle, particle)
        choice, default = (PARTICLE, phrases.WHOLE) if particle else (HEAD, phrases.LAST)
        for role, chance in self._any(choice, facts, default, least):
            if role in (phrases.FIRST, phrases.LAST):
                places = self._any(PLACE, facts | {f"head={role}"}, phrases.OUTSIDE, least)
                yield from ((Frame(role, place), chance * share) for place, share in places)
            else:
                yield Frame(role), chance

    def _any(
        self, name: str, facts: set[str], default: str, least: float
    ) -> list[tuple[str, float]]:
        choice = self.choices.get(name)
        return choice.odds(facts, choice.names, least) if choice else [(default, 1)]

    def odds(self, word: Word, draft: Draft, least: float) -> Sequence[tuple[str, float]]:
        options = self.deriver.options(word, draft)
        if len(options) == 1 or draft.choice not in self.choices:
            return [(option, 1 / len(options)) for option in options]
        return self.choices[draft.choice].odds(self.deriver.facts(word, draft), options, least)

    def _towards(self, goal: Goal, word: Word, draft: Draft) -> list[tuple[str, float]]:
        """Only the options that may still give the form. Most drafts have none, and cost little."""
        admitted = goal.admitted(draft, self.deriver.options(word, draft))
        odds = self.odds(word, draft, 0) if admitted else ()
        return [(option, chance) for option, chance in odds if option in admitted]

    def paths(self, lemma: str, bundle: Bundle, least: float, form: str = "") -> list[Derived]:
        """Best first, so the likeliest are the first to be finished. With a `form`, only its."""
        word = self.deriver.word(lemma, bundle, self.inflection.lexemes.get(lemma))
        goal = Goal(form, word, self.deriver) if form else None
        waiting = [(-1.0, 0, self.deriver.start(word), tuple[tuple[str, str], ...]())]
        order, found, most = count(1), list[Derived](), 0.0
        for _ in range(MOST_STEPS):
            if not waiting or -waiting[0][0] < least * most:
                break
            minus, _, draft, taken = heappop(waiting)
            if draft.choice == DONE:
                path = Path(word, taken, self.deriver.morphs(word, draft), draft)
                found.append(Derived(path, -minus, -minus * self.constraints.factor(path)))
                most = max(most, found[-1].score)
                continue
            odds = self._towards(goal, word, draft) if goal else self.odds(word, draft, least / 10)
            for option, chance in odds:
                new = self.deriver.after(word, draft, option)
                steps = (*taken, (draft.choice, option))
                heappush(waiting, (minus * chance, next(order), new, steps))
        return sorted(found, key=lambda derived: -derived.score)


def _joined(
    lemma: str, particle: str, frame: Frame, chance: float, heads: list[list[Derived]]
) -> Iterator[Candidate]:
    if heads[1:]:
        heads = [head[: MOST_PER_HEAD if len(heads) < 4 else 1] for head in heads]
    for derived in product(*heads):
        paths, chances, scores = zip(*derived, strict=True)
        form = frame.around(lemma, particle, *(path.morphs.words() for path in paths))
        if form := unicodedata.normalize("NFC", form).strip():
            yield Candidate(
                form, chance * math.prod(chances), chance * math.prod(scores), frame, paths
            )


def _pooled(candidates: list[Candidate]) -> list[Candidate]:
    """Derivations that come out the same add up."""
    forms: dict[str, Candidate] = {}
    for word in sorted(candidates, key=lambda c: -c.probability):
        if best := forms.get(word.form):
            chance, probability = best.chance + word.chance, best.probability + word.probability
            word = best._replace(chance=chance, probability=probability)
        forms[word.form] = word
    return sorted(forms.values(), key=lambda c: -c.probability)
