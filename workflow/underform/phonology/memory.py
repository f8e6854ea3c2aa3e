"""Keeping what has been worked out from a feature table.

The checkpoints of a learning curve share their tables, and ask the same things of them.
"""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

Table = TypeVar("Table")
Result = TypeVar("Result")
Rest = ParamSpec("Rest")

KEPT = 256


class _ThisVery:
    """A key for one object. To compare two tables row by row would cost what was to be saved."""

    def __init__(self, table: Any) -> None:
        self.table = table

    def __hash__(self) -> int:
        return id(self.table)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ThisVery) and other.table is self.table


def remembered(
    work: Callable[Concatenate[Table, Rest], Result],
) -> Callable[Concatenate[Table, Rest], Result]:
    """`functools.lru_cache`, for a function whose first argument is a feature table.

    >>> letters = remembered(lambda table, count: sorted(table)[:count])
    >>> table = {"p": "-", "b": "+"}
    >>> letters(table, 1) is letters(table, 1), letters(table, 1) is letters({**table}, 1)
    (True, False)
    """

    cached: Callable[..., Result] = lru_cache(maxsize=KEPT)(
        lambda key, *rest, **named: work(key.table, *rest, **named)
    )

    @wraps(work, updated=())
    def recalling(table: Table, /, *rest: Rest.args, **named: Rest.kwargs) -> Result:
        return cached(_ThisVery(table), *rest, **named)

    return recalling
