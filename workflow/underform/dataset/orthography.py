"""How a language's spelling turns into IPA: an Epitran code or a letter table, with fixes."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Annotated, Any, Final, Literal, Self

import msgspec

from underform.corpus.casing import language_by_letters, lower
from underform.dataset.epitran import mended_reader, not_ipa, unmended_reader
from underform.dataset.letters import (
    Reader,
    Sounded,
    letter_reader,
    literal_reader,
    read_letters,
    replacer,
)
from underform.dataset.lost_vowels import vowel_loss
from underform.dataset.orthography_files import definition_file, shipped_fixes
from underform.dataset.typed import as_typed
from underform.errors import UserError
from underform.files import read_yaml
from underform.phonology.ipa import normalise
from underform.sheets import Source
from underform.sheets.source import file_of

FIRST: Final = "1"
CURRENT: Final = "2"
_TABLES = ("letters", "spelling", "ipa", "words", "printed")
_FORM = (
    "an orthography has `epitran: CODE` or `letters:`, and may have `spelling:`, "
    "`ipa:` and `silent:`. Letters, spelling and ipa map text to text, as in {ng: ŋ}."
)

#: What stands in the place of what. Nothing stands in the place of nothing.
Table = dict[Annotated[str, msgspec.Meta(min_length=1)], str]


class UnreadableError(UserError):
    """A word that the orthography cannot turn into IPA, with the reason."""


@dataclass(frozen=True)
class Orthography:
    """`spelling` is replaced before the letters are read, and `ipa` afterwards.

    With an Epitran code, `letters` go over Epitran's own table. With neither, a word is its IPA.

    >>> Orthography.load("tur-Latn").transcribe("KÂĞIT")
    'kaɰɯt'
    >>> Orthography(letters={"sz": "s", "s": "ʃ", "ó": "oː"}, version=CURRENT).transcribe("szósz")
    'soːs'
    """

    epitran: str | None = None
    letters: Table = field(default_factory=dict)
    spelling: Table = field(default_factory=dict)
    ipa: Table = field(default_factory=dict)
    #: The spellings whose vowel Epitran may leave out, with spaces between them.
    silent: str = ""
    #: How the rest is read. A stored model keeps its version, and so its transcriptions.
    version: Literal["1", "2"] = FIRST
    #: Whole words in lower case, with the IPA that a dictionary gives them.
    words: Table = field(default_factory=dict)
    #: For words that keep their own spelling: symbols that are printed otherwise, as ɡ is g.
    printed: Table = field(default_factory=dict)

    @classmethod
    def load(cls, name: "Source | Self") -> Self:
        """From an Epitran code, a shipped name, a letter table, or a YAML file of these fields."""
        if isinstance(name, Orthography):
            return name
        if file_of(name) is None:
            return cls(letters=read_letters(name), version=CURRENT)
        path = definition_file(str(name))
        if path and path.suffix.lower() not in {".yaml", ".yml"}:
            return cls(letters=read_letters(path), version=CURRENT)
        given = cls.from_json(read_yaml(path), path) if path else cls(str(name))
        shipped = shipped_fixes(given.epitran) if given.epitran else None
        base = cls.from_json(read_yaml(shipped)) if shipped and shipped != path else cls()
        tables = {table: getattr(base, table) | getattr(given, table) for table in _TABLES}
        silent = f"{base.silent} {given.silent}".strip()
        return cls(given.epitran, silent=silent, version=CURRENT, **tables)

    @classmethod
    def from_json(cls, fields: Any, path: Path | None = None) -> Self:
        try:
            read = msgspec.convert(fields, cls)
        except msgspec.ValidationError:
            raise UserError(_FORM, path) from None
        says_something = read.epitran or read.letters or read.words or read.printed
        if not says_something or fields.keys() - vars(read).keys():
            raise UserError(_FORM, path)
        return read

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @property
    def language(self) -> str:
        """Whose rules of letter case hold."""
        return self.epitran or language_by_letters([*self.letters, *self.words]) or "und"

    @cached_property
    def transcribe(self) -> Callable[[str], str]:
        """The word in normalised IPA. An unknown letter or a lost vowel is an UnreadableError."""
        return lru_cache(maxsize=2**16)(self._transcribe)

    def _transcribe(self, word: str) -> str:
        ipa, unread = self.sound_out(word)
        if self.words and self._lower(word) in self.words:
            return ipa
        if unread:
            raise UnreadableError(f"no sound is given for {unread[0]!r}")
        if self._mends_epitran and self._loses_a_vowel(self._respell(self._lower(word)), ipa):
            raise UnreadableError(f"{self.epitran} loses a vowel")
        return ipa

    @cached_property
    def sound_out(self) -> Callable[[str], Sounded]:
        """From a word to its normalised IPA, and the letters that were passed through unread."""
        return lru_cache(maxsize=2**16)(self._sound_out)

    def _sound_out(self, word: str) -> Sounded:
        if self.words and (listed := self.words.get(self._lower(word))):
            return Sounded(listed, [])
        if self.version != FIRST and word.split()[1:]:
            each = [self.sound_out(part) for part in word.split()]
            return Sounded(" ".join(s.ipa for s in each), [c for s in each for c in s.unread])
        ipa, unread = self._read(self._respell(self._lower(word)))
        ipa = normalise(self._fix_ipa(normalise(ipa)) if self.ipa else ipa)
        unread = [letter for letter in unread if normalise(letter) not in self._ipa_fixes]
        return Sounded(ipa, unread or (not_ipa(ipa) if self._mends_epitran else []))

    @property
    def _mends_epitran(self) -> bool:
        return bool(self.epitran) and self.version != FIRST

    @cached_property
    def _loses_a_vowel(self) -> Callable[[str, str], bool]:
        return vowel_loss(lambda letter: self.sound_out(letter).ipa, self.silent.split())

    @cached_property
    def _lower(self) -> Callable[[str], str]:
        """Capitals that have a sound of their own, such as N for ŋ, stay capitals."""
        kept = {c for letters in [*self.letters, *self.spelling] for c in letters if c.isupper()}
        language = self.language
        if not kept:
            return lambda word: lower(word, language)
        return lambda word: "".join(c if c in kept else lower(c, language) for c in word)

    @cached_property
    def _read(self) -> Reader:
        if self.version == FIRST:
            return unmended_reader(self.epitran) if self.epitran else literal_reader(self.letters)
        if self.epitran:
            return mended_reader(self.epitran, self.letters)
        if not self.letters:
            return lambda word: Sounded(as_typed([word])[0], [])
        return letter_reader(self.letters)

    @cached_property
    def _respell(self) -> Callable[[str], str]:
        return replacer(self.spelling)

    @cached_property
    def _ipa_fixes(self) -> dict[str, str]:
        return {normalise(old): new for old, new in self.ipa.items()}

    @cached_property
    def _fix_ipa(self) -> Callable[[str], str]:
        return replacer(self._ipa_fixes)


def orthography_named(name: str | Path | None) -> Orthography | None:
    return Orthography.load(name) if name else None
