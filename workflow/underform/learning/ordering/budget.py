"""How much a search may still do. It never looks at a clock."""

from dataclasses import dataclass

from underform.learning.ordering import bounds


@dataclass
class Budget:
    """Counted in steps, each about the work of putting one word through one rule.

    >>> budget = Budget(left=1000)
    >>> budget.spend(words=100)
    >>> budget.left, bool(budget)
    (500, True)
    """

    left: float

    def spend(self, words: int, times: float = 1) -> None:
        """`times` is how long this kind of work was measured to take, beside applying a rule."""
        self.left -= (bounds.BATCH + words) * times

    def __bool__(self) -> bool:
        return self.left > 0
