from zipfile import ZipFile

import pytest
from tests.finished_run import copy_of_run, run  # noqa: F401

from underform.archiving.container import SUMS, write_zip


@pytest.fixture(scope="session")
def members(run):  # noqa: F811
    with ZipFile(run / "archive.zip") as zipped:
        return {name: zipped.read(name) for name in zipped.namelist()}


@pytest.fixture
def forged(members, tmp_path):
    """An archive with some files changed, or removed by None, and checksums that fit."""

    def forge(changes):
        files = {n: data for n, data in (members | changes).items() if data is not None}
        write_zip({n: data for n, data in files.items() if n != SUMS}, tmp_path / "forged.zip")
        return tmp_path / "forged.zip"

    return forge
