"""The words that a search finds, each with all its derivations added up."""

import math
import unicodedata
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from underform.grammar.inflection.drafts import Morphs, Path
from underform.grammar.inflection.paths import DerivedPhrase
from underform.grammar.inflection.phrases import Frame

#: Where each word of a phrase inflects, so many derivations of each are combined. Of a phrase of
#: more words than this, only the likeliest are.
MOST_PER_HEAD, MOST_HEADS = 5, 3


class Candidate(NamedTuple):
    form: str
    #: Both of all its derivations together: by the choices alone, and with the constraints.
    chance: float
    probability: float
    #: These describe the likeliest.
    frame: Frame
    paths: tuple[Path, ...]
    #: Of each path, as the rules leave them.
    morphs: tuple[Morphs, ...]


def candidates(phrases: list[DerivedPhrase], surface: dict[Morphs, Morphs]) -> list[Candidate]:
    """The likeliest first. `surface` has what the rules make of each derivation's morphs."""
    return _pooled([word for phrase in phrases for word in _joined(phrase, surface)])


def _joined(phrase: DerivedPhrase, surface: dict[Morphs, Morphs]) -> Iterator[Candidate]:
    """Each derivation of each head, with the rest of the lemma around it."""
    lemma, particle, frame, chance, heads = phrase
    if heads[1:]:
        heads = [head[: MOST_PER_HEAD if len(heads) <= MOST_HEADS else 1] for head in heads]
    for derived in product(*heads):
        paths, chances, scores = zip(*derived, strict=True)
        morphs = tuple(surface[path.morphs] for path in paths)
        form = frame.around(lemma, particle, *(head.words() for head in morphs))
        if form := unicodedata.normalize("NFC", form).strip():
            figures = chance * math.prod(chances), chance * math.prod(scores)
            yield Candidate(form, *figures, frame, paths, morphs)


def _pooled(candidates: list[Candidate]) -> list[Candidate]:
    """Derivations that come out the same add up."""
    forms: dict[str, Candidate] = {}
    for word in sorted(candidates, key=lambda c: -c.probability):
        if best := forms.get(word.form):
            chance, probability = best.chance + word.chance, best.probability + word.probability
            word = best._replace(chance=chance, probability=probability)
        forms[word.form] = word
    return sorted(forms.values(), key=lambda c: -c.probability)


def with_form(form: str, found: list[Candidate]) -> Candidate | None:
    return next((candidate for candidate in found if candidate.form == form), None)
