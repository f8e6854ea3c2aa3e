"""Options that several commands share."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from underform.formats import FORMATS

if TYPE_CHECKING:
    from underform.model import Model

F = TypeVar("F", bound=Callable[..., Any])

INPUT = click.Path(exists=True, dir_okay=False, path_type=Path)
OUTPUT = click.Path(dir_okay=False, path_type=Path)
COUNT = click.IntRange(min=1)
SHARE = click.FloatRange(0, 1, min_open=True)
ORDER = click.Choice(["frequency", "file", "age"])

_FORMATS = " ".join(f"{name}: {meaning}." for name, meaning in FORMATS.items())

model_file = click.argument("model_file", metavar="MODEL", type=INPUT)
features = click.option(
    "--features", type=INPUT, help="A feature table. Default: panphon's features."
)
format = click.option(
    "--format", type=click.Choice(list(FORMATS)), default="table", show_default=True, help=_FORMATS
)
model_format = click.option(
    "--format", type=click.Choice(list(FORMATS)), help=f"Default: the model's own. {_FORMATS}"
)
threshold = click.option(
    "--threshold",
    default="n/ln n",
    show_default=True,
    help="The exceptions tolerated among n items, such as 'sqrt n' or '0.1 n'.",
)


def ratings(command: F) -> F:
    """Which columns of a wug test to correlate."""
    by = click.option(
        "--by",
        multiple=True,
        metavar="COLUMN",
        help="Group by it. Default: kind, group, type, class or condition.",
    )
    rating = click.option("--rating", metavar="COLUMN", help="Default: rating, or count.")
    return rating(by(command))


def model(*further: str) -> Callable[[F], F]:
    return click.option(
        "--model",
        type=click.Choice(["extended", "paper", "concrete", "abstract", *further]),
        default="extended",
        show_default=True,
        help="paper is Belth (2023); concrete and abstract are its baselines.",
    )


def learning(command: F) -> F:
    """The table, and how to read it."""
    options = [
        click.argument("table", type=INPUT),
        format,
        features,
        click.option(
            "--orthography",
            metavar="CODE|FILE",
            help="For spelled forms: an Epitran code such as tur-Latn, or a letter table.",
        ),
        threshold,
    ]
    for option in reversed(options):
        command = option(command)
    return command


@contextmanager
def starting() -> Iterator[None]:
    """Importing and reading make many objects, and no garbage worth a search."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def loaded(model_file: Path) -> "Model":
    """The model, ready to be asked."""
    with starting():
        from underform.model import Model

        model = Model.load(model_file)
        model.format()  # It imports what answers a query.
        return model


def emit(text: str) -> None:
    """Results are UTF-8 whatever the locale."""
    click.echo(text.encode(), nl=False)


def protect(output: Path, settings: dict[str, Any]) -> None:
    """Refuse to write over any file that the command reads."""
    inputs = [
        Path(settings.get(name) or "")
        for name in ("table", "test", "wugs", "features", "orthography")
    ]
    if output.exists() and any(path.is_file() and output.samefile(path) for path in inputs):
        raise click.UsageError(
            f"{output} is also an input, and would be lost. Choose another name."
        )
