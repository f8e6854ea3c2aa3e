"""What `verify` found, and what that means."""

import re
import shlex
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from underform.archiving.manifest import Manifest

VERIFIED, NOT_VERIFIED, LEARNS_DIFFERENTLY = 0, 1, 3


@dataclass
class Verdict:
    #: What is damaged or does not reproduce.
    faults: list[str] = field(default_factory=list)
    #: What is not as it was in the run, but is no fault in itself.
    notes: list[str] = field(default_factory=list)
    #: The result files that came out the same.
    reproduced: list[str] = field(default_factory=list)
    #: Whether the only faults are results that other code learns differently.
    learns_differently: bool = False
    #: In that case, the shell command that repeats the run, if the archive has its code.
    command: str | None = None

    @property
    def status(self) -> int:
        """The exit status of `underform verify`."""
        if self.learns_differently:
            return LEARNS_DIFFERENTLY
        return VERIFIED if self.reproduced and not self.faults else NOT_VERIFIED

    def __bool__(self) -> bool:
        return self.status == VERIFIED

    def __str__(self) -> str:
        lines = [f"Note: {note}." for note in self.notes]
        lines += [f"Differs: {fault}." for fault in self.faults]
        return "\n".join([*lines, self._conclusion()])

    def _conclusion(self) -> str:
        if self:
            return (
                f"Verified: the archive is whole, and all {len(self.reproduced)} results reproduce."
            )
        if not self.learns_differently:
            return "Not verified."
        found = (
            "The archive is whole, and its models predict as they did. Other code made it, "
            "and the installed code learns differently."
        )
        if not self.command:
            return f"{found}\nIt does not hold that code: verify it with the release that made it."
        how = "If you trust the archive, this installs its own code and repeats the run with that:"
        return f"{found}\n{how}\n\n    {self.command}"


def own_code_command(
    archive: Path, about: Manifest, raw: bool, inputs: Sequence[str | Path]
) -> str:
    """Unpack the archive, install it with the run's Python and packages, and let it verify."""
    python, zipped = shlex.quote(_python(about)), shlex.quote(str(archive.absolute()))
    options = ["--raw"] * raw + [f"--inputs={Path(place).absolute()}" for place in inputs]
    steps = [
        "d=$(mktemp -d)",
        f'{python} -m zipfile -e {zipped} "$d"',
        f'{python} -m venv "$d/.venv"',
        '"$d/.venv/bin/pip" install -q -c "$d/versions.txt" "$d"',
        # PYTHONPATH could put another underform first.
        f'PYTHONPATH= "$d/.venv/bin/underform" verify {zipped} {shlex.join(options)}'.rstrip(),
    ]
    return " && ".join(steps)


def _python(about: Manifest) -> str:
    """An old release's packages may not run on a newer Python."""
    then = re.match(r"\d\.\d\d?", about.versions.get("python", ""))
    now = f"{sys.version_info.major}.{sys.version_info.minor}"
    return f"python{then[0]}" if then and then[0] != now else sys.executable
