"""A captioned figure, saved in one style and as the same bytes every time."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from typing import Any
from warnings import catch_warnings, filterwarnings

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

STYLE: dict[Any, Any] = {
    "font.size": 8.5,
    "axes.titlesize": 9,
    "axes.titlelocation": "left",
    "axes.titley": 1,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#888888",
    "grid.color": "#e8e8e8",
    "legend.frameon": False,
    "lines.linewidth": 1.4,
    "text.parse_math": False,
    "pdf.fonttype": 42,
    "svg.fonttype": "none",  # Text stays text, in any script.
    "svg.hashsalt": "underform",
}
NO_DATE = {"svg": {"Date": None, "Creator": None}, "pdf": {"CreationDate": None}}
WIDTH = 9


@dataclass(frozen=True)
class Plot:
    caption: str
    draw: Callable[[], Figure]

    def save(self, *formats: str) -> dict[str, bytes]:
        with _style():
            figure, files = self.draw(), {kind: BytesIO() for kind in formats}
            for kind, file in files.items():
                figure.savefig(file, format=kind, metadata=NO_DATE[kind])
        return {kind: file.getvalue() for kind, file in files.items()}


@contextmanager
def _style() -> Iterator[None]:
    with matplotlib.rc_context(), catch_warnings():
        filterwarnings("ignore", "Glyph .* missing")
        matplotlib.rcdefaults()  # Not the user's own matplotlibrc.
        matplotlib.rcParams.update(STYLE)
        yield


def panels(count: int, across: int, height: float, x: str, y: str) -> tuple[Figure, list[Axes]]:
    """Margins are fixed, in inches, since fitting them takes longer than drawing."""
    across = min(across, count)
    down = -(-count // across)
    figure = Figure((WIDTH, tall := down * height + 0.75))
    margins = {"left": 0.7 / WIDTH, "right": 0.98, "bottom": 0.55 / tall, "top": 1 - 0.6 / tall}
    grid = figure.add_gridspec(down, across, wspace=0.22, hspace=0.55, **margins)
    figure.supxlabel(x, y=0.08 / tall, fontsize="medium")
    figure.supylabel(y, x=0.08 / WIDTH, fontsize="medium")
    return figure, [figure.add_subplot(grid[index]) for index in range(count)]
