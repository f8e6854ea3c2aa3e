"""What a command costs."""

import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ENVIRONMENT = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    #: The peak of the largest single process.
    megabytes: float
    output: str


def measure(*command, folder=None, repeats=1):
    """The quickest of some runs, start-up included."""
    return min((_once(command, folder) for _ in range(repeats)), key=lambda cost: cost.seconds)


def _once(command, folder):
    with tempfile.NamedTemporaryFile("w+") as figures:
        launched = [sys.executable, "-S", __file__, figures.name, *map(str, command)]
        with tempfile.TemporaryFile("w+") as output:
            ran = subprocess.run(
                launched, cwd=folder, env=ENVIRONMENT, stdout=output, stderr=subprocess.PIPE
            )
            if ran.returncode:
                sys.exit(f"{command} failed:\n{ran.stderr.decode()}")
            output.seek(0)
            return Cost(*json.load(figures), output.read(100_000))


def _launch(figures, *command):
    """From a small process, since a child's peak memory starts at that of its parent."""
    start = time.perf_counter()
    _, status, usage = os.wait4(os.posix_spawnp(command[0], command, os.environ), 0)
    cost = [time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024]
    Path(figures).write_text(json.dumps(cost))
    return os.waitstatus_to_exitcode(status)


if __name__ == "__main__":
    sys.exit(_launch(*sys.argv[1:]))
