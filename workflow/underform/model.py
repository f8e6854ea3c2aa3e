"""A grammar as users hold it: a file that predicts, explains, parses and shows itself."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Self

from underform.answering import overview
from underform.dataset.open_features import opened, universal
from underform.errors import UserError, user_errors
from underform.files import read_text, write_text
from underform.formats import Format, format_named, is_rows
from underform.grammar.grammar import Grammar
from underform.grammar.storage import read_json, write_json
from underform.grammar.text.document import read_grammar, write_grammar
from underform.grammar.text.lines import TextError

if TYPE_CHECKING:
    import polars as pl

    from underform.answering.explanation import Derivation
    from underform.answering.rating import Rating
    from underform.formats.wugs import WugResult
    from underform.sheets import Source

StrPath = str | Path


@dataclass(frozen=True)
class Model:
    """Russian devoices the b of /zub/ 'tooth' at the end of a word, but not before -a:

    >>> russian = Model.from_text("affixes\\n  GEN -a\\nrules\\n  [-son] -> [-voi] / _ #")
    >>> russian.predict([("zub", "Stem"), ("zub", "Stem-GEN")])["prediction"].to_list()
    ['zup', 'zuba']
    """

    grammar: Grammar

    @classmethod
    @user_errors
    def load(cls, path: StrPath) -> Self:
        """From JSON, of any version so far, or from a grammar's text."""
        text = read_text(Path(path))
        if not text.lstrip().startswith("{") and Path(path).suffix.lower() != ".json":
            return cls.from_text(text, path)
        return cls._checked(read_json(text, Path(path)), path)

    @classmethod
    def from_text(cls, text: str, path: StrPath | None = None) -> Self:
        """`path` is only for messages."""
        try:
            return cls._checked(read_grammar(text, universal), path)
        except TextError as error:
            place = f"{f'{path}, ' if path else ''}line {error.line}, column {error.column}"
            raise UserError(str(error), place) from None

    @classmethod
    def _checked(cls, grammar: Grammar, path: StrPath | None) -> Self:
        if grammar.spelling.keys() - {"version"}:
            from underform.dataset.stored_spelling import orthography_of

            orthography_of(grammar, Path(path) if path else None)
        return cls(replace(grammar, features=opened(grammar.features)))

    @user_errors
    def save(self, path: StrPath) -> None:
        """As the ending says: .txt for the grammar's text, .foma for a script, and else JSON."""
        writers = {".txt": self.text, ".foma": self.foma}
        write = writers.get(Path(path).suffix.lower(), lambda: write_json(self.grammar))
        write_text(Path(path), write())

    def text(self) -> str:
        return write_grammar(self.grammar, universal)

    def foma(self) -> str:
        from underform.grammar.foma.script import write_foma

        if self.grammar.inflection:
            raise UserError(
                "foma has no weights, and this grammar chooses by them. "
                "Export it as .txt or .json, or learn its word table and export that."
            )
        return write_foma(self.grammar)

    @property
    def name(self) -> str:
        """Which learner made it."""
        return self.grammar.origin.learner if self.grammar.origin else "written by hand"

    @property
    def words(self) -> int:
        """How many word types it learned from."""
        return self.grammar.origin.words if self.grammar.origin else 0

    def in_ipa(self) -> Self:
        """The same model, for queries whose roots are not spelled but in IPA."""
        return replace(self, grammar=replace(self.grammar, spelling={}))

    def format(self, name: str | None = None) -> Format:
        """The format of that name, or else that of the words that it learned from."""
        unnamed = "unimorph" if self.grammar.inflection else "table"
        return format_named(
            name or (self.grammar.origin.format if self.grammar.origin else unnamed)
        )

    @user_errors
    def predict(
        self, queries: "Source | Iterable[tuple[str, str]]", format: str | None = None, top: int = 1
    ) -> "pl.DataFrame":
        """Add `prediction`, `reason` and `probability` to a file, a frame or (root, analysis)s.

        In the format unimorph, a query is a lemma and its features.
        """
        asked = list(queries) if is_rows(queries) else queries
        return self.format(format or self._format_of(asked)).predict(self.grammar, asked, top)

    @user_errors
    def explain(self, root: str, analysis: str, format: str | None = None) -> "Derivation":
        name = format or self._format_of([(root, analysis)])
        return self.format(name).explain(self.grammar, root, analysis)

    @user_errors
    def parse(self, words: str | Iterable[str], tries: int | None = None) -> "pl.DataFrame":
        """Every analysis of each word over the known roots, the likeliest first."""
        from underform.answering import parses
        from underform.answering.inflection import parses as by_cells

        parse = by_cells.parse if self.grammar.inflection else parses.parse
        return parse(self.grammar, words, tries)

    @user_errors
    def wug(
        self,
        items: "Source",
        format: str | None = None,
        rating: str | None = None,
        by: Sequence[str] = (),
    ) -> "WugResult":
        """Score each offered `form`, or pick among each row's `choices`.

        `rating` names the column of ratings, and `by` those to group the correlations by.
        """
        from underform.dataset.wugs import offers_forms, read_wugs
        from underform.formats.choices import forced_choice
        from underform.formats.wugs import WugResult, take_test

        self.format(format)
        if offers_forms(items):
            return take_test(self.grammar, read_wugs(items, rating, by))
        return WugResult(forced_choice(self.grammar, items))

    @user_errors
    def rate(self, root: str, analysis: str, form: str) -> "Rating":
        """The score of one offered form, with the options that it comes from."""
        import polars as pl

        from underform.formats.wugs import rate_items

        item = pl.DataFrame({"root": [root], "analysis": [analysis], "form": [form]})
        (rated,) = rate_items(self.grammar, item, rivals=True)
        if not rated.rating:
            raise UserError(f"no score for {form}: {rated.reason}.")
        return rated.rating

    def _format_of(self, queries: "Source | list[tuple[str, str]]") -> str | None:
        """A model with tags for its bundles answers roots and tags too."""
        from underform.formats.table import can_ask

        return "table" if self.grammar.morphology and can_ask(queries) else None

    def affixes(self) -> "pl.DataFrame":
        return overview.affixes(self.grammar)

    def roots(self) -> "pl.DataFrame":
        return overview.roots(self.grammar)

    def features(self) -> "pl.DataFrame":
        return overview.features(self.grammar)

    def listed(self) -> "pl.DataFrame":
        return overview.listed(self.grammar)

    def rules(self) -> str:
        return overview.rules(self.grammar)

    def summary(self) -> str:
        return overview.summary(self.grammar)

    def __str__(self) -> str:
        return overview.whole(self.grammar)
