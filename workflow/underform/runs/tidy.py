"""The graph of jobs as a run uses it: it first takes the folder, and clears the way."""

import fcntl
import os
import shutil
import sys
from functools import cache
from pathlib import Path
from typing import Any

from snakemake.io import strip_wildcard_constraints

from underform.errors import warn
from underform.runs.checksums import checksums
from underform.runs.dag import ContentDAG, users_files
from underform.runs.finding import is_config_name
from underform.runs.leftovers import claim, named_like_results, set_aside
from underform.runs.receipts import changed, receipt_of

# A run with one of these rules makes every dataset, and so shows what is left over.
WHOLE_RUN = {"learned", "report", "publication"}


class TidyDAG(ContentDAG):
    def __init__(self, *args: Any, origin: str, datasets: list[str], tables: list[str], **kw: Any):
        super().__init__(*args, **kw)
        self.origin, self.datasets, self.tables = origin, datasets, tables
        self.notice = ""

    async def init(self, progress: bool = False) -> None:
        for target in filter(is_config_name, self.targetfiles):
            sys.exit(f"Error: to use {target} as the config, give it as `--configfile {target}`.")
        # Only a run has an executor: --summary, --dag and the like have none.
        runs = self.workflow.executor_plugin and not self.workflow.dryrun
        may_write = bool(runs and self.goes_by_receipts)
        if may_write:
            _lock(Path.cwd())
        await super().init(progress)
        self._refuse_to_overwrite_inputs()
        if may_write:
            _clear_drafts()
            await self._clear_the_way()

    def _refuse_to_overwrite_inputs(self) -> None:
        """A dataset may read another's results. Its own make a circle, which Snakemake cuts."""
        outputs = {os.path.realpath(path) for job in self.jobs for path in job.output}
        jobs = [job for job in self.jobs if job.rule.name not in {*WHOLE_RUN, "record"}]
        if any(os.path.realpath(path) in outputs for job in jobs for path in self._given(job)):
            named = {p for job in jobs for p in users_files(job) if os.path.realpath(p) in outputs}
            path = min(named, key=lambda path: path.startswith("downloads"))
            sys.exit(f"Error: {path} is an input, and the run would write it. Use a copy.")

    async def _clear_the_way(self) -> None:
        paths = self._edited()
        if any(job.rule.name in WHOLE_RUN for job in self.jobs) and self._is_uncut:
            paths += await self._left_over()
        if paths := sorted({path for path in paths if os.path.lexists(path)}):
            more = f" and {len(paths) - 1:,} more" if paths[1:] else ""
            self.notice = (
                f"{paths[0]}{more} had been edited, or left over from an earlier run, "
                f"and can be found in {set_aside(paths)}."
            )
            warn(self.notice)
            # Or Snakemake would recall that they are there, and take them for write-protected.
            self.workflow.iocache.deactivate()

    @property
    def _is_uncut(self) -> bool:
        settings = self.workflow.dag_settings
        return not (settings.until or settings.omit_from or settings.allowed_rules)

    def _edited(self) -> list[Path]:
        """What is about to be written over, and is not as a job left it."""
        jobs = [job for job in self.needrun_jobs() if job.output]
        receipts = [(job, receipt_of(job.log[0])) for job in jobs]
        return [
            Path(path)
            for job, receipt in receipts
            for path in changed(receipt.wrote if receipt else {}, checksums(job.output))
        ]

    async def _left_over(self) -> list[Path]:
        rules = self.workflow.rules
        outputs = {strip_wildcard_constraints(path) for rule in rules for path in rule.output}
        datasets = claim(self.datasets, self.origin)
        found = [
            path
            for dataset in datasets
            for path in named_like_results([*outputs, *self.tables], dataset)
        ]
        used = (path for job in self.jobs for path in [*job.input, *job.output, *users_files(job)])
        wanted = set(map(os.path.realpath, used))
        found += await self._stale_views()
        return [path for path in found if os.path.realpath(path) not in wanted]

    async def _stale_views(self) -> list[Path]:
        """The report and the files for a paper, where this run outdates them."""
        coming = {path for job in self.needrun_jobs() for path in job.output}
        jobs = [await self.new_job(self.workflow.get_rule(n)) for n in ("report", "publication")]
        return [Path(job.output[0]) for job in jobs if self.staleness(job, coming)]


@cache  # --report-after-run builds a second graph in the same process.
def _lock(folder: Path) -> None:
    """Hold the folder until the process ends."""
    lock = folder / ".snakemake" / "underform.lock"
    lock.parent.mkdir(exist_ok=True)
    try:
        fcntl.flock(os.open(lock, os.O_CREAT | os.O_WRONLY), fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        sys.exit("Error: another run is at work in this folder. Wait for it, or stop it.")
    except OSError:  # Some network file systems have no locks.
        warn("this folder cannot be locked. Start one run at a time.")


def _clear_drafts() -> None:
    """What a killed run left half written."""
    for folder in ("results", "downloads"):
        for draft in list(Path(folder).rglob(".draft-*")):
            shutil.rmtree(draft, ignore_errors=True)
