"""Lemmas of several words, or with a particle: which part inflects, and where the rest goes.

>>> Frame(FIRST, INSIDE).around("antaa ilmi", "", ("olen ", "antanut", ""))
'olen antanut ilmi'
>>> Frame(MOVES).around("absagen", "ab", ("", "sagt", ""))
'sagt ab'
"""

from collections.abc import Iterable
from typing import NamedTuple

from underform.grammar.inflection.facts import bundle_facts, facts
from underform.grammar.inflection.parts import Bundle

#: The options of `head`: which word of several inflects.
FIRST, LAST, EACH = "first", "last", "each"
#: Of `place`: whether an auxiliary stands between that word and the others, or beyond them.
INSIDE, OUTSIDE = "inside", "outside"
#: Of `particle`: it is no particle; it stands before any prefix; it follows as a word.
WHOLE, LEADS, MOVES = "whole", "leads", "moves"
#: What is left of a lemma without its particle has at least this many letters.
SHORTEST_BASE = 3


class Frame(NamedTuple):
    role: str = WHOLE
    place: str = OUTSIDE

    def heads(self, lemma: str, particle: str) -> list[str]:
        """The parts of the lemma that inflect."""
        words = lemma.split(" ")
        by_role = {FIRST: words[:1], LAST: words[-1:], EACH: words, WHOLE: [lemma]}
        return by_role.get(self.role, [lemma[len(particle) :]])

    def around(self, lemma: str, particle: str, *inflected: tuple[str, str, str]) -> str:
        """Each inflected head comes as the words before it, itself, and the words after it."""
        (before, word, after), words = inflected[0], lemma.split(" ")
        inside = self.place == INSIDE
        if self.role == FIRST:
            rest = "".join(f" {word}" for word in words[1:])
            return before + word + (after + rest if inside else rest + after)
        if self.role == LAST:
            rest = "".join(f"{word} " for word in words[:-1])
            return (rest + before if inside else before + rest) + word + after
        if self.role == LEADS:
            return before + particle + word + after
        return " ".join([*map("".join, inflected), *[particle] * (self.role == MOVES)])


def particle_of(lemma: str, particles: Iterable[str]) -> str:
    """
    >>> particle_of("herausgeben", ["her", "heraus"]), particle_of("hero", ["her"])
    ('heraus', '')
    """
    fitting = (p for p in particles if lemma.startswith(p) and len(lemma) >= len(p) + SHORTEST_BASE)
    return "" if " " in lemma else max(fitting, key=len, default="")


def frame_facts(lemma: str, bundle: Bundle, particle: str) -> set[str]:
    found = {*bundle_facts(bundle), f"lexeme={lemma}"}
    if particle:
        return found | {*facts("particle", (lemma[: len(particle) + n] for n in range(3)))}
    for kind, word in [("first-word", lemma.split(" ")[0]), ("last-word", lemma.split(" ")[-1])]:
        found.update(facts(kind, [word, *(f"…{word[-n:]}" for n in (1, 2, 3))]))
    return found


def readings(lemma: str, form: str, particle: str) -> list[tuple[Frame, list[str]]]:
    """Each frame that the form may have, and what its heads would then have become.

    >>> readings("antaa ilmi", "en anna ilmi", "")
    [(Frame(role='first', place='inside'), ['en anna'])]
    """
    if " " in lemma:
        return _phrase_readings(lemma.split(" "), form)
    *before, last = form.split(" ")
    if particle and before and last == particle:
        return [(Frame(MOVES), [" ".join(before)])]
    whole = [(Frame(), [form])]
    if particle and last.startswith(particle) and last != particle:
        return [(Frame(LEADS), [" ".join([*before, last[len(particle) :]])]), *whole]
    return whole


def _phrase_readings(words: list[str], form: str) -> list[tuple[Frame, list[str]]]:
    found = []
    before, rest, after = f" {form}".partition(f" {' '.join(words[:-1])} ")
    if rest:
        found.append((Frame(LAST, OUTSIDE if before else INSIDE), [f"{before} {after}"[1:]]))
    before, rest, after = f"{form} ".rpartition(f" {' '.join(words[1:])} ")
    if rest:
        found.append((Frame(FIRST, OUTSIDE if after else INSIDE), [f"{before} {after}"[:-1]]))
    if not found and len(words) == form.count(" ") + 1:
        found.append((Frame(EACH), form.split(" ")))
    return found
