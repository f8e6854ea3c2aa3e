"""What a grammar of either kind says to lemmas and features."""

from dataclasses import replace

import polars as pl

from underform.dataset.bundles import as_written, read_bundle
from underform.errors import warn
from underform.formats.unimorph import asking, tagged
from underform.grammar.grammar import Grammar
from underform.grammar.inflection.search import Inflector


def predict(grammar: Grammar, queries: asking.Lemmas, top: int) -> pl.DataFrame:
    said = _answered(grammar, queries, top)
    learned = grammar.inflection or grammar.morphology
    read = read_bundle if grammar.inflection else as_written
    asked = {feature for features in said["features"].unique() for feature in read(features)}
    if new := sorted(asked.difference(learned.features if learned else ())):
        warn(f"these features were never heard, and count as silent: {', '.join(new[:10])}.")
    return said


def _answered(grammar: Grammar, queries: asking.Lemmas, top: int) -> pl.DataFrame:
    if grammar.inflection:
        return asking.answer(grammar, Inflector(grammar.inflection), asking.as_table(queries), top)
    return tagged.inflect(grammar, queries, top)


def predictions(grammar: Grammar, triples: pl.DataFrame) -> pl.DataFrame:
    """The columns of `MARKED`, for triples that are transcribed already."""
    from underform.answering.comparison import MARKED  # Slow to import.

    words = triples.select("features", lemma="lemma_ipa", expected="form_ipa")
    said = _answered(replace(grammar, spelling={}), words, 1)
    said = said.with_columns(pl.col("prediction").str.normalize("NFC"))
    return said.rename({"lemma": "root", "features": "analysis"}).select(MARKED)
