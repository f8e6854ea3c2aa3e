"""Running another program over a list of words, so that its hang or crash is ours to report."""

import os
import selectors
import subprocess
from collections.abc import Generator, Sequence
from contextlib import suppress
from tempfile import TemporaryFile
from typing import IO

import psutil

from underform.errors import UserError


class HangError(UserError):
    pass


def output_of(
    command: Sequence[str], lines: list[str], seconds: float
) -> Generator[bytes, None, None]:
    """Yield what the program prints for `lines`, as it comes. Closing the generator ends it."""
    # Files, not pipes: a program that waits for the end of its input, or that has much to say
    # on standard error, would block on a pipe.
    with TemporaryFile() as stdin, TemporaryFile() as stderr:
        stdin.write("".join(f"{line}\n" for line in lines).encode())
        stdin.seek(0)
        with subprocess.Popen(command, stdin=stdin, stdout=subprocess.PIPE, stderr=stderr) as child:
            try:
                yield from _read(child, seconds)
            except subprocess.TimeoutExpired:
                raise HangError(
                    f"{command[0]} printed nothing for {seconds:g} s, and was stopped. "
                    "If it is only slow, raise the analyser's `timeout`."
                ) from None
            finally:
                _end(child)
        if child.returncode:
            raise UserError(f"{command[0]} failed with status {child.returncode}. {_last(stderr)}")


def _read(child: "subprocess.Popen[bytes]", seconds: float) -> Generator[bytes, None, None]:
    assert child.stdout
    with selectors.DefaultSelector() as selector:
        selector.register(child.stdout, selectors.EVENT_READ)
        while selector.select(seconds):
            if not (data := os.read(child.stdout.fileno(), 2**20)):
                child.wait(seconds)
                return
            yield data
    raise subprocess.TimeoutExpired(child.args, seconds)


def _end(child: "subprocess.Popen[bytes]") -> None:
    """A script's own children would outlive it."""
    if child.poll() is None:
        family = psutil.Process(child.pid)
        for process in [family, *family.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                process.kill()


def _last(stderr: IO[bytes]) -> str:
    stderr.seek(max(0, stderr.seek(0, os.SEEK_END) - 300))
    said = stderr.read().decode(errors="replace").strip().splitlines()
    return f"It said: {said[-1]}" if said else "It gave no reason: try it by hand on a few words."
