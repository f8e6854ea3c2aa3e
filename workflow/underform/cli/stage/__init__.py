"""The commands behind the pipeline's rules: one module a stage."""

import click

from underform.cli.group import Commands


@click.group("stage", cls=Commands, package=__name__, hidden=True)
def command() -> None:
    """Run one stage of the pipeline."""
