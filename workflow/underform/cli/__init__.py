"""The `underform` command: one module a subcommand."""

import atexit
import gc
import os

import click

from underform.cli.group import Commands


@click.group(
    cls=Commands, package=__name__, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="underform")
def main() -> None:
    """Learn underlying forms and phonological rules from a corpus."""
    # Our matrices are small: BLAS threads would cost more to start and wake than they save.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Once it has freed one block so large, glibc reuses arrays' memory, and maps none afresh.
    bytes(30_000_000)
    gc.set_threshold(200_000)  # We make many small objects, and few cycles.
    atexit.register(gc.freeze)  # Or the last thing done would be to search all memory for garbage.
