"""Reading pairs of an underlying and a surface form."""

from dataclasses import dataclass, replace
from typing import Self

import polars as pl

from underform.dataset.features import features_for
from underform.dataset.open_features import opened
from underform.dataset.typed import as_typed
from underform.errors import UserError
from underform.grammar.words import Words, encode_words, word_types
from underform.phonology.features import Features
from underform.phonology.ipa import segments
from underform.sheets import Source, counts, read_table, refuse
from underform.stem import STEM

LONGEST = 200
UNDERLYING = "underlying|uf|ur"


@dataclass(frozen=True)
class PairList:
    """Each pair as a one-morph word, whose root is the underlying form."""

    words: Words
    features: Features

    @classmethod
    def read(cls, path: Source, feature_file: Source | None) -> Self:
        table = _read(path)
        forms = {name: table[name].to_list() for name in ("underlying", "surface")}
        frequency = counts(table, "frequency", path).to_list()
        words = encode_words(forms["underlying"], forms["surface"], [STEM] * len(table), frequency)
        features = features_for(words.forms.symbols.names[1:], feature_file)
        if not feature_file:
            features = replace(features, archiphonemes=_capitals(features, words))
        for name, column in forms.items():
            known = features if name == "underlying" else features.rows
            odd = pl.Series([any(s not in known for s in segments(form)) for form in column])
            refuse(
                table, odd, f"{{{name}}} has a symbol with no features. Mend it or add it.", path
            )
        return cls(word_types(words)[0], opened(features))


def _read(path: Source) -> pl.DataFrame:
    table = read_table(path, [UNDERLYING, "surface|sf|sr"], ["frequency|freq"])
    if table.is_empty():
        raise UserError("there are no pairs under the header.", path)
    forms = pl.col("underlying", "surface")
    bad = pl.any_horizontal(~forms.str.len_chars().is_between(1, LONGEST) | forms.str.contains("#"))
    refuse(table, bad, f"each form needs 1 to {LONGEST} characters, and no #.", path)
    broken = pl.any_horizontal(forms.str.contains("\n"))
    refuse(table, broken, "a form holds a line break. Give each pair a row of its own.", path)
    table = table if "frequency" in table else table.with_columns(frequency=pl.lit(""))
    return table.with_columns(as_forms(table[name]) for name in ("underlying", "surface"))


def as_forms(column: pl.Series) -> pl.Series:
    """Forms as they were typed, in IPA and without the marks between their morphs."""
    cells = as_typed(column.str.replace_all(r"[\r\n]", " ").to_list())
    return pl.Series(column.name, cells, pl.String).str.replace_all(r"[-+=∅]", "")


def _capitals(features: Features, words: Words) -> dict[str, tuple[str, ...]]:
    """Without a table, a capital stands for the segments that it is seen to surface as."""
    members: dict[str, set[str]] = {}
    for pair in zip(*map(words.forms.decode, (words.root, words.morphs[:, 0])), strict=True):
        old, new = map(segments, pair)
        for a, b in zip(old, new, strict=True) if len(old) == len(new) else ():
            if a[0].isupper() and b in features.rows:
                members.setdefault(a, set()).add(b)
    return {capital: tuple(sorted(members[capital])) for capital in sorted(members)}
