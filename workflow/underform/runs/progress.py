"""Snakemake as `underform run` shows it: a progress bar, and no account of each job.

That account still goes to Snakemake's log, under .snakemake/log.
"""

import io
import logging
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import Any, NoReturn

import snakemake.api  # Snakemake's modules import each other, and this must be first.
import snakemake.cli
from snakemake_interface_logger_plugins.base import LogHandlerBase
from snakemake_interface_logger_plugins.common import LogEvent
from snakemake_interface_logger_plugins.registry import LoggerPluginRegistry
from tqdm import tqdm

PLUGIN = "underform"
BAR = "{percentage:3.0f}% |{bar:30}| {n} of {total} jobs, {elapsed}"
#: With one of these options, the user has asked Snakemake for its own output.
DETAILED = ["dryrun", "verbose", "printshellcmds", "debug_dag", "show_failed_logs", "touch"]
DETAILED += ["logger"]
#: A failed stage's own message ends the run, and says more than these.
NEEDLESS = (
    "Assuming unrestricted",
    "RuleException:\nCalledProcessError",
    "Exiting because a job",
    "WorkflowError:\nAt least one job",
)


def main(arguments: list[str]) -> NoReturn:
    try:
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            parser, options = snakemake.cli.parse_args(arguments)
    except (Exception, SystemExit):  # A fault, or --help: Snakemake answers it below.
        options = None
    if not options or options.quiet is not None or any(map(vars(options).get, DETAILED)):
        sys.exit(snakemake.cli.main(arguments))
    LoggerPluginRegistry().register_plugin(PLUGIN, sys.modules[__name__])
    options.logger = [PLUGIN]
    sys.exit(0 if snakemake.cli.args_to_api(options, parser) else 1)


class LogHandler(LogHandlerBase):
    """A logger plugin. On a terminal the bar moves; in a file, it takes a line at each tenth."""

    writes_to_stream = True
    writes_to_file = has_filter = has_formatter = needs_rulegraph = False
    is_running = False
    bar: Any = None

    def emit(self, record: logging.LogRecord) -> None:
        try:
            self._show(record)
        except Exception:  # Such as a closed pipe. It would end the thread that the run waits for.
            self.handleError(record)

    def _show(self, record: logging.LogRecord) -> None:
        fields = vars(record)
        event = fields.get("event")
        self.is_running |= event == LogEvent.WORKFLOW_STARTED
        if event == LogEvent.RUN_INFO and "stats" in fields:
            self._start(fields["stats"]["total"])
        elif event == LogEvent.PROGRESS and self.bar:
            self._advance(fields["done"])
        elif event == LogEvent.JOB_ERROR:
            logs = " and ".join(fields["log"])
            tqdm.write(f"The {fields['rule_name']} job failed. See {logs}.", sys.stderr)
        elif self._is_worth_saying(record):
            tqdm.write(self.format(record), sys.stderr)
        elif record.levelno >= logging.ERROR and str(record.msg).startswith("Exiting") and self.bar:
            self.bar.close()

    def _is_worth_saying(self, record: logging.LogRecord) -> bool:
        text = str(record.msg)
        is_routine = self.is_running and record.levelno < logging.WARNING
        return text.startswith("Nothing to be done") or not (
            is_routine or text in ("", "None") or text.startswith(NEEDLESS)
        )

    def _start(self, jobs: int) -> None:
        shown = sys.stderr if sys.stderr.isatty() else io.StringIO()
        self.bar = tqdm(
            total=jobs, file=shown, bar_format=BAR, leave=False, mininterval=0, miniters=1
        )

    def _advance(self, done: int) -> None:
        passed_a_tenth = 10 * done // self.bar.total > 10 * self.bar.n // self.bar.total
        self.bar.update(done - self.bar.n)
        if passed_a_tenth and not sys.stderr.isatty():
            print(self.bar, file=sys.stderr)
        if done >= self.bar.total:
            self.bar.close()
