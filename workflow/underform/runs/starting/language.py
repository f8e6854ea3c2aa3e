"""Which language some words are in, and which of Epitran's tables reads them."""

import re
from collections.abc import Sequence
from pathlib import Path

import langcodes

from underform.corpus.casing import base_language
from underform.corpus.language_names import codes_named
from underform.dataset.epitran_files import codes
from underform.dataset.orthography import Orthography
from underform.dataset.orthography_files import epitran_limits
from underform.dataset.triples import is_readable

#: The share of the words that a language's list must hold, and its lead over the next language's.
LISTED, LEAD = 0.4, 1.2
#: The share of the words in which an orthography must know every letter.
READ = 0.9
#: Words that are common in the names of files, and happen to name languages too.
PLAIN_WORDS = {"all", "data", "even", "form", "gloss", "home", "list", "male", "mine", "new", "our"}
PLAIN_WORDS |= {"test", "text"}
#: An earlier stage of a language is another language, with another orthography.
STAGES = {"ancient", "classical", "middle", "old", "proto"}
SPLIT = re.compile(r"^([a-z]{3})[-_](?:train|dev|test)\b")


def language_in_path(path: Path) -> str | None:
    """By the longest English name in it, or by three letters that can only be a language's code.

    >>> names = ["tsez.txt", "old-french-nouns", "old-zulu", "hun", "usp-train", "our.txt"]
    >>> [language_in_path(Path(name)) for name in names]
    ['ddo', 'fro', None, 'hu', 'usp', None]
    """
    name = path.resolve().name.partition(".")[0].lower()
    words = re.findall(r"[^\W\d_]{3,}", name)
    runs = (words[at : at + n] for n in (3, 2) for at in range(len(words) - n + 1))
    if found := next(filter(None, (codes_named(" ".join(run)) for run in runs)), None):
        return found[0]
    if STAGES.intersection(words):
        return None
    # Almost any three letters are some language's code. Shared tasks put one before the split.
    known = {base_language(code) for code in [*codes(), *SPLIT.findall(name)]}
    for word in (word for word in words if word not in PLAIN_WORDS):
        if found := codes_named(word) if word[3:] else [*known & {base_language(word)}]:
            return found[0]
    return None


def language_of_words(words: Sequence[str]) -> str | None:
    """Among the forty or so that wordfreq lists."""
    import wordfreq

    asked = {word.casefold() for word in words}
    shares = sorted(
        (sum(word in asked for bucket in wordfreq.read_cBpack(file) for word in bucket), code)
        for code, file in wordfreq.available_languages("small").items()
    )
    (second, _), (best, code) = shares[-2:]
    return str(code) if best >= max(LISTED * len(asked), LEAD * second, 1) else None


def epitran_code(language: str, words: Sequence[str]) -> str | None:
    """The plainest of the language's codes that reads the words, with their vowels."""
    if not langcodes.tag_is_valid(base_language(language)):
        return None
    limits = epitran_limits()
    unusable = {*limits["refused"], *limits["vowels unwritten"]}
    candidates = [code for code in codes() if base_language(code) == base_language(language)]
    for code in sorted(set(candidates) - unusable, key=lambda code: (len(code), code)):
        spelling = Orthography.load(code)
        if sum(is_readable(spelling, word) for word in words) >= READ * len(words):
            return code
    return None
