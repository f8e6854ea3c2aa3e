"""The finished run in this folder, as an archive. Unpacked, that is a checkout ready to run."""

from collections.abc import Collection, Iterable
from pathlib import Path

import yaml

from underform.archiving import answers, crate, manifest, terms
from underform.archiving.columns import Columns, withheld_checksum
from underform.archiving.container import write_zip
from underform.archiving.inputs import Input, portable
from underform.archiving.manifest import Manifest, Source
from underform.archiving.notice import notice
from underform.archiving.record import Record, finished_run
from underform.archiving.templating import render
from underform.errors import UserError, user_errors
from underform.report.credits import credits_of
from underform.report.publication import publication
from underform.report.results import Dataset, read_datasets
from underform.runs.software import source_files
from underform.sheets import tsv


@user_errors
def archive(output: str | Path, *, keep_columns: Iterable[str] = ()) -> str:
    """Write the archive, and say which words it holds, what it leaves out, and on what terms.

    Of the columns that learning does not read, only `keep_columns` travel.
    """
    output, record = Path(output), finished_run()
    if output.exists() and any(map(output.samefile, [*record.inputs, *record.results])):
        raise UserError("this is part of the run, and would be lost. Choose another name.", output)
    asked = [keep_columns] if isinstance(keep_columns, str) else list(keep_columns)
    columns = {name: Columns(settings, asked) for name, settings in record.datasets.items()}
    datasets = read_datasets(record.datasets, Path("results"))
    about, members = _describe(record, columns)
    members |= _results([path for path in record.results if path not in about.withheld], columns)
    _check_asked(asked, columns.values())
    members |= {name: file.read_bytes() for name, file in source_files().items()}
    members |= {f"results/publication/{name}": data for name, data in publication(datasets).items()}
    members |= _answers(datasets)
    members |= _guides(about, notice(about, datasets, columns, for_owner=False))
    members[crate.NAME] = crate.crate_metadata(members, about, credits_of(record.datasets))
    write_zip(members, output)
    return notice(about, datasets, columns, for_owner=True)


def _describe(record: Record, columns: dict[str, Columns]) -> tuple[Manifest, dict[str, bytes]]:
    """The manifest, and the inputs that travel."""
    datasets, inputs = portable(record.datasets)
    files: dict[str, bytes] = {}
    for used in inputs:
        files |= terms.travelling(used, columns[used.dataset])
    about = Manifest(
        manifest.FORMAT,
        manifest.VERSION,
        record.date,
        record.code,
        record.versions,
        datasets,
        inputs=[_source(used, record, used.files.keys() <= files.keys()) for used in inputs],
        withheld={
            path: withheld_checksum(Path(path))
            for path in record.results
            if not terms.result_travels(path, datasets)
        },
    )
    return about, files


def _source(used: Input, record: Record, included: bool) -> Source:
    checksums = {name: str(record.inputs[str(path)]) for name, path in used.files.items()}
    return Source(used.dataset, used.role, used.url, checksums, included)


def _results(paths: list[str], columns: dict[str, Columns]) -> dict[str, bytes]:
    owners = {path: columns.get(Path(path).parts[1]) for path in paths}
    return {
        path: owner.of_result(Path(path)) if owner else Path(path).read_bytes()
        for path, owner in owners.items()
    }


def _check_asked(asked: list[str], columns: Collection[Columns]) -> None:
    kept = {name.lower() for dataset in columns for name in dataset.kept}
    others = ", ".join(sorted({name for dataset in columns for name in dataset.left_out})) or "none"
    for name in asked:
        if name.lower() not in kept:
            raise UserError(f"there is no column {name!r} to keep. Those left out are: {others}.")


def _answers(datasets: list[Dataset]) -> dict[str, bytes]:
    files = {}
    for dataset in datasets:
        queries = answers.queries_from(dataset.folder / "words.tsv")
        for model in dataset.models:
            said = answers.answers(dataset.folder / model / "model.json", queries)
            files[answers.file_name(dataset.name, model)] = tsv(said).encode()
    return files


def _guides(about: Manifest, sources: str) -> dict[str, bytes]:
    config = {"run": list(about.datasets), "datasets": about.datasets, "experiment": {}}
    pins = (f"{n}=={v}\n" for n, v in about.versions.items() if n not in ("python", "underform"))
    return {
        manifest.NAME: about.encode(),
        "README.md": render("archive.md", about=about, notice=sources).encode(),
        "config/config.yaml": yaml.safe_dump(config, allow_unicode=True, sort_keys=False).encode(),
        "versions.txt": "".join(pins).encode(),
    }
