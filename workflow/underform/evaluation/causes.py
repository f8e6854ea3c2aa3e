"""Why a prediction is wrong (Belth 2023, §3.4.1, and what real words add)."""

from collections.abc import Sequence
from enum import StrEnum

import numpy as np

from underform.grammar.derivation import Surface
from underform.grammar.grammar import Grammar
from underform.grammar.words import Words
from underform.learning.paper import MOST_UNSPECIFIED
from underform.phonology.arrays import Ints
from underform.phonology.features import Features
from underform.phonology.ipa import segments
from underform.stem import STEM


class Cause(StrEnum):
    UNSEEN = "unseen affix"
    TWO_ANSWERS = "two answers in the data"
    CONCRETE = "affix still concrete"
    EXCEPTION = "exception to a rule"
    NO_RULE = "no rule for an abstract segment"
    LENGTH = "insertion or deletion"
    STEM = "change in the stem"
    INNER = "change in an inner affix"
    OTHER_FORM = "another form of the affix"


def diagnose(grammar: Grammar, words: Words, surface: Surface) -> list[tuple[Cause, str]]:
    """For each wrong word, the cause, and the tag of the wrong morph that is nearest the stem.

    >>> from underform import Model
    >>> from underform.grammar.derivation import derive
    >>> from underform.grammar.words import tagged_words
    >>> grammar = Model.from_text("affixes\\n  dat -a").grammar
    >>> words = tagged_words(dat="ata-ja kitap:kitab-a")
    >>> for cause, tag in diagnose(grammar, words, derive(grammar, words)):
    ...     print(f"{tag}: {cause}")
    dat: insertion or deletion
    Stem: change in the stem
    """
    rows, columns = np.arange(len(words)), _morphs_at_fault(words, surface)
    said = surface.strings.cells(rows, columns)
    stored, heard = (words.forms.decode(m[rows, columns]) for m in (surface.morphs, words.morphs))
    steps = np.sign(columns - words.stem)  # Outwards: 1 for a suffix, -1 for a prefix.
    tagged = np.pad(words.tagged, [(0, 0), (0, 1)])  # An empty column, for either edge.
    followed = tagged[rows, columns + steps] > 0
    causes: dict[object, Cause] = {}
    faults = []
    # Thousands of words go wrong in a few dozen ways.
    ways = zip(stored, said.words(), heard, steps.tolist(), followed.tolist(), strict=True)
    tags = words.tags.decode(words.tagged[rows, columns])
    for row, (way, tag) in enumerate(zip(ways, tags, strict=True)):
        *_, step, is_inner = way
        if surface.unseen[row]:
            faults.append((Cause.UNSEEN, _unknown_tag(grammar, words, row) or tag))
        elif surface.listed[row]:
            faults.append((Cause.TWO_ANSWERS, tag))
        elif not step:
            faults.append((Cause.STEM, tag))
        else:
            if way not in causes:
                forms = segments(stored[row]), said.morphs(row)[0], segments(heard[row])
                causes[way] = _affix_cause([f[::step] for f in forms], is_inner, grammar.features)
            faults.append((causes[way], tag))
    return faults


def _morphs_at_fault(words: Words, surface: Surface) -> Ints:
    """In each word, the column of the wrong morph that is nearest the stem."""
    distance = abs(np.arange(words.tagged.shape[1]) - words.stem)
    nearest: Ints = np.where(surface.wrong_morphs(words), distance, np.inf).argmin(axis=1)
    return nearest


def _unknown_tag(grammar: Grammar, words: Words, row: int) -> str | None:
    tags = words.analyses.names[words.analysis[row]].split("-")
    return next((tag for tag in tags if tag != STEM and tag not in grammar.affixes), None)


def _affix_cause(forms: Sequence[list[str]], inner: bool, features: Features) -> Cause:
    """The forms run from the stem outwards. An `inner` affix has another beyond it."""
    stored, said, heard = forms
    if len(said) != len(heard):
        # Apart from the quality of its vowels, is one form the other with a segment at one end?
        skeletons = ([None if features.is_vowel(s) else s for s in form] for form in (said, heard))
        short, long = sorted(skeletons, key=len)
        return Cause.LENGTH if short in (long[1:], long[:-1]) else Cause.OTHER_FORM
    at = next(i for i, (a, b) in enumerate(zip(said, heard, strict=True)) if a != b)
    if said[at] in features.archiphonemes:
        return Cause.NO_RULE
    if heard[at] in features.members(stored[at]):
        return Cause.EXCEPTION
    vowels = features.is_vowel(said[at]), features.is_vowel(heard[at])
    abstract = stored[at] in features.archiphonemes
    if inner and at == len(said) - 1 and at > 0 and (abstract or not any(vowels)):
        return Cause.INNER
    near = all(vowels) or features.distance(said[at], heard[at]) < MOST_UNSPECIFIED
    return Cause.CONCRETE if near and not abstract else Cause.OTHER_FORM
