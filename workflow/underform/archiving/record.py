"""What a run read and wrote, noted as its last step, so that any later change can be named."""

import os
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from time import time
from typing import Any

import msgspec

from underform.archiving.inputs import portable
from underform.errors import UserError
from underform.files import write_text
from underform.runs.checksums import Checksums, checksums
from underform.runs.receipts import Receipt, changed, receipt_of
from underform.runs.software import source_digest, versions

# Among the logs and not the results, since it holds this machine's paths.
RECORD = Path("logs", "run.json")
RECORD_LOG = Path("logs", "record.log")
AGAIN = "Run the pipeline to its end, with the same config, and then archive."


class Record(msgspec.Struct):
    date: str
    datasets: dict[str, dict[str, Any]]
    code: str
    versions: dict[str, str]
    #: The files that were looked for, found or not.
    configs: list[str]
    inputs: Checksums
    results: Checksums


def write_record(datasets: dict[str, Any], configs: list[str], results: list[str]) -> None:
    finished = datetime.fromtimestamp(int(os.environ.get("SOURCE_DATE_EPOCH") or time()), UTC)
    sums = map(checksums, [_input_paths(datasets), results])
    date = finished.date().isoformat()
    record = Record(date, datasets, source_digest(), versions(), configs, *sums)
    write_text(RECORD, msgspec.json.format(msgspec.json.encode(record)).decode() + "\n")


def finished_run() -> Record:
    """The record of the run in this folder, if all is as that run left it.

    The record has a receipt only if every job before it has one, so no stale result is in it.
    """
    receipt = receipt_of(RECORD_LOG)
    if not receipt or receipt.wrote != checksums([str(RECORD)]):
        state = (
            "the run in this folder is unfinished"
            if Path("results").is_dir()
            else "there is no run in this folder"
        )
        raise UserError(f"{state}: it left no sound {RECORD}. {AGAIN}")
    record = msgspec.json.decode(RECORD.read_bytes(), type=Record)
    if changes := list(_changes(record, receipt)):
        more = f"; and {len(changes) - 5} more" if len(changes) > 5 else ""
        raise UserError(f"the run is stale: {'; '.join(changes[:5])}{more}. {AGAIN}")
    return record


def _changes(record: Record, receipt: Receipt) -> Iterator[str]:
    if record.code != source_digest():
        yield "underform's code has changed"
        return
    then = record.inputs | receipt.read
    now = checksums(then)
    for path in changed(then, now):
        if now[path]:
            yield f"{path} {'has changed' if then[path] else 'is new'}"
        elif path not in record.configs:  # The record has every setting of a config that is gone.
            yield f"{path} is missing"


def _input_paths(datasets: dict[str, Any]) -> list[str]:
    return [str(path) for used in portable(datasets)[1] for path in used.files.values()]
