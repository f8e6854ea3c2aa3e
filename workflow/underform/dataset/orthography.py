"""How a language's spelling turns into IPA: an Epitran code or a letter table, with fixes."""

import re
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Self

from underform.dataset.epitran import check_code, transliterator
from underform.errors import UserError
from underform.files import RESOURCES, read_yaml
from underform.phonology.ipa import normalise
from underform.sheets import read_table, refuse

SHIPPED = RESOURCES / "orthographies"
ZEROS = ["0", "∅", "Ø"]


class UnknownLetterError(UserError):
    def __init__(self, letter: str) -> None:
        super().__init__(f"no sound is given for {letter!r}")


@dataclass(frozen=True)
class Orthography:
    """`spelling` is replaced before the letters are read, and `ipa` afterwards."""

    epitran: str | None = None
    letters: dict[str, str] = field(default_factory=dict)
    spelling: dict[str, str] = field(default_factory=dict)
    ipa: dict[str, str] = field(default_factory=dict)

    @classmethod
    def load(cls, name: "str | Path | Self") -> Self:
        """From an Epitran code, a shipped name, a letter table, or a YAML file of these fields."""
        if not isinstance(name, str | Path):
            return name
        path = definition_file(str(name))
        if path is None:
            return cls(check_code(str(name)))
        if path.suffix.lower() not in {".yaml", ".yml"}:
            return cls(letters=_read_letters(path))
        own = cls.from_json(read_yaml(path), path)
        shipped = own.epitran and definition_file(check_code(own.epitran))
        base = cls.load(shipped) if shipped and shipped != path else cls()
        return cls(own.epitran, own.letters, base.spelling | own.spelling, base.ipa | own.ipa)

    @classmethod
    def from_json(cls, fields: Any, path: Path | None = None) -> Self:
        if not _well_formed(fields):
            raise UserError(
                "an orthography has `epitran: CODE` or `letters:`, and may have `spelling:` and "
                "`ipa:`. Each of the last three maps text to text, as in {ng: ŋ}.",
                path,
            )
        return cls(**fields)

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @property
    def language(self) -> str:
        """Whose rules of letter case hold: Turkish ones for any alphabet with a dotless ı."""
        return self.epitran or ("tr" if "ı" in self.letters else "und")

    def transcribe(self, word: str) -> str:
        """The word in normalised IPA. A letter with no sound raises UnknownLetterError."""
        ipa, unknown = self.sound_out(word)
        if unknown:
            raise UnknownLetterError(unknown[0])
        return ipa

    @cached_property
    def sound_out(self) -> Callable[[str], tuple[str, list[str]]]:
        """From a word to its normalised IPA, and the letters that were passed through unread."""
        return lru_cache(maxsize=2**16)(self._sound_out)

    def _sound_out(self, word: str) -> tuple[str, list[str]]:
        ipa, unknown = self._read(self._respell(self._lower(word)))
        ipa = normalise(self._fix_ipa(normalise(ipa)) if self.ipa else ipa)
        return ipa, [letter for letter in unknown if normalise(letter) not in self._ipa_fixes]

    @cached_property
    def _lower(self) -> Callable[[str], str]:
        """Capitals that have a sound of their own, such as N for ŋ, stay capitals."""
        from underform.corpus.casing import lower  # Slow to import, and IPA has no use for it.

        kept = {c for letters in [*self.letters, *self.spelling] for c in letters if c.isupper()}
        language = self.language
        if not kept:
            return lambda word: lower(word, language)
        return lambda word: "".join(c if c in kept else lower(c, language) for c in word)

    @cached_property
    def _read(self) -> Callable[[str], tuple[str, list[str]]]:
        if self.epitran:
            return transliterator(self.epitran)
        sounds, erase = _replacer(self.letters), _replacer(dict.fromkeys(self.letters, ""))
        return lambda word: (sounds(word), list(erase(word)))

    @cached_property
    def _respell(self) -> Callable[[str], str]:
        return _replacer(self.spelling)

    @cached_property
    def _ipa_fixes(self) -> dict[str, str]:
        return {normalise(old): new for old, new in self.ipa.items()}

    @cached_property
    def _fix_ipa(self) -> Callable[[str], str]:
        return _replacer(self._ipa_fixes)


def definition_file(name: str) -> Path | None:
    """The file that defines an orthography, or None for a bare Epitran code."""
    if "." in name or "/" in name:
        return Path(name)
    shipped = SHIPPED / f"{name}.yaml"
    return shipped if shipped.is_file() else None


def _replacer(table: Mapping[str, str]) -> Callable[[str], str]:
    """Replace in one pass from the left, the longest match first."""
    if not table:
        return str
    pattern = re.compile("|".join(map(re.escape, sorted(table, key=len, reverse=True))))
    return lambda text: pattern.sub(lambda match: table[match[0]], text)


def _well_formed(fields: Any) -> bool:
    if not isinstance(fields, dict) or bool(fields.get("epitran")) == bool(fields.get("letters")):
        return False
    tables = {name: table for name, table in fields.items() if name != "epitran"}
    return isinstance(fields.get("epitran"), str | None) and all(
        name in {"letters", "spelling", "ipa"}
        and isinstance(table, dict)
        and all(old and isinstance(new, str) for old, new in table.items())
        for name, table in tables.items()
    )


def _read_letters(path: Path) -> dict[str, str]:
    table = read_table(path, ["letter|letters|grapheme|orth|spelling", "ipa|phon|sound"])
    table = table.unique(["letter", "ipa"], keep="first", maintain_order=True)
    refuse(table, table["letter"] == "", "the letter is missing.", path)
    refuse(table, table["ipa"] == "", "{letter} has no sound. Write ∅ if it is silent.", path)
    twice = ~table["letter"].is_first_distinct()
    refuse(table, twice, "{letter} already has another sound. Keep one.", path)
    if table.is_empty():
        raise UserError("there are no letters under the header.", path)
    return dict(zip(table["letter"], table["ipa"].replace(dict.fromkeys(ZEROS, "")), strict=True))
