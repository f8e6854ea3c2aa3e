"""The few conditions that say most about when an option is taken."""

from collections.abc import Iterable

from underform.grammar.inflection.parts import Option, Weight
from underform.grammar.text.inflection import notation

#: The kinds of fact that a lemma shows by itself, before any choice is made.
SHAPE = {"ending", "beginning", "root-end", "end-shape", "start-shape", "syllables"}
SHAPE |= {"last-vowel", "first-vowel"}
#: Those that say what an affix means.
GRAMMATICAL = {"feature", "cell", "class"}
#: A condition is called reliable if the option was taken this often where it held.
RELIABLE = 0.7


def words_with(option: Option) -> int:
    return sum(weight.hits for weight in option.weights if not weight.conditions)


def kinds_in(weight: Weight) -> set[str]:
    return {fact.partition("=")[0] for fact in weight.conditions}


def is_reliable(weight: Weight) -> bool:
    return weight.hits >= RELIABLE * weight.scope


def uses(option: Option, most: int) -> list[Weight]:
    """By its features, if those account for most of its words. Otherwise by whatever tells most."""
    by_meaning = (w for w in option.weights if kinds_in(w) <= GRAMMATICAL and is_reliable(w))
    found = telling(by_meaning, most + 1)
    is_enough = sum(weight.hits for weight in found) >= RELIABLE * words_with(option)
    return found if found and is_enough else telling(option.weights, most)


def telling(weights: Iterable[Weight], most: int) -> list[Weight]:
    """Those that cover most words with fewest exceptions.

    None only repeats an earlier one, and none but the first rests on one word.

    >>> wide, narrow = Weight(("feature=PL",), 1, 9, 30), Weight(("feature=FEM",), 1, 8, 8)
    >>> again = Weight(("feature=FEM", "ending=e"), 2, 6, 6)
    >>> telling([wide, again, narrow], 3) == [narrow, wide]
    True
    """
    found = list[Weight]()
    for weight in sorted((w for w in weights if w.conditions and w.value > 0), key=_rank):
        if not any(_adds_nothing(weight, earlier) for earlier in found):
            found.append(weight)
            if len(found) == most:
                break
    return found


def _rank(weight: Weight) -> tuple[float, int, float]:
    return -(weight.hits**2) / (weight.scope + 1), len(weight.conditions), -weight.value


def _adds_nothing(weight: Weight, earlier: Weight) -> bool:
    one, other = set(weight.conditions), set(earlier.conditions)
    same_words = weight.scope and (weight.hits, weight.scope) == (earlier.hits, earlier.scope)
    return weight.hits == 1 or bool(same_words) or one > other or one < other


def with_evidence(said: str, weight: Weight) -> str:
    return said + f" ({weight.hits}/{weight.scope})" * bool(weight.scope)


def listed(weights: Iterable[Weight]) -> str:
    return "; ".join(with_evidence(notation.conditions(weight), weight) for weight in weights)
