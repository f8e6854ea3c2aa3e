"""Whether two forms could be one morph, and whether two columns use one alphabet."""

import unicodedata
from collections import Counter
from difflib import SequenceMatcher
from functools import lru_cache

import polars as pl

from underform.dataset.transcription import normalised

#: The share of their letters that alternants have in common, and that they need without the first.
ALIKE, ALIKE_PAST_THE_START = 0.5, 0.6
#: A letter that is this many times rarer in one column than in the other is foreign to it.
RARER = 10
#: An everyday letter may be missing by chance, unless the other column has it this often.
OFTEN = 3
#: A transcription has a foreign letter in most words that it changes, and a sound change in few.
MOST_FOREIGN = 1 / 3


@lru_cache(maxsize=2**16)
def resemble(one: str, other: str) -> bool:
    """Whether the forms are near enough to be alternants, given other grounds to think so.

    >>> resemble("xlep", "xleb"), resemble("käsi", "käde"), resemble("go", "went")
    (True, True, False)
    """
    one, other = _bare_letters(one), _bare_letters(other)
    needed = ALIKE if one[:1] == other[:1] else ALIKE_PAST_THE_START
    return one == other or SequenceMatcher(None, one, other, autojunk=False).ratio() >= needed


def comparable(forms: pl.Series) -> pl.Series:
    """The forms without what two writings of one word may differ in: g and ɡ, ties, spaces."""
    return normalised(forms).str.normalize("NFD").str.replace_all(r"[\s\u0361()-]", "")


def foreign_letters(written: pl.Series, morphs: pl.Series) -> list[str]:
    """The morphs' letters that show `written` to be in another alphabet; none if it is not.

    Both are `comparable`. Only the morphs' letters tell: a word may well have a sound, such as
    an inserted ə, that no morph has. Capitals are passed over, since they may be archiphonemes.
    """
    in_words, in_morphs = _letter_counts(written), _letter_counts(morphs)
    by_chance = OFTEN if in_words.keys() & in_morphs.keys() else 0
    foreign = [
        letter
        for letter, count in in_morphs.most_common()
        if count > RARER * in_words[letter] and not letter.isupper()
        if count >= by_chance or is_phonetic(letter)
    ]
    changed = morphs.filter(written != morphs.str.to_lowercase())
    having = changed.str.contains_any(foreign).sum() if foreign else 0
    return foreign if having > MOST_FOREIGN * len(changed) else []


def _letter_counts(forms: pl.Series) -> Counter[str]:
    text = forms.str.join().item()
    return Counter({letter: text.count(letter) for letter in sorted(set(text))})


def is_phonetic(letter: str) -> bool:
    """Whether the letter is IPA's or a diacritic: not plain Latin, Cyrillic or of a later block."""
    return "\x7f" < letter < "\u0400" or "\u1d00" <= letter <= "\u1dff"


def _bare_letters(form: str) -> str:
    letters = unicodedata.normalize("NFD", form.lower())
    return "".join(c for c in letters if unicodedata.category(c) in ("Ll", "Lo", "Nd"))
