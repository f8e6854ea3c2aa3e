"""The lemmas and cells that a word may be, found by inflecting the lemmas most like it."""

from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from heapq import nlargest
from itertools import product

import polars as pl

from underform.answering.parses import COLUMNS, usable_words
from underform.answering.spelling import Spelling
from underform.dataset.triples import sounded
from underform.errors import warn
from underform.grammar.grammar import Grammar
from underform.grammar.inflection.parts import bundle_of, cell_name, part_of_speech
from underform.grammar.inflection.search import Inflector

#: So many lemmas are tried for a word, unless more are asked for.
LEMMAS = 10


def parse(grammar: Grammar, words: str | Iterable[str], tries: int | None = None) -> pl.DataFrame:
    """As `answering.parses.parse`, with features for the analysis. Only cells heard are tried."""
    assert grammar.inflection
    inflector, spelling = Inflector(grammar.inflection), Spelling(grammar)
    typed = usable_words([words] if isinstance(words, str) else words)
    asked = pl.DataFrame(
        {"form": pl.Series(typed, dtype=pl.String), "features": ["-"] * len(typed)}
    )
    forms = sounded(asked, ["form"], spelling.orthography)["form_ipa"]
    rows = []
    for word, form in zip(typed, forms, strict=True):
        found = sorted(_parses(inflector, form or word, tries or LEMMAS), key=lambda row: -row[2])
        rows += [
            (word, spelling.root(lemma), cell, lemma, form or word) for lemma, cell, _ in found
        ]
        if not found:
            warn(f"no analysis with a known lemma was found for {word!r}. --tries tries more.")
    return pl.DataFrame(rows, dict.fromkeys(COLUMNS, pl.String), orient="row")


def _parses(inflector: Inflector, form: str, tries: int) -> Iterator[tuple[str, str, float]]:
    inflection, matcher = inflector.inflection, SequenceMatcher(b=form, autojunk=False)

    def likeness(lemma: str) -> int:
        """Each letter that it shares with the form earns 2, and each other letter costs 1."""
        matcher.set_seq1(lemma)
        return 3 * sum(block.size for block in matcher.get_matching_blocks()) - len(lemma)

    for lemma, cells in inflection.listed.items():
        yield from ((lemma, cell, 1) for cell in cells if cells[cell] == form)
    bundles = sorted({bundle_of(c) for class_ in inflection.classes for c in class_.paradigm})
    lemmas = nlargest(tries, sorted(inflection.lexemes), key=likeness)
    one_of_each = {part_of_speech(bundle): bundle for bundle in bundles}
    possible = {
        (lemma, part)
        for lemma, (part, bundle) in product(lemmas, one_of_each.items())
        if inflector.may_give(lemma, bundle, form)
    }
    queries = [
        (lemma, bundle)
        for lemma, bundle in product(lemmas, bundles)
        if (lemma, part_of_speech(bundle)) in possible and not inflector.listed(lemma, bundle)
    ]
    for (lemma, bundle), best in zip(queries, inflector.best(queries), strict=True):
        if best and best.form == form:
            yield lemma, cell_name(bundle), best.probability
