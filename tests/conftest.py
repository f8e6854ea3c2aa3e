from pathlib import Path, PosixPath

import pytest
import yaml
from hypothesis import settings

ROOT = Path(__file__).parents[1]
SHARED = ROOT.parent / "shared"

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("quick")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """With -n, a folder's tests go to one worker, so that its slow fixtures are made once."""
    for item in items:
        item.add_marker(pytest.mark.xdist_group(item.path.parent.name))
    # The slowest folder starts first, or one worker would still be at it when the others are done.
    items.sort(key=lambda item: item.path.parent.name != "runs")


def how_to_get(path):
    sets = yaml.safe_load((ROOT / "benchmarks" / "data.yaml").read_bytes())
    folders = {name: Path(entry["folder"]) for name, entry in sets.items()}
    if names := [n for n, f in folders.items() if path.is_relative_to(f) or f.is_relative_to(path)]:
        return f"run `python benchmarks/data.py {' '.join(names)}`"
    return "no command fetches it, and docs/data.md says where it comes from"


class Shared(PosixPath):
    """A test that names a file which is not there is skipped, so any part of the data will do."""

    def __truediv__(self, name):
        if not (path := super().__truediv__(name)).exists():
            pytest.skip(f"needs {path}: {how_to_get(path.relative_to(SHARED))}")
        return path


@pytest.fixture(scope="session")
def shared():
    """Other people's data, which may not be copied into this repository."""
    return Shared(SHARED)


@pytest.fixture
def sheet(tmp_path):
    """Write rows, with | between their cells, as a TSV file."""

    def write(*rows, name="table.tsv"):
        path = tmp_path / name
        path.write_text("".join(row.replace("|", "\t") + "\n" for row in rows), encoding="utf-8")
        return path

    return write
