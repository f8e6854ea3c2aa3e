"""The ways in which one word's stem may end, and what each of them claims to have happened.

Turkish kitabı may be kitab-ı, with a change of p to b, or kita-bı, with a loss of p. Each way is as
likely as the other lemmas that end alike make its loss and its changes.
"""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from underform.grammar.inflection.letters import Shapes, is_modifier
from underform.grammar.inflection.parts import part_of_speech
from underform.learning.inflection import costs
from underform.learning.inflection.groups import best_of_each
from underform.learning.inflection.stems import Stem, Uncut
from underform.phonology.arrays import Floats, Ints


class Event(NamedTuple):
    """The loss of the lemma's last letters, or a change in one letter."""

    #: Where it happens, described in several ways: by the letter, by the rest of the lemma, …
    contexts: tuple[str, ...]
    #: The letters lost; or what the letter becomes, with _ for itself.
    outcome: str
    #: What it costs if no other word shows it.
    if_new: float


class Way(NamedTuple):
    stem: Stem
    events: list[Event]
    #: What it costs however often it is heard.
    bias: float

    def seen(self) -> set[tuple[str, str]]:
        return {(context, event.outcome) for event in self.events for context in event.contexts}


class StemEnds:
    """All the ways of all the words in one row, with counts of the events in those last chosen.

    Two other words bear out that p becomes b, and none that the t before it goes:

    >>> def word(lemma, form, *stems):
    ...     return Uncut(lemma, form, ("N",), [Stem(0, 0, tuple(stem)) for stem in stems])
    >>> others = [word("dolap", "dolabı", "dolab"), word("kasap", "kasabı", "kasab")]
    >>> ends = StemEnds([word("kitap", "kitabı", "ki", "kitab"), *others], Shapes("aiıo"))
    >>> ["".join(ends.ways[way].stem.letters) for way in ends.choose(ends.chances())]
    ['kitab', 'dolab', 'kasab']
    """

    def __init__(self, words: Sequence[Uncut], shapes: Shapes) -> None:
        self._ways = [_ways_of(word, shapes) for word in words]
        self.ways = [way for ways in self._ways for way in ways]
        #: By way.
        self.word: Ints = np.arange(len(words)).repeat([len(ways) for ways in self._ways])
        limits = [way.stem.limit for way in self.ways]
        self.letters_after: Ints = np.array([len(word.form) for word in words])[self.word] - limits
        self._scopes = Counter(
            context for word in words for at in _sites(word) for context in _contexts(word, at)
        )
        self._count([{pair for way in ways for pair in way.seen()} for ways in self._ways])

    def chances(self) -> Floats:
        """Of each way, by the other words alone."""
        found = []
        for word, ways in enumerate(self._ways):
            cost_of = cache(partial(self._cost, word))
            found += [sum(map(cost_of, way.events)) + way.bias for way in ways]
        return np.array([math.exp(-cost) for cost in found])

    def choose(self, scores: Floats) -> Ints:
        """Count each word's best way from now on, and give its number."""
        badness = -np.log(scores + 1e-300).round(
            5
        )  # Rounded, so that all machines break ties alike.
        chosen = best_of_each(self.word, badness)
        self._count([self.ways[way].seen() for way in chosen])
        return chosen

    def _count(self, seen: list[set[tuple[str, str]]]) -> None:
        self._seen, self._used = seen, Counter(pair for pairs in seen for pair in pairs)

    def _cost(self, word: int, event: Event) -> float:
        """In the context where the event is likeliest."""
        share = 0.0
        for context in event.contexts:
            pair = context, event.outcome
            hits = self._used[pair] - (pair in self._seen[word])
            share = max(share, hits / (self._scopes[context] + 1))
        return min(event.if_new, -math.log(share)) if share else event.if_new


def _sites(word: Uncut) -> range:
    """The letters whose fate is in question, and the end of the lemma."""
    first = max(word.stems[0].start, min(stem.end for stem in word.stems) - 1)
    return range(first, len(word.lemma) + 1)


def _contexts(word: Uncut, at: int) -> tuple[str, ...]:
    """Those of a change in this letter; or, past the last letter, those of a loss."""
    if at < len(word.lemma):
        return word.lemma[at], f"{word.lemma[at:]}#", f"{len(word.lemma) - at} from the end"
    return tuple(f"{part_of_speech(word.bundle)} {n} {word.lemma[-n:]}" for n in (1, 2, 3))


def _ways_of(word: Uncut, shapes: Shapes) -> list[Way]:
    lemma, ways, sites = word.lemma, [], _sites(word)
    at_end = _contexts(word, len(lemma))
    for stem in word.stems:
        lost = lemma[stem.end :]
        events = [Event(at_end, lost, costs.NEW_LOSS + costs.NEW_LOSS_LETTER * len(lost))]
        given_up = max(0, word.stems[0].end - stem.end)
        bias = costs.LOST_LETTER * len(lost) + word.reluctance * given_up
        for at in range(sites.start, stem.end):
            if (new := stem.letters[at - stem.start]) != lemma[at]:
                events.append(_change(word, at, new))
                bias += _bias(lemma[at], new, at == stem.end - 1, shapes)
        ways.append(Way(stem, events, bias))
    return ways


def _change(word: Uncut, at: int, new: str) -> Event:
    old = word.lemma[at]
    if_new = costs.NEW_CHANGE + costs.NEW_CHANGE_LETTER * (_sounds(new) - (old in new))
    return Event(_contexts(word, at), new.replace(old, "_", 1), if_new)


def _bias(old: str, new: str, is_final: bool, shapes: Shapes) -> float:
    """Against a change that would more naturally be the start of an affix."""
    if new == old * 2 and not shapes.is_vowel(old):  # English stopped has no suffix -p.
        return 0
    is_final &= not is_modifier(new[-1:] or old)  # No affix begins with a sign of length.
    swapped = bool(new) and shapes.is_vowel(new[0]) != shapes.is_vowel(old)
    at_end = costs.FINAL_VOWEL if shapes.is_vowel(old) or swapped else costs.FINAL_CONSONANT
    return costs.ADDED_LETTER * _sounds(new[1:]) + at_end * is_final


def _sounds(letters: str) -> int:
    """A sign of length, or an accent, is part of the sound before it."""
    return sum(not is_modifier(letter) for letter in letters)
