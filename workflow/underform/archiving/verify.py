"""Whether an archive is whole, and whether this installation gets its results again."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from underform.archiving.comparison import Comparison
from underform.archiving.container import opened
from underform.archiving.manifest import NAME, Manifest, read_manifest
from underform.archiving.rerun import Rerun, files_by_checksum
from underform.archiving.verdict import Verdict, own_code_command
from underform.errors import user_errors
from underform.runs.software import source_digest, versions


@user_errors
def verify(
    path: str | Path,
    *,
    raw: bool = False,
    inputs: Sequence[str | Path] = (),
    cores: int | None = None,
) -> Verdict:
    """Start from the word tables or, if `raw`, from the corpora, found by checksum in `inputs`."""
    with opened(Path(path)) as archive, TemporaryDirectory(prefix="underform-") as temporary:
        about = read_manifest(archive.read(NAME), archive.path)
        verdict = Verdict(list(archive.damage()), list(_other_software(about)))
        if verdict.faults:
            return verdict
        rerun = Rerun(archive, about, Path(temporary))
        from_raw = raw or bool(inputs)
        starts = _set_up(rerun, files_by_checksum(inputs) if from_raw else None)
        verdict.notes += (
            f"{name} starts from its word table, as its analyser is a command"
            for name, starts_raw in starts.items()
            if from_raw and not starts_raw
        )
        rerun.run(cores or os.cpu_count() or 1)
        _enter_findings(Comparison(rerun, starts, about.code == source_digest()), verdict)
        if verdict.learns_differently and "pyproject.toml" in archive.names:
            verdict.command = own_code_command(archive.path, about, raw, inputs)
        return verdict


def _enter_findings(comparison: Comparison, verdict: Verdict) -> None:
    """Write into the `verdict` what was reproduced, and what was not."""
    broken = list(comparison.broken_models())
    found = {name: comparison.difference(name) for name in comparison.results()}
    verdict.reproduced = [name for name, fault in found.items() if not fault]
    verdict.faults = broken + [f"{name}: {fault}" for name, fault in found.items() if fault]
    if not comparison.same_code:
        verdict.learns_differently = bool(verdict.faults) and not broken


def _other_software(about: Manifest) -> Iterator[str]:
    if about.code != source_digest():
        yield (
            "other code made the archive, so its tables and its models' words are compared, "
            "and not how its rules and features are written"
        )
    installed = versions()
    for name, then in about.versions.items():
        if (now := installed.get(name, "absent")) != then:
            yield f"{_plain(name)} was {_plain(then)} in the run, and is {now} here"


def _set_up(rerun: Rerun, at_hand: dict[str, Path] | None) -> dict[str, bool]:
    """For each dataset, whether it starts from its corpus."""
    starts = {}
    for name, dataset in rerun.datasets.items():
        is_command = dataset["analyser"] and dataset["analyser"]["name"] == "command"
        starts[name] = at_hand is not None and not is_command
        if at_hand is not None and starts[name]:
            rerun.start_from_raw(name, at_hand)
        else:
            rerun.start_from_words(name)
    return starts


def _plain(text: str) -> str:
    return repr(text)[1:-1][:60]
