"""Parsing words as users type them, and telling them of each word that the rows leave in doubt."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain

import polars as pl

from underform.answering.spelling import Spelling
from underform.errors import UserError, warn
from underform.grammar.grammar import Grammar
from underform.grammar.parsing.narrowing import narrowed
from underform.grammar.parsing.search import Bounds, Parser, Parses
from underform.grammar.words import MOST_MORPHS

COLUMNS = ("word", "root", "analysis", "lexeme", "surface")
LONGEST_WORD = 200
#: How many words a message names.
NAMED = 10


def parse(grammar: Grammar, words: str | Iterable[str], tries: int | None = None) -> pl.DataFrame:
    """One row for each analysis of each distinct word, the likeliest first.

    `root` and `analysis` are a query for `predict`, and `surface` is its answer. `lexeme` is the
    root as the grammar names it. At least `tries` candidates are tried for each word.

    >>> from underform import Model
    >>> text = "roots\\n  xleb\\naffixes\\n  GEN -a\\nrules\\n  devoicing: b → p / _ #"
    >>> parse(Model.from_text(text).grammar, ["xlep", "xleba"])["word", "root", "analysis"].rows()
    [('xlep', 'xleb', 'Stem'), ('xleba', 'xleb', 'Stem-GEN')]
    """
    if not (grammar.roots or grammar.listed):
        raise UserError(
            "this grammar knows no roots, and so can parse nothing. "
            "List some under `roots` in its text, or learn it again."
        )
    typed, spelling = usable_words([words] if isinstance(words, str) else words), Spelling(grammar)
    readings = {word: spelling.readings(word) for word in typed}
    parser = Parser(narrowed(grammar, chain(*readings.values())), Bounds.of(grammar, tries))
    parsed = _parsed(parser, readings)
    _report({word: parses for word, (_, parses) in parsed.items()})
    root = cache(spelling.root)
    rows = [
        (word, root(lexeme), analysis, lexeme, surface)
        for word, (surface, parses) in parsed.items()
        for lexeme, analysis in parses.found
    ]
    return pl.DataFrame(rows, dict.fromkeys(COLUMNS, pl.String), orient="row")


def usable_words(words: Iterable[str]) -> list[str]:
    """A word that is too long costs only itself."""
    listed = list(words) if isinstance(words, Iterable) else [words]
    if not all(isinstance(word, str) for word in listed):
        raise UserError("the words to parse are strings, as in ['evler', 'evde'].")
    distinct = list(dict.fromkeys(" ".join(word.split()) for word in listed))
    usable = [word for word in distinct if len(word) <= LONGEST_WORD]
    if long := [f"{word[:20]}…" for word in distinct if len(word) > LONGEST_WORD]:
        message = f"over the limit of {LONGEST_WORD} characters: {_some(long)}. Give single words."
        if not usable:
            raise UserError(message)
        warn(message)
    return usable


def _parsed(parser: Parser, readings: dict[str, list[str]]) -> dict[str, tuple[str, Parses]]:
    """For each word, the first of its readings that has an analysis."""
    parsed = dict.fromkeys(readings, ("", Parses([])))
    for turn in range(max(map(len, readings.values()), default=0)):
        forms = {
            w: ways[turn] for w, ways in readings.items() if ways[turn:] and not parsed[w][1].found
        }
        for (word, form), new in zip(forms.items(), parser.parse([*forms.values()]), strict=True):
            if new.found or not parsed[word][1].unfinished:
                parsed[word] = form, new
    return parsed


def _report(parses: dict[str, Parses]) -> None:
    if words := [word for word, result in parses.items() if not result.found]:
        warn(f"no analysis with a known root was found for {_some(words)}.")
    if words := [word for word, result in parses.items() if result.unfinished]:
        warn(
            f"the search stopped before the least likely candidates for {_some(words)}. "
            "To go further, raise --tries."
        )
    finished = {word: result for word, result in parses.items() if not result.unfinished}
    if words := [word for word, result in finished.items() if result.endless]:
        warn(
            f"any analyses with one affix silent twice, or with over {MOST_MORPHS} morphs, "
            f"are left out for {_some(words)}."
        )


def _some(words: Sequence[str]) -> str:
    more = f" and {len(words) - NAMED:,} more" if len(words) > NAMED else ""
    return ", ".join(map(repr, words[:NAMED])) + more
