"""A rehearsal of a dataset's stages on a sample, for `underform check`."""

import json
from collections.abc import Generator, Iterator
from functools import cache
from pathlib import Path

import polars as pl

from underform.analysis.choice import analyse_sample
from underform.corpus.formats import read_corpus
from underform.corpus.sources import Source
from underform.dataset.corrections import correct_analyses
from underform.dataset.filters import apply_filters
from underform.dataset.ledger import describe_faults, settle
from underform.dataset.oddities import odd_tags
from underform.dataset.symbols import in_known_symbols
from underform.dataset.table import read_words
from underform.dataset.table_corpus import parse_glosses, read_tables
from underform.errors import UserError
from underform.runs.config import (
    Settings,
    corpus_settings,
    filter_settings,
    language_of,
    transcription_settings,
)
from underform.runs.prerequisites import missing

OK, NOTE, WARNING, ERROR = "ok", "note", "warning", "error"
SAMPLE = 1000
GOOD_COVERAGE = 0.7
MAX_FAULTS = 10

Finding = tuple[str, str]


def check(dataset: Settings, mirror: str | None) -> Iterator[Finding]:
    if needs := list(missing(dataset)):
        yield from ((ERROR, need) for need in needs)
        return
    yield OK, "programs and files are in place"
    files, features = dataset["corpus"].get("files", []), dataset["features"]
    paths = [_copy(source, mirror) for source in [*files, features] if source]
    absent = [path.name for path in paths if not path.exists()]
    yield from ((NOTE, f"a run will download {name}. Check again after it.") for name in absent)
    if dataset["corpus"]["format"] == "unimorph":
        yield NOTE, "the triples are not rehearsed, since cutting them into morphs is the run."
        return
    if absent:
        return
    try:
        yield from _rehearse(dataset, paths[: len(files)], paths[-1] if features else None)
    except (UserError, OSError) as error:
        yield ERROR, str(error)


def _copy(source: str | Settings, mirror: str | None) -> Path:
    if isinstance(source, str):
        return Path(source)
    remote = Source(**source)
    mirrored = Path(mirror).rglob("*") if mirror else []
    copies = [remote.local_path, *(path for path in mirrored if path.name == remote.file_name)]
    return next((path for path in copies if path.is_file()), remote.local_path)


def _rehearse(dataset: Settings, paths: list[Path], features: Path | None) -> Iterator[Finding]:
    if dataset["analyser"]:
        corpus, words = yield from _analysed_sample(dataset, paths)
    else:
        corpus = words = read_tables(paths, language_of(dataset))
        yield OK, f"the table has {len(words):,} words"
    chosen = filter_settings(dataset)
    if chosen.pop("glossed"):
        words = parse_glosses(words, Path("the analyser's output"))
    yield from _faults(words)
    words, dropped = settle(words, "table")
    if dataset["corrections"]:
        words, _ = correct_analyses(words, dropped, corpus, Path(dataset["corrections"]))
    kept, _ = settle(apply_filters(words, **chosen), "filter")
    yield OK, f"the filters keep {len(kept):,} of {len(words):,} words"
    words = in_known_symbols(kept, features, **transcription_settings(dataset))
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
    share = len(words) / len(sample)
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
