"""The few conditions that say most about when an option is taken."""

from collections.abc import Iterable

from underform.grammar.inflection.changes import STAYS
from underform.grammar.inflection.facts import facts, kind_of
from underform.grammar.inflection.parts import Option, Weight
from underform.grammar.text.inflection import notation

#: The kinds of fact that a lemma shows by itself, before any choice is made.
SHAPE = {"ending", "beginning", "root-end", "end-shape", "start-shape", "syllables"}
SHAPE |= {"last-vowel", "first-vowel"}
#: Those that say what an affix means.
GRAMMATICAL = {"feature", "cell", "class"}
#: The options that leave a word as it was: an empty slot, no letters lost, and no change.
NOTHING_DONE = ("", "0", STAYS)
#: A condition is called reliable if the option was taken this often where it held.
RELIABLE = 0.7
#: No more are sought once their hits add up to this share of its words.
COVERED = 0.9


def words_with(option: Option) -> int:
    return sum(weight.hits for weight in option.weights if not weight.conditions)


def kinds_in(weight: Weight) -> set[str]:
    return set(map(kind_of, weight.conditions))


def is_reliable(weight: Weight) -> bool:
    return weight.hits >= RELIABLE * weight.scope


def uses(option: Option, most: int) -> list[Weight]:
    """By its features, if those account for most of its words. Otherwise by whatever tells most."""
    by_meaning = (w for w in option.weights if kinds_in(w) <= GRAMMATICAL and is_reliable(w))
    found = telling(by_meaning, most + 1, words := words_with(option))
    is_enough = sum(weight.hits for weight in found) >= RELIABLE * words
    return found if found and is_enough else telling(option.weights, most, words)


def telling(weights: Iterable[Weight], most: int, words: int) -> list[Weight]:
    """Those that cover most of an option's `words` with fewest exceptions, until all are covered.

    >>> wide, narrow = Weight(("feature=PL",), 1, 9, 30), Weight(("feature=FEM",), 1, 8, 8)
    >>> again = Weight(("feature=FEM", "ending=e"), 2, 6, 6)
    >>> telling([wide, again, narrow], 3, words=12) == [narrow, wide]
    True
    """
    speaking = (w for w in weights if w.conditions and w.value > 0 and w.hits >= min(words, 2))
    found = list[Weight]()
    for weight in sorted(speaking, key=_rank):
        if not any(_repeats(weight, earlier) for earlier in found):
            found.append(weight)
        if len(found) == most or 0 < COVERED * words <= sum(taken.hits for taken in found):
            break
    return found


def _rank(weight: Weight) -> tuple[float, int, float]:
    return -(weight.hits**2) / (weight.scope + 1), len(weight.conditions), -weight.value


def _repeats(weight: Weight, earlier: Weight) -> bool:
    """Whether it is about the same words, as far as the conditions and the counts can tell."""
    same_counts = weight.scope and (weight.hits, weight.scope) == (earlier.hits, earlier.scope)
    one, other = _spelled_out(weight), _spelled_out(earlier)
    return bool(same_counts) or one >= other or one <= other


def _spelled_out(weight: Weight) -> set[str]:
    """A cell is its features."""
    cells = (fact.removeprefix("cell=") for fact in weight.conditions if fact.startswith("cell="))
    features = facts("feature", (feature for cell in cells for feature in cell.split(";")))
    return {*features, *(fact for fact in weight.conditions if not fact.startswith("cell="))}


def with_evidence(said: str, weight: Weight) -> str:
    return said + f" ({weight.hits}/{weight.scope})" * bool(weight.scope)


def listed(weights: Iterable[Weight]) -> str:
    return "; ".join(with_evidence(notation.conditions(weight), weight) for weight in weights)
