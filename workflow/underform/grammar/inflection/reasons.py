"""Why a word came out as it did: each choice, the weights that decided it, and its best rival."""

from collections.abc import Iterator
from typing import NamedTuple

from underform.grammar.inflection import phrases
from underform.grammar.inflection.candidates import Candidate
from underform.grammar.inflection.choice import holds
from underform.grammar.inflection.drafts import Path
from underform.grammar.inflection.parts import HEAD, PARTICLE, PLACE, Bundle, Weight
from underform.grammar.inflection.paths import Chooser


class Contender(NamedTuple):
    option: str
    probability: float
    #: Those whose conditions hold, the greatest first.
    weights: list[Weight]


class Contest(NamedTuple):
    choice: str
    #: The word after this choice, with hyphens between its morphs.
    result: str
    taken: Contender
    rival: Contender | None


def contests(
    chooser: Chooser, lemma: str, bundle: Bundle, candidate: Candidate
) -> Iterator[Contest]:
    """Every choice of the candidate's likeliest derivation, in order.

    >>> from underform import Model
    >>> from underform.grammar.inflection.search import Inflector
    >>> text = "suffixes\\n -e\\n -en\\n  +2 if ending=ung"
    >>> german = Inflector(Model.from_text(text).grammar.inflection)
    >>> first = next(contests(german.chooser, "Übung", (), next(german.best([("Übung", ())]))))
    >>> first.result, first.taken.weights[0].conditions, first.rival.option
    ('Übung-en', ('ending=ung',), 'e')
    """
    particle, (role, place) = chooser.particle(lemma, bundle), candidate.frame
    facts = phrases.frame_facts(lemma, bundle, particle) | {f"head={role}"}
    made = {PARTICLE: role} if particle else {HEAD: role} if " " in lemma else {}
    if role in (phrases.FIRST, phrases.LAST) and " " in "".join(candidate.paths[0].morphs.words()):
        made[PLACE] = place
    for name, option in made.items():
        odds = dict(chooser.frame_odds(name, facts, option, 0))
        heads = " ".join(candidate.frame.heads(lemma, particle))
        yield Contest(name, heads, *_contenders(chooser, name, option, odds, facts))
    for path in candidate.paths:
        yield from _along(chooser, path)


def _along(chooser: Chooser, path: Path) -> Iterator[Contest]:
    deriver, word = chooser.deriver, path.word
    draft = deriver.start(word)
    for _, option in path.steps:
        odds, facts = dict(chooser.odds(word, draft, 0)), deriver.facts(word, draft)
        name, draft = draft.choice, deriver.after(word, draft, option)
        result = str(deriver.morphs(word, draft))
        yield Contest(name, result, *_contenders(chooser, name, option, odds, facts))


def _contenders(
    chooser: Chooser, choice: str, taken: str, odds: dict[str, float], facts: set[str]
) -> tuple[Contender, Contender | None]:
    def contender(name: str) -> Contender:
        options = (o for o in chooser.inflection.choices.get(choice, ()) if o.name == name)
        holding = (w for o in options for w in o.weights if holds(w.conditions, facts))
        return Contender(name, odds[name], sorted(holding, key=lambda weight: -weight.value))

    rivals = [name for name in odds if name != taken]
    return contender(taken), contender(max(rivals, key=odds.__getitem__)) if rivals else None
