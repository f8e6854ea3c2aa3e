"""Ordered rules on the words that the choices build. They are those of any other grammar.

Here a segment is one letter, and its only feature is whether it is a vowel.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise, takewhile

import numpy as np

from underform.errors import UserError
from underform.grammar.inflection.drafts import Morphs
from underform.grammar.inflection.letters import CONSONANT, VOWEL, Shapes
from underform.grammar.inflection.parts import Inflection
from underform.phonology.alphabet import Alphabet
from underform.phonology.application import apply
from underform.phonology.domain import Domain
from underform.phonology.editing import LONGEST_WORD, Match
from underform.phonology.features import SYLLABIC, UNSPECIFIED, Features
from underform.phonology.rules import Case, Rule, Segment
from underform.phonology.strings import BOUNDARY, Layout, Strings
from underform.phonology.vocabulary import Vocabulary


def letter_features(letters: Iterable[str], inflection: Inflection) -> Features:
    shapes, signs = Shapes(inflection.vowels), {VOWEL: "+", CONSONANT: "-"}
    abstract = {name: tuple(members) for name, members in inflection.archiphonemes.items()}
    outputs = (piece for rule in inflection.rules for case in rule.cases for piece in case.output)
    made = (piece.symbol for piece in outputs if isinstance(piece, Segment))
    concrete = {*letters, *made, *chain(*abstract.values())} - {*abstract, BOUNDARY}
    rows = {letter: signs.get(shapes.of(letter), UNSPECIFIED) for letter in sorted(concrete)}
    return Features((SYLLABIC,), rows, abstract, contrastive=True)


def small(letters: str) -> str:
    """A stem as rules see it, so that its capitals are no archiphonemes, and its # is no edge."""
    letters = letters.replace(BOUNDARY, "＃")
    return letters if letters.islower() else "".join(letter.lower()[0] for letter in letters)


def surfaces(inflection: Inflection, words: Iterable[Morphs]) -> dict[Morphs, Morphs]:
    """
    >>> from underform import Model
    >>> text = "inflection\\n archiphoneme A = a, e\\nrules\\n A → e / e C* _\\n A → a"
    >>> words = [Morphs((), stem, ("lAr",)) for stem in ("Ev", "At")]
    >>> [*map(str, surfaces(Model.from_text(text).grammar.inflection, words).values())]
    ['Ev-ler', 'At-lar']
    """
    distinct = list(dict.fromkeys(words))
    if not inflection.rules or not distinct:
        return dict(zip(distinct, distinct, strict=True))
    *_, (_, _, strings) = _applied(inflection, distinct)  # As the last rule leaves them.
    return dict(zip(distinct, _read_back(distinct, strings), strict=True))


def rules_applying(
    inflection: Inflection, word: Morphs
) -> Iterator[tuple[Rule, list[Case], Morphs]]:
    """Each rule that applies, the cases of it that do, and the word after it."""
    for rule, matches, strings in _applied(inflection, [word]):
        if matches:
            yield rule, [*dict.fromkeys(m.case for m in matches)], next(_read_back([word], strings))


def _applied(
    inflection: Inflection, words: Sequence[Morphs]
) -> Iterator[tuple[Rule, list[Match], Strings]]:
    strings = _lined_up(words)
    features = letter_features(strings.symbols.names, inflection)
    domain = Domain.of(Alphabet(features, strings.symbols), strings)
    for rule in inflection.rules:
        matches = list[Match]()
        domain = apply(rule, domain, matches.append)
        if domain.strings.layout.longest > LONGEST_WORD:
            raise UserError("the rules make a word grow without end. Narrow those that insert.")
        yield rule, matches, domain.strings


def _lined_up(words: Sequence[Morphs]) -> Strings:
    """One column a morph, from the left, and then one for the word's edge."""
    rows = [[*map(small, word.prefixes), small(word.stem), *word.suffixes] for word in words]
    width, symbols = max(map(len, rows)), Vocabulary([BOUNDARY])
    cells = [cell for row in rows for cell in (*row, *[""] * (width - len(row)), BOUNDARY)]
    lengths = np.fromiter(map(len, cells), np.intp)
    starts = (lengths.cumsum() - lengths).reshape(len(rows), width + 1)
    return Strings(symbols, symbols.encode("".join(cells)), Layout(starts))


def _read_back(words: Sequence[Morphs], strings: Strings) -> Iterator[Morphs]:
    letters = "".join(strings.symbols.decode(strings.codes))
    for (prefixes, stem, suffixes), starts in zip(words, strings.starts.tolist(), strict=True):
        morphs = [letters[start:end] for start, end in pairwise(starts)]
        *new_prefixes, new_stem = map(_with_capitals, (*prefixes, stem), morphs)
        after_stem = morphs[len(prefixes) + 1 :]
        yield Morphs(tuple(new_prefixes), new_stem, tuple(after_stem[: len(suffixes)]))


def _with_capitals(old: str, new: str) -> str:
    """As it was written, up to the first letter that a rule has changed."""
    if new == small(old):
        return old
    same = sum(takewhile(bool, map(str.__eq__, small(old), new)))
    return old[:same] + new[same:]
