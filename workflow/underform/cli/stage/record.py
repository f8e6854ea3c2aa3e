import json
from typing import Any

import click

from underform.cli.stage import options


@click.command("record")
@click.argument("results", nargs=-1)
@options.settings
@click.option("--configs", type=json.loads, required=True, help="The config files, as JSON.")
def command(results: tuple[str, ...], settings: dict[str, Any], configs: list[str]) -> None:
    """Note what the run read and wrote, for `underform archive`."""
    from underform.archiving.record import write_record

    write_record(settings, configs, list(results))
