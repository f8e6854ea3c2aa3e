"""The options of each choice: those that the analysed words took."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from underform.grammar.inflection.changes import STAYS, is_substitution
from underform.grammar.inflection.letters import Shapes
from underform.grammar.inflection.parts import (
    BEGINNING,
    CHANGE,
    ENDING,
    Bundle,
    Option,
    Weight,
    template_of,
)
from underform.grammar.inflection.slots import PREFIX, SUFFIX, Slot, side_of
from underform.grammar.inflection.word import Word, loss_of
from underform.learning.inflection import costs
from underform.learning.inflection.analysis import Segmented
from underform.learning.inflection.meanings import affix_options


def steps_of(analysis: Segmented, word: Word) -> Iterator[tuple[str, str]]:
    """Each choice that the word makes, and its option.

    >>> gesät = Segmented("säen", ("V",), ("ge",), ("t",), 0, ("stays", "stays"), ())
    >>> [option for _, option in steps_of(gesät, Word("säen", ("V",), "en", None, Shapes("ae")))]
    ['t', 'class', 'ge', '0', 'stays', 'stays']
    """
    yield from _filled_slots(SUFFIX, analysis.suffixes, word.bundle)
    yield ENDING, loss_of(len(analysis.lost), word)
    yield from _filled_slots(PREFIX, analysis.prefixes, word.bundle)
    yield BEGINNING, str(analysis.start)
    yield from ((CHANGE, change) for change in reversed(analysis.changes))
    yield from analysis.sounds


def _filled_slots(side: str, affixes: tuple[str, ...], bundle: Bundle) -> list[tuple[str, str]]:
    words = template_of(bundle)
    return [(Slot(side, n, words).name, affix) for n, affix in enumerate(affixes, 1)][::-1]


def heard_options(
    shapes: Shapes, words: Sequence[Segmented], asked: Sequence[Word]
) -> dict[str, tuple[Option, ...]]:
    """Those of each choice that were heard, the commonest first."""
    heard = defaultdict[str, list[tuple[str, Bundle]]](list)
    targets = defaultdict[str, set[str]](set)
    for analysis, word in zip(words, asked, strict=True):
        for choice, option in steps_of(analysis, word):
            heard[choice].append((option, word.bundle))
        for change, letter in analysis.changes_by_letter():
            if change != STAYS and not is_substitution(change):
                targets[change].add(shapes.of(letter))

    def plain(choice: str, uses: list[tuple[str, Bundle]]) -> tuple[Option, ...]:
        names = [name for name, _ in Counter(option for option, _ in uses).most_common()]
        if choice != CHANGE:
            return tuple(map(Option, names))
        return tuple(_stem_change(name, targets[name]) for name in names)

    return {
        choice: affix_options(uses) if side_of(choice) else plain(choice, uses)
        for choice, uses in heard.items()
    }


def _stem_change(name: str, targets: set[str]) -> Option:
    """A lexeme that was heard with a change is likely to have it again.

    That is given beforehand, since few lexemes are heard twice with any one change.
    """
    given = () if name == STAYS else (Weight((f"heard={name}",), costs.HEARD_CHANGE),)
    return Option(name, given, targets="".join(sorted(targets)))
