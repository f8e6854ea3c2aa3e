"""What the user is told: errors that are a message and not a traceback, and warnings."""

import sys
from os import PathLike


class UserError(Exception):
    """A fault that the user can mend. The message says what is wrong and what to do about it."""

    def __init__(
        self, message: str, path: str | PathLike[str] | None = None, line: int | None = None
    ) -> None:
        place = [str(path)] if path else []
        if line:
            place.append(f"line {line}")
        super().__init__(f"{', '.join(place)}: {message}" if place else message)


def warn(message: str) -> None:
    print(f"Warning: {message}", file=sys.stderr)
