"""Stem changes and archiphonemes as variable rules, A → B / C _ D, from their main weights."""

from collections import defaultdict
from collections.abc import Iterator

from underform.answering.inflection.conditions import (
    is_reliable,
    telling,
    with_evidence,
    words_with,
)
from underform.grammar.inflection.changes import ARROW, changed
from underform.grammar.inflection.facts import EDGE, kind_of, value_of
from underform.grammar.inflection.parts import CHANGE, Option, Weight
from underform.grammar.text.inflection import notation
from underform.grammar.text.inflection.notation import atom
from underform.grammar.text.quoting import listing

#: How each kind of fact is written before the blank, or after it.
_BEFORE = {"left": "{}", "left-type": "{}", "vowel": "{} C*", "harmonic": "{} …", "harmony": "{} …"}
_AFTER = {"next": "{}", "next-shape": "{}", "right": "{}", "rest": "{}", "suffix": "+ {}"}
#: Suffixes may follow it, as they cannot follow #.
LEMMA_END = "]"


def sound_rule(name: str, sound: Option) -> Iterator[str]:
    """The triggers of the kind that covers most words, as one class.

    >>> weights = Weight(("vowel=o",), 3, 12, 12), Weight(("vowel=u",), 3, 14, 15)
    >>> [*sound_rule("I", Option("u", weights))]
    ['I → u / {o, u} C* _ (26/27)']
    """
    triggers = defaultdict[str, list[Weight]](list)
    for weight in sound.weights:
        if len(weight.conditions) == 1 and weight.value > 0 and is_reliable(weight):
            triggers[kind_of(weight.conditions[0])].append(weight)
    triggers["left"] = [w for w in triggers["left"] if len(value_of(w.conditions[0])) == 1]
    kind = max(_BEFORE, key=lambda kind: sum(weight.hits for weight in triggers[kind]))
    change = notation.option(name, sound.name)
    if not (weights := triggers[kind]):
        yield from (
            _conditioned(change, weight) for weight in telling(sound.weights, 1, words_with(sound))
        )
        return
    letters = sorted(map(atom, "".join(value_of(w.conditions[0]) for w in weights)))
    total = Weight((), 0, sum(w.hits for w in weights), sum(w.scope for w in weights))
    yield with_evidence(f"{change} / {_BEFORE[kind].format(listing(letters))} _", total)


def change_rule(change: Option, weight: Weight) -> str:
    """
    >>> change_rule(Option("drops"), Weight(("letter=t", "left=t", "feature=GEN"), 2, 8, 9))
    't → ∅ / t _  if GEN (8/9)'
    """
    named = (value_of(fact) for fact in weight.conditions if kind_of(fact) == "letter")
    if not (letter := next(named, "")):
        return _conditioned(notation.option(CHANGE, change.name), weight)
    rest = tuple(fact for fact in weight.conditions if fact != f"letter={letter}")
    new = changed(change.name, letter) or "∅"
    return _conditioned(
        f"{atom(letter)} {ARROW} {atom(new)}", Weight(rest, 0, weight.hits, weight.scope)
    )


def _conditioned(change: str, weight: Weight) -> str:
    """What is no neighbour stays a condition."""
    before, after, others = "", "", list[str]()
    for fact in weight.conditions:
        kind, _, value = fact.partition("=")
        if kind in _BEFORE and not before and value != "same":
            before = _BEFORE[kind].format(listing(value) if kind == "harmony" else atom(value))
        elif kind in _AFTER and not after:
            letters = value.replace(EDGE, LEMMA_END) if kind in ("right", "rest") else value
            after = _AFTER[kind].format(atom(letters))
        else:
            others.append(notation.fact(fact))
    environment = f" / {f'{before} _ {after}'.strip()}" * bool(before or after)
    return with_evidence(change + environment + f"  if {', '.join(others)}" * bool(others), weight)
