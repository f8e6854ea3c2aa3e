"""Between what a user types and what a grammar holds, in both directions."""

from collections.abc import Callable
from functools import cached_property
from unicodedata import normalize

from underform.dataset.epitran_files import letter_table
from underform.dataset.letters import END, START, replacer
from underform.dataset.orthography import Orthography, UnreadableError
from underform.dataset.stored_spelling import orthography_of
from underform.dataset.typed import as_typed
from underform.grammar.grammar import Grammar
from underform.grammar.writing import written
from underform.phonology.ipa import normalise


class Spelling:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self.orthography = orthography_of(grammar)

    def readings(self, word: str) -> list[str]:
        """The surface forms that a typed word may stand for: first as spelling, then as IPA."""
        forms = [self._sounded(word), *as_typed([word]), normalise(word)]
        if self.grammar.morphology:
            forms = [written(form) for form in forms]
        return [form for form in dict.fromkeys(forms) if form]

    def root(self, lexeme: str) -> str:
        """A root that `predict` takes for this lexeme. Between slashes, it is not spelling."""
        if not self.orthography or (lexeme in self.grammar.roots and not self.grammar.origin):
            return lexeme
        spelled = self._spell(lexeme)
        return spelled if self._sounded(spelled) == lexeme else f"/{lexeme}/"

    def _sounded(self, word: str) -> str:
        try:
            return self.orthography.transcribe(word) if self.orthography else ""
        except UnreadableError:
            return ""

    @cached_property
    def _spell(self) -> Callable[[str], str]:
        """Each sound as the first letter that has it."""
        letters = _letters(self.orthography) if self.orthography else []
        sounds = {self._sounded(letter): letter for letter in reversed(letters)}
        return replacer({sound: letter for sound, letter in sounds.items() if sound})


def _letters(orthography: Orthography) -> list[str]:
    letters = [letter.removeprefix(START).removesuffix(END) for letter in orthography.letters]
    if orthography.epitran:
        letters += (normalize("NFC", letter) for letter in letter_table(orthography.epitran))
    return letters
