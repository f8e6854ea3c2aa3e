"""Words that come with a lemma and features, as the triples that need no segmentation."""

from pathlib import Path
from typing import Any
from zlib import crc32

import polars as pl

from underform.corpus.archives import read_each
from underform.corpus.casing import lower
from underform.corpus.counts import Corpus, is_whole
from underform.corpus.formats import read_tagged
from underform.dataset.filters import with_parts_of_speech
from underform.dataset.ledger import DROPPED
from underform.dataset.pronounced import pronounce_triples
from underform.dataset.pronunciations import Dictionary
from underform.dataset.unimorph import TRIPLE, read_triples
from underform.errors import UserError, warn
from underform.sheets.source import Source, file_of


def read_tagged_corpus(settings: dict[str, Any], paths: list[Path]) -> Corpus:
    """UniMorph's own files come this way too, where words are to be chosen or looked up."""
    read = _read_unimorph if settings["format"] == "unimorph" else read_tagged
    corpus = read({key: value for key, value in settings.items() if key != "top"}, paths)
    return _commonest(corpus, settings.get("top", len(corpus.words)))


def _commonest(corpus: Corpus, top: int) -> Corpus:
    """Equally common words are drawn as if at random, and stay in their order."""
    words = corpus.words
    if len(words) <= top:
        return corpus
    lots = pl.Series(crc32(" ".join(row).encode()) for row in words["lemma", "features"].rows())
    places = words.select(pl.struct(-pl.col("frequency"), lots.alias("lot")).rank("ordinal"))
    is_kept = places.to_series() <= top
    reason = pl.lit(f"not among the top {top:,}")
    rest = words.filter(~is_kept).select("word", "frequency", stage=pl.lit("corpus"), reason=reason)
    return Corpus(words.filter(is_kept), pl.concat([corpus.dropped, rest], how="vertical_relaxed"))


def _read_unimorph(settings: dict[str, Any], paths: list[Path]) -> Corpus:
    words = pl.concat(read_each(paths, ("",), lambda path: [read_triples(path)]), how="diagonal")
    words = words.select(
        "lemma",
        "form",
        "features",
        frequency=pl.col("frequency").fill_null(1) if "frequency" in words else 1,
        word=pl.Series(lower(form, settings.get("language")) for form in words["form"]),
    )
    words = words.cast({"frequency": pl.Int64}) if is_whole(words["frequency"]) else words
    return Corpus(words, pl.DataFrame(schema=dict.fromkeys(DROPPED, pl.String)))


def word_counts(words: pl.DataFrame) -> pl.DataFrame:
    counts = words.group_by("word").agg(pl.col("frequency").sort().sum())
    return counts.sort("frequency", "word", descending=[True, False])


def chosen_triples(
    words: pl.DataFrame,
    pronunciations: Path | None,
    parts_of_speech: list[str] | None,
    orthography: str | None,
    language: str | None,
) -> pl.DataFrame:
    """With a dictionary, they are in IPA. The words that are not chosen have a `fault`."""
    triples = with_parts_of_speech(as_triples(words), parts_of_speech)
    if not pronunciations:
        return triples
    return pronounce_triples(triples, Dictionary.load(pronunciations, language, orthography))


def as_triples(words: pl.DataFrame) -> pl.DataFrame:
    """A form has a capital where its lemma has one, as a German noun does."""
    word, first = pl.col("word"), pl.col("lemma").str.head(1)
    capital = word.str.head(1).str.to_uppercase() + word.str.slice(1)
    form = pl.when(first != first.str.to_lowercase()).then(capital).otherwise(word)
    words = words if "form" in words else words.with_columns(form=form)
    return words.select(*TRIPLE, "frequency", pl.exclude(*TRIPLE, "frequency"))


def read_treebank(source: Source, language: str | None = None) -> pl.DataFrame:
    """For the commands, which have no dropped.tsv, and so count what is left out."""
    path = path_of(source, "a treebank")
    words, dropped = read_tagged({"format": "conllu", "language": language}, [path])
    counts = dropped["reason"].value_counts().sort("count", "reason", descending=[True, False])
    if len(counts):
        reasons = "; ".join(f"{reason}: {n:,}" for reason, n in counts.rows())
        warn(f"{path}: {len(words):,} words are kept, and {len(dropped):,} left out ({reasons}).")
    return as_triples(words)


def path_of(source: Source, kind: str) -> Path:
    if not (path := file_of(source)):
        raise UserError(f"{kind} is read from a file, and not from a data frame.")
    return path
