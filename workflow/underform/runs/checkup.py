"""A rehearsal of a dataset's stages on a sample, for `underform check`."""

import json
from collections.abc import Generator, Iterator
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

import polars as pl

from underform.analysis.choice import analyse_sample
from underform.corpus.formats import read_corpus
from underform.corpus.mirror import mirrored, pack, unpacked_treebank
from underform.corpus.sources import Source
from underform.dataset.corrections import correct_analyses
from underform.dataset.features import features_for
from underform.dataset.filters import apply_filters
from underform.dataset.ledger import describe_faults, settle
from underform.dataset.oddities import odd_tags
from underform.dataset.symbols import in_known_symbols
from underform.dataset.table import read_words
from underform.dataset.table_corpus import parse_glosses, read_analysed_corpus
from underform.dataset.tagged import chosen_triples, read_tagged_corpus
from underform.dataset.triples import is_readable
from underform.errors import UserError
from underform.runs.datasets import (
    corpus_settings,
    filter_settings,
    gives_triples,
    is_in_own_spelling,
    orthography,
    transcription_settings,
    triples_settings,
)
from underform.runs.layers import Settings
from underform.runs.prerequisites import missing

OK, NOTE, WARNING, ERROR = "ok", "note", "warning", "error"
SAMPLE = 1000
GOOD_COVERAGE = 0.7
MAX_FAULTS = 10
SIDE_FILES = ("features", "pronunciations")

Finding = tuple[str, str]


def check(dataset: Settings, mirror: str | None) -> Iterator[Finding]:
    if needs := list(missing(dataset)):
        yield from ((ERROR, need) for need in needs)
        return
    yield OK, "programs and files are in place"
    with TemporaryDirectory() as scratch:
        copy = partial(_copy, mirror=mirror, scratch=Path(scratch))
        try:
            paths = [copy(source) for source in dataset["corpus"].get("files", [])]
            others = {key: copy(dataset[key]) for key in SIDE_FILES if dataset[key]}
            absent = [path.name for path in [*paths, *others.values()] if not path.exists()]
            for name in absent:
                yield NOTE, f"a run will download {name}. Check again after it."
            if not absent:
                rehearse = _rehearse_triples if gives_triples(dataset) else _rehearse
                yield from rehearse(dataset, paths, *map(others.get, SIDE_FILES))
        except (UserError, OSError) as error:
            yield ERROR, str(error)


def _copy(source: str | Settings, mirror: str | None, scratch: Path) -> Path:
    """The user's file, or the download or its copy in the mirror. It may not be there yet."""
    if isinstance(source, str):
        return Path(source)
    remote = Source(**source)
    if remote.local_path.is_file() or not mirror:
        return remote.local_path
    if copies := mirrored(remote, Path(mirror)):
        return copies[0]
    if files := unpacked_treebank(remote, Path(mirror)):
        pack(files, scratch / remote.file_name)
    return scratch / remote.file_name


def _rehearse_triples(
    dataset: Settings, paths: list[Path], features: Path | None, dictionary: Path | None
) -> Iterator[Finding]:
    """All but the learning, which is what cuts them into morphs."""
    if dataset["analyser"]:
        _, words = yield from _analysed_sample(dataset, paths)
    else:
        words, dropped = read_tagged_corpus(corpus_settings(dataset), paths)
        yield OK, f"the corpus has {len(words):,} words with a lemma and features"
        for reason, rows in dropped.group_by("reason", maintain_order=True):
            yield NOTE, f"{len(rows):,} more left out: {reason[0]}"
    words = words.with_columns(fault=pl.lit(None, pl.String))
    words = chosen_triples(words, dictionary, **triples_settings(dataset))
    yield from ((NOTE, fault) for fault in describe_faults(words))
    words, _ = settle(words, "selection")
    yield OK, f"{words['lemma'].n_unique():,} lemmas have {len(words):,} forms to learn from"
    if features:
        features_for([], features)
    if is_in_own_spelling(dataset):
        yield NOTE, "there is no orthography, so words are learned in their own spelling"
    elif not dictionary:
        spelling = orthography(dataset["orthography"])
        sample = words["form"].gather_every(-(-len(words) // SAMPLE))
        unread = [word for word in sample if not is_readable(spelling, word)]
        finding = f"the orthography reads {1 - len(unread) / len(sample):.0%} of a sample"
        finding += f", but not {', '.join(unread[:5])}" if unread else ""
        yield OK if len(unread) <= (1 - GOOD_COVERAGE) * len(sample) else WARNING, finding


def _rehearse(
    dataset: Settings, paths: list[Path], features: Path | None, dictionary: Path | None
) -> Iterator[Finding]:
    if dataset["analyser"]:
        corpus, words = yield from _analysed_sample(dataset, paths)
    else:
        corpus = words = read_analysed_corpus(corpus_settings(dataset), paths)
        yield OK, f"the {dataset['corpus']['format']} corpus has {len(words):,} words"
    chosen = filter_settings(dataset)
    if chosen.pop("glossed"):
        words = parse_glosses(words, Path("the analyser's output"))
    yield from _faults(words)
    words, dropped = settle(words, "table")
    if dataset["corrections"]:
        words, _ = correct_analyses(words, dropped, corpus, Path(dataset["corrections"]))
    kept, _ = settle(apply_filters(words, **chosen), "filter")
    yield OK, f"the filters keep {len(kept):,} of {len(words):,} words"
    spelling = transcription_settings(dataset)
    words = in_known_symbols(kept, features, pronunciations=dictionary, **spelling)
    yield from _faults(words) or [(OK, "every letter has a sound, and every sound has features")]
    words, _ = settle(words, "transcription")
    yield from ((NOTE, oddity) for oddity in odd_tags(words))
    if test := dataset["experiment"].get("test"):
        yield OK, f"the test file has {len(read_words(Path(test), dataset['orthography'])):,} words"


def _analysed_sample(
    dataset: Settings, paths: list[Path]
) -> Generator[Finding, None, tuple[pl.DataFrame, pl.DataFrame]]:
    corpus = read_corpus(corpus_settings(dataset), paths).words
    yield OK, f"the corpus has {len(corpus):,} words"
    sample = corpus.gather_every(-(-len(corpus) // SAMPLE))
    words = _analyse(json.dumps(dataset["analyser"]), tuple(sample["word"]))
    unknown = sample.join(words, on="word", how="anti", maintain_order="left")["word"].head(5)
    share = words["word"].n_unique() / len(sample)
    finding = f"the analyser knows {share:.0%} of a sample of {len(sample):,}"
    finding += f", but not {', '.join(unknown)}" if len(unknown) else ""
    yield OK if share >= GOOD_COVERAGE else WARNING, finding
    words = words.drop("frequency").join(sample, on="word", maintain_order="left")
    return corpus.cast(pl.String), words.with_columns(fault=None).cast(pl.String)


@cache
def _analyse(analyser: str, words: tuple[str, ...]) -> pl.DataFrame:
    """Datasets often share a corpus and an analyser, which may be slow to start."""
    return analyse_sample(json.loads(analyser), list(words))


def _faults(words: pl.DataFrame) -> list[Finding]:
    faults = describe_faults(words)
    more = [f"and {len(faults) - MAX_FAULTS} more reasons"] if faults[MAX_FAULTS:] else []
    return [(WARNING, fault) for fault in [*faults[:MAX_FAULTS], *more]]
