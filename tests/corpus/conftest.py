import pytest

from underform.corpus.formats import read_corpus


@pytest.fixture
def read(tmp_path):
    """Save `content` as a file, and read it as a corpus."""

    def read(format, content, name="corpus.txt", **settings):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_corpus({"format": format, **settings}, [path])

    return read


@pytest.fixture
def counts(read):
    return lambda *args, **settings: dict(read(*args, **settings).words["word", "frequency"].rows())
