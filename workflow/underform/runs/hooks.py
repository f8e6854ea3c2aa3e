"""What the Snakefile does before and after its rules."""

import json
import sys
from functools import partial
from logging.handlers import QueueHandler
from pathlib import Path
from queue import Queue
from typing import Any

import snakemake.api
import snakemake.workflow
from snakemake.logging import logger
from snakemake.settings.types import DeploymentMethod

from underform.errors import UserError, user_errors, warn
from underform.runs.config import load
from underform.runs.configfiles import original, parse_settings
from underform.runs.layers import Settings
from underform.runs.prerequisites import has_sounds, missing
from underform.runs.salvage import report_on_the_rest
from underform.runs.tidy import TidyDAG

REPORT = Path("results", "report.html")
PUBLICATION = Path("results", "publication")
MAX_SHOWN = 12


def configure(workflow: Any) -> Settings:
    """The run's settings. A fault in them ends the run in one message.

    So does a missing file or program, unless some other dataset has all that it needs.
    """
    try:
        config = user_errors(load)(config_files(workflow), _overrides(workflow))
        datasets = {name: config["datasets"][name] for name in config["run"]}
        needs = {name: user_errors(list)(missing(dataset)) for name, dataset in datasets.items()}
    except UserError as error:
        sys.exit(f"Error: {error}")
    lines = [f"{name}: {need}" for name in needs for need in needs[name]]
    if all(needs.values()) or not all(map(has_sounds, datasets.values())):
        sys.exit("\n".join(f"Error: {line}" for line in lines))
    for line in lines if workflow.is_main_process else []:
        warn(f"{line} The other datasets are built.")
    return config


def config_files(workflow: Any) -> list[Path]:
    return [original(file) for file in workflow.overwrite_configfiles]


def follow_contents(workflow: Any, datasets: list[str], tables: list[str]) -> None:
    """Have receipts decide what runs. `tables` are the outputs that no rule has a pattern for."""
    given = _overrides(workflow)
    named = [given.get("run"), list(given.get("datasets") or [])]
    origin = json.dumps([list(map(str, config_files(workflow))), *named])
    snakemake.workflow.DAG = partial(TidyDAG, origin=origin, datasets=datasets, tables=tables)


def stay_in_this_environment(workflow: Any) -> None:
    """Receipts vouch for this interpreter's code and libraries, so the rules must run with them."""
    settings = workflow.deployment_settings
    if settings and DeploymentMethod.CONDA in settings.deployment_method:
        settings.deployment_method = settings.deployment_method - {DeploymentMethod.CONDA}
        warn("no conda environment is made: every rule runs in the one that started Snakemake.")


def finish(workflow: Any) -> None:
    """End with what this run's stages had to say, which would otherwise stay in their logs."""
    dag = workflow.dag
    _let_the_log_catch_up()
    failed = report_on_the_rest(dag)
    if dag.notice:
        warn(dag.notice)
    headlines = _headlines(dag)
    logs = [log for log in sorted(Path(job.log[0]) for job in dag.started) if log.is_file()]
    said = {message: log for log in logs for message in _messages(log)}
    news = [message for message in said if message.removeprefix("Warning: ") not in headlines]
    for message in sorted(news, key=lambda message: message.startswith("Error"))[-MAX_SHOWN:]:
        print(f"{message} [{said[message]}]", file=sys.stderr)
    if disturbed := ", ".join(sorted(set().union(*dag.started.values()))):
        sys.exit(f"Error: {disturbed} changed during the run. Run it again.")
    if failed:
        print(f"The report is {REPORT}, without {', '.join(failed)}.", file=sys.stderr)
    if headlines:
        print(headlines, end="", flush=True)
        print(f"The report is {REPORT}.", file=sys.stderr)
    if any(job.rule.name == "publication" for job in dag.started) and PUBLICATION.exists():
        print(f"The files for a paper are in {PUBLICATION}.", file=sys.stderr)


def _headlines(dag: TidyDAG) -> str:
    """If this run wrote the report."""
    jobs = (job for job in dag.started if job.rule.name == "report" and REPORT.exists())
    return "".join(Path(job.log.headlines).read_text(encoding="utf-8") for job in jobs)


def _let_the_log_catch_up() -> None:
    """Logger plugins, the progress bar among them, write from a thread of their own."""
    for handler in logger.handlers:
        if isinstance(handler, QueueHandler) and isinstance(handler.queue, Queue):
            handler.queue.join()


def _overrides(workflow: Any) -> Settings:
    """As they were typed. Snakemake's own reading makes the name 2024_01 a number."""
    return parse_settings(workflow.config_settings.config_args)


def _messages(log: Path) -> list[str]:
    text = log.read_text(encoding="utf-8", errors="replace").strip()
    warnings = [line for line in text.splitlines() if line.startswith("Warning: ")]
    if "Traceback (most recent call last)" in text:
        return [*warnings, f"Error: a stage crashed: {text.splitlines()[-1]}"]
    _, failed, message = f"\n{text}".partition("\nError: ")
    return [*warnings, f"Error: {message}"] if failed else warnings
