"""Several grammars on the same words, side by side."""

from collections.abc import Mapping
from dataclasses import replace

import polars as pl

from underform.grammar.derivation import derive
from underform.grammar.description_length import grammar_bits
from underform.grammar.grammar import Grammar
from underform.grammar.inflection_length import inflection_bits
from underform.grammar.pricing.forms import abstractness_bits, mistake_bits
from underform.grammar.words import encode_queries
from underform.phonology.ipa import segments
from underform.stem import STEM

#: What a format gives for each word type of a table. `root` is the lexeme that it was asked as.
MARKED = ["root", "analysis", "expected", "prediction"]


def scores(name: str, grammar: Grammar, marked: pl.DataFrame) -> dict[str, str | float]:
    """`bits` is the grammar, the roots that it lacks, and the words that it gets wrong.

    >>> from underform import Model
    >>> text = "roots\\n  xleb\\naffixes\\n  GEN -a\\nrules\\n  devoicing: b → p / _ #"
    >>> marked = pl.DataFrame([("xleb", "Stem", "xlep", "xlep")], MARKED, orient="row")
    >>> row = scores("Russian", Model.from_text(text).grammar, marked)
    >>> row["accuracy"], row["rules"]
    (1.0, 1)
    """
    wrong = marked.filter(pl.col("expected") != pl.col("prediction"))
    roots = marked["root"].unique()
    if grammar.inflection:
        bits: float = inflection_bits(grammar.inflection, roots)
    else:
        lacking = [root for root in roots if root not in grammar.roots]
        bits = grammar_bits(grammar, lacking, wrong["expected"])
    bits += mistake_bits(wrong["prediction"], wrong["expected"])
    bits += _abstractness(grammar, marked)
    size, correct = grammar.size(), len(marked) - len(wrong)
    return {
        "grammar": name,
        "words": len(marked),
        "correct": correct,
        "accuracy": round(correct / len(marked), 4),
        "rules": size.rules,
        "exceptions": size.exceptions,
        "bits": round(float(bits), 1),
    }


def _abstractness(grammar: Grammar, marked: pl.DataFrame) -> float:
    """How far the words are from their underlying forms, where they were asked by root and tags."""
    asked = marked.filter(
        pl.col("prediction") != "", pl.col("analysis").str.split("-").list.contains(STEM)
    )
    if asked.is_empty():
        return 0
    queries = encode_queries(asked["root"].to_list(), asked["analysis"].to_list())
    underlying = queries.forms.spell(
        derive(replace(grammar, listed={}, cyclic=(), rules=()), queries).morphs
    )
    words = zip(underlying.words(), asked["expected"], strict=True)
    return sum(abstractness_bits(segments(one), segments(other)) for one, other in words)


def side_by_side(marked: Mapping[str, pl.DataFrame], only_differing: bool) -> pl.DataFrame:
    """The words that some grammar gets wrong or, with `only_differing`, that two disagree on."""
    first = next(iter(marked.values()))
    said = pl.DataFrame({f"{name} says": table["prediction"] for name, table in marked.items()})
    standard = said.to_series(0) if only_differing else first["expected"]
    differ = said.select(pl.any_horizontal(pl.all() != standard)).to_series()
    return first.select(MARKED[:-1]).hstack(said).filter(differ)
