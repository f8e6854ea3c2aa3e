"""What the Snakefile does before and after its rules."""

import fcntl
import os
import shutil
import sys
from pathlib import Path

from underform.errors import UserError
from underform.runs.config import Settings, load
from underform.runs.configfiles import original
from underform.runs.prerequisites import missing

LOCK = Path(".snakemake", "underform.lock")
REPORT = Path("results", "report.html")
MAX_SHOWN = 12


def configure(overrides: Settings, files: list[str | Path]) -> Settings:
    """The run's settings. A fault in them, or anything missing, ends the run in one message."""
    try:
        config = load([original(file) for file in files], overrides)
        needs = [
            f"{name}: {need}"
            for name in config["run"]
            for need in missing(config["datasets"][name])
        ]
    except (UserError, OSError) as error:
        needs = [str(error)]
    if needs:
        sys.exit("\n".join(f"Error: {need}" for need in needs))
    return config


def start() -> None:
    """Hold this folder until the process ends, and clear what a killed run left half written."""
    LOCK.parent.mkdir(exist_ok=True)
    try:
        fcntl.flock(os.open(LOCK, os.O_CREAT | os.O_WRONLY), fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        sys.exit("Error: another run is at work in this folder. Wait for it, or stop it.")
    except OSError:  # Some network file systems have no locks.
        print("Warning: this folder cannot be locked. Start one run at a time.", file=sys.stderr)
    LOCK.touch()
    for folder in ("results", "downloads"):
        for draft in list(Path(folder).rglob(".draft-*")):
            shutil.rmtree(draft, ignore_errors=True)


def finish() -> None:
    """End with what this run's stages had to say, which would otherwise stay in their logs."""
    started = LOCK.stat().st_mtime
    logs = [log for log in sorted(Path("logs").rglob("*.log")) if log.stat().st_mtime >= started]
    said = {message: log for log in logs for message in _messages(log)}
    for message in sorted(said, key=lambda message: message.startswith("Error"))[-MAX_SHOWN:]:
        print(f"{message} [{said[message]}]", file=sys.stderr)
    if REPORT.exists() and REPORT.stat().st_mtime >= started:
        print(f"The report is {REPORT}.", file=sys.stderr)


def _messages(log: Path) -> list[str]:
    text = log.read_text(encoding="utf-8", errors="replace").strip()
    warnings = [line for line in text.splitlines() if line.startswith("Warning: ")]
    if "Traceback (most recent call last)" in text:
        return [*warnings, f"Error: a stage crashed: {text.splitlines()[-1]}"]
    _, failed, message = f"\n{text}".partition("\nError: ")
    return [*warnings, f"Error: {message}"] if failed else warnings
