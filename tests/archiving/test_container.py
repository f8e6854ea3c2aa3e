import random
from zipfile import ZIP_BZIP2, ZipFile

import pytest

from underform.archiving import container
from underform.archiving.container import opened, write_zip
from underform.errors import UserError

FILES = {"a.txt": b"a" * 50, "b/c.tsv": b"c" * 50}


@pytest.fixture
def path(tmp_path):
    write_zip(FILES, tmp_path / "test.zip")
    return tmp_path / "test.zip"


def damage(path):
    with opened(path) as archive:
        return list(archive.damage())


def test_each_changed_missing_or_added_file_is_named(path):
    assert damage(path) == []
    with ZipFile(path) as whole:
        sums = whole.read(container.SUMS)
    with ZipFile(path, "w") as changed:
        for name, data in {container.SUMS: sums, "a.txt": b"b", "new.py": b""}.items():
            changed.writestr(name, data)
    assert damage(path) == [
        "a.txt does not match its checksum",
        "'b/c.tsv' is missing",
        "new.py was added",
    ]


@pytest.mark.parametrize("name", ["../up", "/top", "a/../../up", "a\\b", "C:/x", "a\nb"])
def test_a_name_that_could_lead_elsewhere_is_refused(path, name):
    with ZipFile(path, "a") as archive:
        archive.writestr(name, "")
    with pytest.raises(UserError, match="did not write its file"):
        damage(path)


def test_compression_with_no_bound_is_refused(path):
    with ZipFile(path, "a") as archive:
        archive.writestr("d", "", ZIP_BZIP2)
    with pytest.raises(UserError, match="unusual way"):
        damage(path)


@pytest.mark.parametrize(("limit", "value"), [("MAX_MEMBERS", 1), ("MAX_MEGABYTES", 0.00005)])
def test_what_is_over_a_limit_is_neither_read_nor_written(path, monkeypatch, limit, value):
    monkeypatch.setattr(container, limit, value)
    with pytest.raises(UserError, match="over the limit"):
        damage(path)
    with pytest.raises(UserError, match="over the limit"):
        write_zip(FILES, path)


def test_damaged_bytes_give_a_message_or_leave_the_files_as_they_were(path):
    whole, chance = path.read_bytes(), random.Random(0)
    for _ in range(400):
        at = chance.randrange(len(whole))
        rest = chance.choice([b"", chance.randbytes(1) + whole[at + 1 :]])
        path.write_bytes(whole[:at] + rest)
        try:
            with opened(path) as archive:
                assert any(archive.damage()) or all(archive.read(n) == FILES[n] for n in FILES)
        except UserError:
            pass
