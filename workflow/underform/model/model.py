"""A learned model, and the questions that it answers."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Self

from underform.dataset.features import panphon
from underform.dataset.orthography import Orthography
from underform.learning import description
from underform.learning.grammar import Grammar
from underform.model import storage
from underform.model.tables import AFFIX_COLUMNS, affix_rows, feature_rows

if TYPE_CHECKING:
    import polars as pl

    from underform.model.explanation import Derivation

StrPath = str | Path


@dataclass(frozen=True)
class Model:
    #: Which learner made it.
    name: str
    #: How many word types it learned from.
    words: int
    grammar: Grammar
    #: How the roots of queries are spelled; None for IPA.
    orthography: Orthography | None = None

    @classmethod
    def load(cls, path: StrPath) -> Self:
        return storage.read(Path(path), cls)

    def save(self, path: StrPath) -> None:
        storage.write(self, Path(path))

    def predict(
        self, queries: "StrPath | pl.DataFrame | Iterable[tuple[str, str]]"
    ) -> "pl.DataFrame":
        """Add `prediction` and `reason` to queries: a file, a table or (root, analysis) pairs."""
        from underform.model.prediction import answer, load_queries

        return answer(self, load_queries(queries, self.orthography))

    def explain(self, root: str, analysis: str) -> "Derivation":
        from underform.model.explanation import explain

        return explain(self, root, analysis)

    def affixes(self) -> "pl.DataFrame":
        import polars as pl

        return pl.DataFrame(affix_rows(self.grammar), AFFIX_COLUMNS)

    def features(self) -> "pl.DataFrame":
        import polars as pl

        return pl.DataFrame(feature_rows(self.grammar.features))

    def listed(self) -> "pl.DataFrame":
        import polars as pl

        rows = [(root, *word) for root, own in self.grammar.listed.items() for word in own.items()]
        return pl.DataFrame(rows, ["root", "analysis", "segmentation"], orient="row")

    def rules(self) -> str:
        return description.describe_rules(self.grammar)

    def grammar_for(self, symbols: Iterable[str]) -> Grammar:
        """The grammar, with panphon's features for segments that it has not met."""
        features = self.grammar.features
        new = [symbol for symbol in symbols if symbol not in features]
        if features.contrastive or not new:
            return self.grammar
        return replace(self.grammar, features=features.with_segments(panphon().of(new)))

    def summary(self) -> str:
        size = self.grammar.size()
        return (
            f"Model {self.name}, from {self.words:,} words: {size.forms:,} affix forms, "
            f"{size.rules:,} rules, {size.exceptions:,} exceptions."
        )

    def __str__(self) -> str:
        stored = sum(map(len, self.grammar.listed.values()))
        affixes = "\n".join(description.describe_affixes(self.grammar))
        return f"{self.summary()}\n\n{affixes}\n\n{self.rules()}\nWords stored whole: {stored:,}\n"
