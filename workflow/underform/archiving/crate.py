"""The RO-Crate metadata, by which repositories and other tools read an archive."""

import json
from pathlib import PurePosixPath

from rocrate.model import ContextEntity
from rocrate.rocrate import ROCrate

from underform.archiving.container import digest
from underform.archiving.manifest import Manifest
from underform.report.credits import Credit

NAME = "ro-crate-metadata.json"
# Not `mimetypes`, whose answers depend on the machine.
MEDIA_TYPES = {
    ".html": "text/html",
    ".json": "application/json",
    ".md": "text/markdown",
    ".pdf": "application/pdf",
    ".svg": "image/svg+xml",
    ".tsv": "text/tab-separated-values",
    ".ttf": "font/ttf",
}


def crate_metadata(members: dict[str, bytes], manifest: Manifest, credits: list[Credit]) -> bytes:
    crate = ROCrate()
    crate.name = f"Underlying forms and rules learned from {', '.join(manifest.datasets)}"
    crate.description = "A run of underform: its code, settings, word tables, models and results."
    crate.datePublished = manifest.date
    crate.license = "MIT for the code. Data and results keep their sources' terms: see README.md."
    files = {name: _properties(name, data) for name, data in sorted(members.items())}
    workflow = crate.add_workflow(
        dest_path="Snakefile",
        properties=files.pop("Snakefile"),
        main=True,
        lang="snakemake",
        lang_version=manifest.versions.get("snakemake"),
    )
    added = {name: crate.add_file(dest_path=name, properties=p) for name, p in files.items()}
    crate.root_dataset["isBasedOn"] = [
        _entity(crate, f"#source-{n}", "CreativeWork", name=credit.title, license=credit.licence)
        for n, credit in enumerate(credits, 1)
    ]
    inputs = {
        name: added.get(name)
        or _entity(
            crate, f"#{name}", "MediaObject", name=name, sha256=checksum, contentUrl=used.url
        )
        for used in manifest.inputs
        for name, checksum in used.sha256.items()
    }
    crate.root_dataset["mentions"] = _entity(
        crate,
        "#run",
        "CreateAction",
        endTime=manifest.date,
        instrument=workflow,
        object=[added["config/config.yaml"], *inputs.values()],
        result=[file for name, file in added.items() if name.startswith("results/")],
    )
    return json.dumps(crate.metadata.generate(), indent=1, ensure_ascii=False).encode() + b"\n"


def _properties(name: str, data: bytes) -> dict[str, str]:
    kind = MEDIA_TYPES.get(PurePosixPath(name).suffix, "text/plain")
    return {
        "name": name,
        "sha256": digest(data),
        "contentSize": str(len(data)),
        "encodingFormat": kind,
    }


def _entity(crate: ROCrate, identifier: str, kind: str, /, **properties: object) -> object:
    entity = crate.add(ContextEntity(crate, identifier, {"@type": kind}))
    for key, value in properties.items():
        if value:
            entity[key] = value
    return entity
