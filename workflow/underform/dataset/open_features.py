"""A table of panphon's features that can take in segments which no word has."""

import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import fields
from functools import cached_property

from underform.dataset.composition import values_of
from underform.dataset.universal import ITSELF, panphon
from underform.phonology.features import MOST_SIDE_EFFECTS, Features
from underform.phonology.ipa import parts

#: panphon's ɲ is not coronal, but it is how the nasal before t͡ʃ is written.
_CONVENTIONAL = {"ɳ̪": "ɲ"}


class OpenFeatures(Features):
    #: The table that this one grew from. What a change yields must not hang on other words.
    _original: "OpenFeatures | None" = None

    def including(self, symbols: Iterable[str]) -> Features:
        if not (new := [s for s in symbols if s not in self and s in panphon()]):
            return self
        uncorrected = self.uncorrected and self.with_segments(panphon().uncorrected(new))
        grown = uncorrected or panphon().extend(self, new)
        object.__setattr__(grown, "_original", self._original or self)
        return grown

    def segment_for(self, row: str, old: str, values: Mapping[str, str]) -> str | None:
        """Of the segments that fit, the language's own come first, and then plain letters."""
        native = self._original or self
        plain = native._with_plain_letters
        # Where a language has both, the fricative of d is ð, and z would be strident besides.
        mellow = {"strid": "-"} if old in native.with_value("-strid") and "cont" in values else {}
        found = native.nearest(row, old, {**mellow, **values}, most=0)
        found = found or native.nearest(row, old, values, 0) or plain.nearest(row, old, values, 0)
        found = (
            found
            or native._with_the_same_diacritics(old, values)
            or panphon().segment_with(row, old, native)
        )
        return _CONVENTIONAL.get(found or "", found) or plain.nearest(
            row, old, values, MOST_SIDE_EFFECTS
        )

    def _with_the_same_diacritics(self, old: str, values: Mapping[str, str]) -> str | None:
        """iː is rounded to yː, as i is to y."""
        (before, letter, after), *tied = parts(old)
        if (
            tied
            or not (before or after)
            or not (bare := self._with_plain_letters.changed(letter, values))
        ):
            return None
        marked = unicodedata.normalize("NFC", before + bare + after)
        table = self.including([marked])
        fits = marked in table and all(table.value(marked, f) == v for f, v in values.items())
        return marked if fits and len(bare) == 1 else None

    @cached_property
    def _with_plain_letters(self) -> Features:
        return self.including(letter for letter in panphon().rows if len(letter) == 1)


def opened(features: Features) -> Features:
    """A table that was written for one language stays closed."""
    if features.contrastive:
        return features
    return OpenFeatures(*(getattr(features, field.name) for field in fields(features)))


def universal(symbols: Collection[str], names: Collection[str]) -> Features:
    """panphon's rows for these symbols, with those finer features of `names` that exist."""
    finer = {name for symbol in symbols for name in values_of(symbol) or ()}
    return panphon().of(symbols, [n for n in names if n in finer or n.startswith(ITSELF)])
