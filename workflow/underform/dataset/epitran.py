"""Epitran, started only when a word needs it, and made to say which letters it does not know."""

from collections.abc import Callable
from difflib import get_close_matches
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from unicodedata import normalize

from underform.errors import UserError


def check_code(code: str) -> str:
    """Only codes with a letter table pass: the rest need other programs or a download."""
    spec = find_spec("epitran")
    assert spec and spec.origin
    codes = [table.stem for table in Path(spec.origin).parent.glob("data/map/*.csv")]
    if code not in codes:
        near = ", ".join(get_close_matches(code, sorted(codes), cutoff=0.5)) or "tur-Latn"
        raise UserError(
            f"Epitran has no letter table for {code!r}. Give one of its codes (such as {near}), "
            "or a file of your own with the columns letter and ipa."
        )
    return code


@cache
def transliterator(code: str) -> Callable[[str], tuple[str, list[str]]]:
    from unittest.mock import patch

    # On import Epitran turns on debug logging for everyone. On starting it spends a second on
    # panphon's feature table, which transliteration never uses.
    with patch("logging.basicConfig"), patch("epitran.simple.panphon"):
        from epitran.simple import SimpleEpitran

        epitran = SimpleEpitran(check_code(code), tones=True)

    def transliterate(word: str) -> tuple[str, list[str]]:
        epitran.nils.clear()
        ipa = epitran.transliterate(word)
        # Its rules also write and remove symbols: unread are those that went in and came out.
        unread = epitran.nils and epitran.nils.keys() & set(normalize("NFD", ipa))
        return ipa, [c for c in word if unread & set(normalize("NFD", c))] if unread else []

    return transliterate
