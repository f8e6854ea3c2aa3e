"""The commonest words of a language, from the wordfreq package (Speer 2022)."""

from collections.abc import Iterator
from pathlib import Path

import wordfreq

from underform.corpus.casing import base_language
from underform.corpus.catalogue import conventions
from underform.corpus.counts import Count
from underform.errors import UserError

TOKENS = 10**9


def read(_: list[Path], language: str, top: int = 30_000) -> Iterator[Count]:
    """Yield the `top` commonest words, each with its count in a billion words."""
    code = listed_code(language)
    shares, finals = wordfreq.get_frequency_dict(code), conventions("languages")["final_letters"]
    for word in wordfreq.top_n_list(code, top):
        last = finals.get(word[-1], word[-1]) if word[-2:-1].isalnum() else word[-1]
        yield Count(word[:-1] + last, round(shares[word] * TOKENS))


def listed_code(language: str) -> str:
    # Left to itself, wordfreq answers for Mongolian with its Russian list.
    listed = sorted(wordfreq.available_languages())
    for code in (language, base_language(language)):
        if code in listed:
            return code
    raise UserError(
        f"wordfreq has no list for the language {language!r}. Set corpus.language to one of "
        f"{', '.join(listed)}, or bring your own words as a wordlist or text corpus."
    )
