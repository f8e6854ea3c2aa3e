"""Words in IPA whose every symbol has features. The others are reported, never learned in part."""

from functools import cache
from pathlib import Path

import polars as pl

from underform.dataset.corrections import correct_transcriptions
from underform.dataset.features import features_for
from underform.dataset.ledger import blame
from underform.dataset.orthography import orthography_named
from underform.dataset.own_spelling import FORMS, as_spelled, respelled
from underform.dataset.transcription import transcribe_words
from underform.phonology.features import Features
from underform.phonology.ipa import segments
from underform.sheets import Source


def in_known_symbols(
    words: pl.DataFrame,
    features: Source | None,
    orthography: str | None,
    any_symbol: bool = False,
    pronunciations: Path | None = None,
    language: str | None = None,
    keep_spelling: bool = False,
) -> pl.DataFrame:
    """The words in IPA. Those with an unknown letter or symbol have a `fault`."""
    spelling = as_spelled(words) if keep_spelling else None
    printed = spelling.printed if spelling else {}
    if pronunciations:
        from underform.dataset.pronounced import pronounce_words  # Slow to import.
        from underform.dataset.pronunciations import Dictionary

        words = pronounce_words(words, Dictionary.load(pronunciations, language, orthography))
    else:
        words = transcribe_words(words, orthography_named(orthography))
    words = correct_transcriptions(words)
    if any_symbol:
        return respelled(words, printed, *FORMS)
    usable = words.filter(pl.col("fault").is_null())
    morphs = _morphs(usable).explode().drop_nulls().unique()
    symbols = {symbol for morph in morphs for symbol in segments(morph)}
    known = features_for(symbols, features, usable["segmentation"].to_list())
    if not symbols <= known.rows.keys():
        words = blame(words, unknown_symbols(words, known))
    return respelled(words, printed, *FORMS)


def unknown_symbols(words: pl.DataFrame, features: Features) -> pl.Series:
    """For each word, why it cannot be learned with these features, or null."""

    @cache
    def reason(morph: str) -> str | None:
        unknown = [symbol for symbol in segments(morph) if symbol not in features.rows]
        return f"no features for {unknown[0]!r}" if unknown else None

    reasons = [next(filter(None, map(reason, morphs)), None) for morphs in _morphs(words).to_list()]
    return pl.Series(reasons, dtype=pl.String)


def _morphs(words: pl.DataFrame) -> pl.Series:
    return (words["segmentation"] + "-" + words["root"]).str.split("-")
