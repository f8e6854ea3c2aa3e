"""What may travel in an archive, and in what form."""

from pathlib import Path
from typing import Any
from zipfile import is_zipfile

import yaml

from underform.archiving.columns import Columns
from underform.archiving.inputs import NEEDED, Input
from underform.dataset.orthography import Orthography
from underform.report.credits import corpus_credit

#: The results that spell out the corpus itself.
RAW_RESULTS = {"corpus.tsv", "dropped.tsv"}


def travelling(used: Input, columns: Columns) -> dict[str, bytes]:
    """An input's files as the archive holds them, if it holds them."""
    if used.role in NEEDED:
        return {name: _needed(used, file, columns) for name, file in used.files.items()}
    # Texts name people and hold notes whatever their licence, and a bundle may hold anything.
    bundle = used.is_folder or any(map(is_zipfile, used.files.values()))
    is_text = columns.settings["corpus"]["format"] in ("chat", "conllu", "igt")
    is_open = corpus_credit(columns.settings).redistribute
    if used.role in ("analyser", "pronunciations") or bundle or is_text or not is_open:
        return {}
    copies = {name: columns.of_source(file, used.role) for name, file in used.files.items()}
    return {name: data for name, data in copies.items() if data is not None}


def result_travels(path: str, datasets: dict[str, Any]) -> bool:
    match Path(path).parts:
        case _, dataset, name if name in RAW_RESULTS:
            return corpus_credit(datasets[dataset]).redistribute
    return True


def _needed(used: Input, file: Path, columns: Columns) -> bytes:
    if used.role == "orthography":
        fields = {key: value for key, value in Orthography.load(file).to_json().items() if value}
        return yaml.safe_dump(fields, allow_unicode=True, sort_keys=False).encode()
    return file.read_bytes() if used.url else columns.of_input(file, used.role)
