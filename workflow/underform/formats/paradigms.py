"""Grids of whole words, as in a phonology problem: a row a lexeme, and a column a cell."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import TYPE_CHECKING

import numpy as np
import polars as pl

from underform.answering.comparison import MARKED
from underform.answering.explanation import Derivation
from underform.dataset.features import features_for, name_strangers
from underform.dataset.open_features import opened
from underform.dataset.paradigms import Grid, tag_of
from underform.dataset.stored_spelling import orthography_of
from underform.errors import UserError, warn
from underform.formats import is_rows, table
from underform.formats.settings import Settings, spelling_of
from underform.grammar.grammar import Grammar, Origin
from underform.learning.paradigms.cells import analysis_of
from underform.learning.paradigms.filling import filled
from underform.learning.paradigms.inference import Filling
from underform.phonology.features import Features
from underform.phonology.ipa import segments
from underform.sheets import Source

if TYPE_CHECKING:
    from underform.evaluation.curves import Curves

#: To evaluate, one cell is hidden in one row out of this many.
ROWS_TO_A_HIDDEN_CELL = 4


def learn(source: Source, settings: Settings) -> Grammar:
    grid = Grid.read(source, settings.orthography)
    sizes = list(accumulate(len(row.words) for row in grid.rows))
    most = min(settings.limit or sizes[-1], (settings.design.share or 1) * sizes[-1])
    grid = replace(grid, rows=grid.rows[: 1 + int(np.searchsorted(sizes, most))])
    return _learned(grid, _features(grid, settings, source), settings)


def experiment(source: Source, settings: Settings) -> "Curves":
    """Each seed hides other cells, learns from the rest, and fills them in."""
    from underform.evaluation.splits import Split, SplitCurves

    grid = Grid.read(source, settings.orthography)
    features = _features(grid, settings, source)
    rows = [row for row in grid.rows if len(row.words) > 1]
    if not rows or settings.test is not None:
        raise UserError("a grid is tested on its own cells, so some row needs two words.", source)

    def splits(model: str, seed: int) -> Iterator[Split]:
        draw, step = np.random.default_rng(seed).integers, min(ROWS_TO_A_HIDDEN_CELL, len(rows))
        hidden = [(row, [*row.words][draw(len(row.words))]) for row in rows[seed % step :: step]]
        rest = grid.without({(row.lexeme, tag) for row, tag in hidden})
        grammar = _learned(rest, features, replace(settings, model=model))
        said = filled(grammar, rest.paradigms)
        words = [
            (row.lexeme, tag, row.words[tag], said[row.lexeme][0].words.get(tag, ""))
            for row, tag in hidden
        ]
        tested = pl.DataFrame(words, ["lexeme", "cell", "expected", "prediction"], orient="row")
        yield Split(sum(map(len, rest.paradigms.values())), grammar, tested)

    return SplitCurves(splits)


def predict(
    grammar: Grammar, queries: Source | Iterable[tuple[str, str]], top: int
) -> pl.DataFrame:
    """The grid, filled. With `top`, each likely root has a row, and its probability."""
    if is_rows(queries):
        return table.predict(
            grammar, [(r, analysis_for(cell, grammar)) for r, cell in queries], top
        )
    grid = _read_for(grammar, queries)
    said, rows = filled(grammar, {row.lexeme: row.words for row in grid.rows}), []
    for row in grid.rows:
        for guess in said[row.lexeme][:top] or [Filling("", 0, {})]:
            cells = zip(grid.tags, row.written[1:], strict=True)
            words = (cell if tag in row.words else guess.words.get(tag, "") for tag, cell in cells)
            rows.append([row.written[0], *words, guess.root, round(guess.probability, 4)])
    names = [grid.header[0] or "lexeme", *grid.header[1:], "underlying", "probability"]
    names = [name + "_" * names[:at].count(name) for at, name in enumerate(names)]
    frame = pl.DataFrame(rows, names, orient="row", infer_schema_length=None)
    return frame if top > 1 else frame[:, :-2]


def explain(grammar: Grammar, root: str, analysis: str) -> Derivation:
    return table.explain(replace(grammar, origin=None), root, analysis_for(analysis, grammar))


def mark(grammars: Sequence[Grammar], source: Source, settings: Settings) -> list[pl.DataFrame]:
    def marked(grammar: Grammar) -> Iterator[tuple[str, str, str, str]]:
        grid = Grid.read(source, settings.orthography or orthography_of(grammars[0]))
        said = filled(grammar, grid.paradigms, trusting=True)
        for lexeme, words in grid.paradigms.items():
            best = next(iter(said[lexeme]), Filling("", 0, {}))
            root = lexeme if lexeme in grammar.roots else best.root
            for tag, word in words.items():
                yield root, analysis_for(tag, grammar), word, best.words.get(tag, "")

    return [pl.DataFrame(list(marked(grammar)), MARKED, orient="row") for grammar in grammars]


def _learned(grid: Grid, features: Features, settings: Settings) -> Grammar:
    # Imported late, since filling in a grid has no use for the search.
    from underform.learning.paradigms.learner import learn_from_grid

    if settings.model != "extended":
        raise UserError(f"the model {settings.model} needs words cut into morphs. Use extended.")
    grammar = learn_from_grid(grid.paradigms, grid.tags, grid.affixes, features, settings.tolerance)
    origin = Origin(settings.model, sum(map(len, grid.paradigms.values())), "paradigms")
    return replace(grammar, spelling=spelling_of(settings.orthography), origin=origin)


def _features(grid: Grid, settings: Settings, source: Source) -> Features:
    if not (words := [word for row in grid.rows for word in row.words.values()]):
        raise UserError("every cell of the grid is blank. Fill in some words.", source)
    given = {s for affixes in grid.affixes.values() for form in affixes for s in segments(form)}
    symbols = {*given, *(s for word in words for s in segments(word))}
    features = features_for(symbols, settings.features, words)
    for odd in sorted(s for s in given if s not in features):
        raise UserError(f"{odd!r} in the header has no features. Mend it or add it.", source)
    for row in grid.rows:
        for odd in (s for word in row.words.values() for s in segments(word) if s not in features):
            raise UserError(f"{odd!r} has no features. Mend it or add it.", source, row.line)
    name_strangers(features)
    return opened(features)


def _read_for(grammar: Grammar, source: Source) -> Grid:
    grid = Grid.read(source, orthography_of(grammar)).tagged_as(grammar.affixes)
    unknown = [
        n for n, tag in zip(grid.header[1:], grid.tags, strict=True) if tag not in grammar.affixes
    ]
    if len(unknown) == len(grid.tags):
        raise UserError(
            f"name the columns as the model does: {', '.join(grammar.affixes)}.", source
        )
    if unknown:
        warn(f"the model has no affix for {', '.join(unknown)}, so nothing is filled in there.")
    return grid


def analysis_for(cell: str, grammar: Grammar) -> str:
    """A column's name, or else an analysis as in a word table."""
    return analysis_of(tag_of(cell), grammar) if tag_of(cell) in grammar.affixes else cell
