"""The cells of word tables and queries: their boundaries and zeros, and what spoils a row."""

import polars as pl

from underform.dataset.ledger import blame
from underform.dataset.letters import ZEROS
from underform.grammar.words import MOST_MORPHS
from underform.phonology.strings import BOUNDARY

MAX_CHARACTERS = {"word": 200, "root": 200, "segmentation": 200, "analysis": 1000}
# The Leipzig rules' marks for affixes, clitics and reduplicants, and a word processor's dashes.
BOUNDARIES = "-=~‐‑–—−"
#: A column of the tables that are induced from triples, whose + and / are part of the word.
INDUCED = "form_ipa"
_ENCLOSED = r"^/\s*([^/]+?)\s*/$|^\[\s*([^\]]+?)\s*\]$"
UNPAIRED = "the morphs and the tags do not pair up: give one tag a morph, and ∅ for a silent one"


def cut(forms: pl.Series, marks: str = BOUNDARIES) -> pl.Series:
    """With a hyphen, and no space, at each boundary."""
    if not forms.str.contains_any([" ", *marks[1:]]).any():
        return forms
    return forms.str.replace_all(rf"\s*[{marks}]\s*", "-")


def uncut(forms: pl.Series) -> pl.Series:
    """With no boundaries. Segments that were spaced stay so."""
    spaced = forms.str.replace_all(rf"\s+[{BOUNDARIES}+]\s+", " ")
    return cut(spaced).str.replace_all("-", "", literal=True)


def cut_words(words: pl.DataFrame) -> pl.DataFrame:
    """CLDF's + parts morphs too. It parts tags only where they would otherwise be too few."""
    morphs, tags = words["segmentation"], cut(words["analysis"])
    if INDUCED not in words:
        morphs = cut(morphs.str.replace(_ENCLOSED, "$1$2"), "-+")
    morphs = cut(morphs)
    tags = tags.zip_with(_boundaries(tags) >= _boundaries(morphs), cut(tags, "-+"))
    if morphs.str.contains_any(ZEROS).any():
        silent = pl.element().replace(dict.fromkeys(ZEROS, ""))
        morphs = morphs.str.split("-").list.eval(silent).list.join("-")
    words = words.with_columns(morphs, tags, uncut(words["root"]))
    return blame_tags(blame_where(words, _boundaries(tags) != _boundaries(morphs), UNPAIRED))


def blame_cells(table: pl.DataFrame, required: list[str]) -> pl.DataFrame:
    """A `fault` for a cell that is blank, too long or of several lines. The last two are cut."""
    for name in required:
        table = blame_where(table, table[name] == "", f"the {name} is blank")
    for name, limit in MAX_CHARACTERS.items():
        if name in table and (odd := table[name].str.contains_any(["\n", "\t"])).any():
            table = blame_where(table, odd, f"the {name} holds a tab or a line break")
            table = table.with_columns(pl.col(name).str.replace_all(r"\s+", " "))
        if name in table and (odd := table[name].str.len_chars() > limit).any():
            table = blame_where(table, odd, f"the {name} is over the limit of {limit} characters")
            table = table.with_columns(pl.col(name).str.slice(0, limit))
    return table


def blame_tags(table: pl.DataFrame) -> pl.DataFrame:
    analysis = table["analysis"]
    faults = {
        "a tag is empty": analysis.str.contains("^-|--|-$"),
        f"over the limit of {MOST_MORPHS} morphs": _boundaries(analysis) >= MOST_MORPHS,
        f"{BOUNDARY} is the edge of a word in rules: rename that tag": analysis.str.contains(
            f"(^|-){BOUNDARY}(-|$)"
        ),
    }
    for reason, where in faults.items():
        table = blame_where(table, where, reason)
    return table


def blame_where(table: pl.DataFrame, where: pl.Expr | pl.Series, reason: str) -> pl.DataFrame:
    return blame(table, pl.when(where).then(pl.lit(reason)))


def _boundaries(forms: pl.Series) -> pl.Series:
    return forms.str.count_matches("-", literal=True)
