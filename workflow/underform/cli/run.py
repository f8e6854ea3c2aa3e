import os

import click


@click.command("run", context_settings={"ignore_unknown_options": True})
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
def command(arguments: tuple[str, ...]) -> None:
    """Run the pipeline in this folder. ARGUMENTS are Snakemake's.

    It reads config.yaml if there is one here, and otherwise builds the default Turkish datasets.
    The configs that come with underform are found from any folder.

    \b
      underform run --cores 8
      underform run --cores 8 --configfile config/published.yaml
      underform run --config 'experiment={seeds: 2}' --dry-run
      underform run --profile slurm
    """
    from underform.runs.launch import snakemake_command

    command = snakemake_command(arguments)
    os.execv(command[0], command)
