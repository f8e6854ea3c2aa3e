"""Reading text as people save it, and writing files whole or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from charset_normalizer import from_bytes

from underform.errors import UserError

# Eight-bit code pages cannot be told apart, and a wrong guess would change words silently.
ENCODINGS = ["utf_8", "utf_16", "utf_32"]


def read_text(path: Path) -> str:
    text = from_bytes(path.read_bytes(), cp_isolation=ENCODINGS, threshold=float("inf")).best()
    if text is None:
        raise UserError("this is not Unicode text. Save it as UTF-8.", path)
    return str(text)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft path that takes the place of `path` only if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent, prefix=".draft-") as folder:
        draft = Path(folder, path.name)
        yield draft
        draft.replace(path)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8", newline="\n")
