"""A proposed dataset as the lines of a config."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

#: With fewer words, the usual checkpoints would be too few.
ENOUGH_WORDS = 2000
#: These divide the usual step, so that small and large datasets share checkpoints.
STEPS = [1, 2, 5, 10, 25, 50, 125]


@dataclass
class Proposal:
    name: str
    format: str
    files: list[Path]
    words: int = 0
    language: str | None = None
    #: The dataset's other settings.
    settings: dict[str, Any] = field(default_factory=dict)
    choices: list[str] = field(default_factory=list)

    def lines(self, folder: Path) -> Iterator[str]:
        files = ", ".join(_path(file, folder) for file in self.files)
        yield from (f"  # {choice}" for choice in self.choices)
        yield from [f"  {self.name}:", "    corpus:", f"      format: {self.format}"]
        yield from [f"      language: {self.language}"] if self.language else []
        yield f"      files: [{files}]"
        for key, value in self.settings.items():
            yield f"    {key}: {_path(value, folder) if isinstance(value, Path) else value}"
        if self.words < ENOUGH_WORDS and self.format != "paradigms":
            step = max(size for size in STEPS if size <= max(1, self.words / 8))
            limit = step * max(1, int(0.8 * self.words) // step)
            yield f"    experiment: {{step: {step}, limit: {limit}}}  # for so few words"
        yield "    # filter: {min_frequency: 2}"


def config_of(proposals: list[Proposal], folder: Path) -> str:
    head = "# `underform check` looks for faults, and `underform run` does the work.\n\ndatasets:\n"
    return head + "\n".join("\n".join(p.lines(folder)) + "\n" for p in proposals)


def _path(path: Path, folder: Path) -> str:
    """One that is inside the study stays right when the study is moved."""
    path, folder = path.resolve(), folder.resolve()
    path = path.relative_to(folder) if path.is_relative_to(folder) else path
    return json.dumps(str(path), ensure_ascii=False)
