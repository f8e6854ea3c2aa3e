"""Starting Snakemake on this pipeline from any folder."""

import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from underform.errors import UserError
from underform.files import PIPELINE
from underform.runs.configfiles import for_snakemake


def run(*arguments: str) -> None:
    """Run the pipeline in the current folder, as `underform run ARGUMENTS` does."""
    if subprocess.run(snakemake_command(arguments), check=False).returncode:
        raise UserError("the run failed. Its message is above, and its logs are in logs/.")


def snakemake_command(arguments: Iterable[str]) -> list[str]:
    snakemake = [sys.executable, "-m", "snakemake", f"--snakefile={PIPELINE / 'Snakefile'}"]
    return [*snakemake, *_resolved(arguments)]


def config_file(name: str | Path) -> Path:
    """The file of that name here, or else the one that comes with the pipeline."""
    for path in (Path(name), PIPELINE / name, PIPELINE / "config" / name):
        if path.is_file():
            return path
    raise UserError("there is no such config file.", name)


def parse_settings(pairs: list[str]) -> dict[str, Any]:
    """KEY=VALUE pairs, read as Snakemake's --config reads them."""
    if not pairs:
        return {}
    from snakemake.cli import parse_config

    try:
        return dict(parse_config(pairs))
    except ValueError as error:
        raise UserError(str(error)) from None


def _resolved(arguments: Iterable[str]) -> Iterator[str]:
    option = ""
    for argument in arguments:
        if argument.startswith(("--configfile=", "--configfiles=", "--profile=")):
            yield from _resolved(argument.split("=", 1))
        elif argument.startswith("-"):
            yield (option := argument)
        elif option in ("--configfile", "--configfiles"):
            yield str(for_snakemake(config_file(argument)))
        elif option == "--profile" and not Path(argument).exists():
            shipped = PIPELINE / "profiles" / Path(argument).name
            yield str(shipped) if shipped.is_dir() else argument
        else:
            yield argument
