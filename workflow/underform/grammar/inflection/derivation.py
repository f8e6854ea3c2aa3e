"""The order of a word's choices: what is asked next, and what each answer does.

The choices go from the word's edges inwards, so that each knows what stands beyond it: the slots
for suffixes, the ending that the lemma loses, the slots for prefixes, the beginning that it loses,
then each letter of the stem from the right. Last, from the left, any archiphoneme that has
exceptions is either spelled out or left to the rules.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from underform.grammar.inflection import facts as ask
from underform.grammar.inflection.changes import STAYS, changed
from underform.grammar.inflection.copies import COPIES, filled
from underform.grammar.inflection.facts import EDGE, Word
from underform.grammar.inflection.letters import Shapes
from underform.grammar.inflection.parts import (
    BEGINNING,
    CHANGE,
    ENDING,
    Bundle,
    Inflection,
    class_ending,
    part_of_speech,
    template_of,
)
from underform.grammar.inflection.slots import NOMINALS, PREFIX, SUFFIX, VERBS, inwards, side_of

DONE = ""
#: The option of `ending` that leaves the root. The others are numbers of letters.
CLASS_ENDING = "class"


class Draft(NamedTuple):
    """A word as far as it has been derived."""

    #: The choice that comes next.
    choice: str
    #: Both from the word's edge inwards.
    suffixes: tuple[str, ...] = ()
    prefixes: tuple[str, ...] = ()
    #: The stem is made from the lemma's letters from `start` up to `end`.
    start: int = 0
    end: int = 0
    #: The letters from `at` on are settled, as `stem`.
    at: int = 0
    stem: str = ""
    last_change: str = EDGE
    #: What has been chosen for the archiphonemes. One that is left to the rules stays itself.
    sounds: str = ""


class Morphs(NamedTuple):
    prefixes: tuple[str, ...]
    stem: str
    suffixes: tuple[str, ...]

    def words(self) -> tuple[str, str, str]:
        """The words before the one that holds the stem, that one, and those after it."""
        before, space, prefix = "".join(self.prefixes).rpartition(" ")
        suffix, gap, after = "".join(self.suffixes).partition(" ")
        return before + space, prefix + self.stem + suffix, gap + after

    def __str__(self) -> str:
        return "-".join([*self.prefixes, self.stem, *self.suffixes])


class Path(NamedTuple):
    """One derivation of one word."""

    word: Word
    #: Each choice, and the option taken.
    steps: tuple[tuple[str, str], ...]
    #: As the rules get them.
    morphs: Morphs
    draft: Draft


class Deriver:
    """The learner and the search both go through this, so that they ask the same questions."""

    def __init__(self, inflection: Inflection) -> None:
        self.inflection = inflection
        self.shapes = shapes = Shapes(
            inflection.vowels, inflection.archiphonemes, inflection.harmony
        )
        self._harmonic = "".join(inflection.archiphonemes.values())
        self._endings = {(class_.part, class_.ending) for class_ in inflection.classes}
        self._orders = {words: _order(inflection, words) for words in (VERBS, NOMINALS)}
        self._affixes = lru_cache(2**15)(self._affix_facts)
        self._following = lru_cache(2**14)(lambda letters: ask.following_facts(letters, shapes))
        self._names = {
            name: [o.name for o in options] for name, options in inflection.choices.items()
        }
        self._sounded = lru_cache(2**14)(self._with_sounds)
        self._chosen = inflection.chosen_archiphonemes()
        self._sites = lru_cache(2**14)(self._sites_in)
        self._has_copies = any(c in affix.name for _, affix in inflection.affixes() for c in COPIES)
        self._is_bare = lru_cache(2**12)(self._says_nothing)
        self._changes = cache(self._changes_open_to)

    def word(self, lemma: str, bundle: Bundle, marks: Iterable[str] | None) -> Word:
        ending = class_ending(lemma, part_of_speech(bundle), self._endings)
        return Word(lemma, bundle, ending, marks, self.shapes)

    def _says_nothing(self, bundle: Bundle) -> bool:
        """Whether its features, but for its part of speech, are there and were never heard."""
        inflectional = set(bundle) - {part_of_speech(bundle)}
        return bool(inflectional) and inflectional.isdisjoint(self.inflection.features)

    def start(self, word: Word) -> Draft:
        whole = len(word.lemma)
        if self._is_bare(word.bundle):
            return Draft(DONE, end=whole, at=whole)
        return Draft(self._orders[template_of(word.bundle)][""], end=whole, at=whole)

    def facts(self, word: Word, draft: Draft) -> set[str]:
        if draft.choice in self._chosen:
            at, _ = self._sites(draft.suffixes)[len(draft.sounds)]
            before, _ = self.parted(word, draft)
            preceding = ask.preceding_facts(before, self._harmonic, self.shapes)
            outer = self._affixes(draft.prefixes, draft.suffixes[: len(draft.suffixes) - at])
            return {*word.identity, *preceding, *outer}
        found = self._affixes(draft.prefixes, draft.suffixes)
        if draft.choice == CHANGE:
            return found.union(
                word.site(draft.at - 1),
                self._following(draft.stem + "".join(draft.suffixes[::-1])),
                (f"lost={word.lemma[draft.end :] or EDGE}", f"changed={draft.last_change}"),
                ["stem-final=yes" if draft.at == draft.end else "stem-final=no"],
            )
        return word.outline | found

    def _affix_facts(self, prefixes: tuple[str, ...], suffixes: tuple[str, ...]) -> set[str]:
        sides = (PREFIX, prefixes), (SUFFIX, suffixes)
        return {fact for side in sides for fact in ask.affix_facts(*side, self.shapes)}

    def options(self, word: Word, draft: Draft) -> Sequence[str]:
        """Those that are open here. A grammar that lacks a choice has the one that does nothing."""
        if draft.choice == CHANGE:
            return self._changes(word.lemma[draft.at - 1])
        names = self._names.get(draft.choice, [])
        if draft.choice == ENDING:
            return [name for name in names if _lost(name, word) is not None] or [loss_of(0, word)]
        if draft.choice == BEGINNING:
            return [name for name in names if int(name) <= draft.end] or ["0"]
        return names or list(self.inflection.archiphonemes[draft.choice])

    def _changes_open_to(self, letter: str) -> list[str]:
        options, kind = self.inflection.choices.get(CHANGE, ()), self.shapes.of(letter)
        fitting = (o.name for o in options if not o.targets or kind in o.targets)
        return [change for change in fitting if changed(change, letter) is not None] or [STAYS]

    def after(self, word: Word, draft: Draft, option: str) -> Draft:
        choice, suffixes, prefixes, start, end, at, stem, last, sounds = draft
        if (side := side_of(choice)) == SUFFIX:
            suffixes = (*suffixes, option) if option else suffixes
        elif side == PREFIX:
            prefixes = (*prefixes, option) if option else prefixes
        elif choice == ENDING:
            end = at = len(word.lemma) - (_lost(option, word) or 0)
        elif choice == BEGINNING:
            start = int(option)
        elif choice == CHANGE:
            at, stem = at - 1, (changed(option, word.lemma[at - 1]) or "") + stem
            last = last if option == STAYS else option
        else:
            sounds += option
        following = self._orders[template_of(word.bundle)].get(choice) or (
            CHANGE if at > start else self._next_archiphoneme(suffixes, sounds)
        )
        return Draft(following, suffixes, prefixes, start, end, at, stem, last, sounds)

    def _next_archiphoneme(self, suffixes: tuple[str, ...], sounds: str) -> str:
        for number, at in self._sites(suffixes)[len(sounds) :]:
            return suffixes[::-1][number][at]
        return DONE

    def _sites_in(self, suffixes: tuple[str, ...]) -> list[tuple[int, int]]:
        """Where a sound is chosen: in which suffix from the stem, and at which of its letters."""
        numbered = enumerate(reversed(suffixes))
        return [
            (n, at) for n, suffix in numbered for at, c in enumerate(suffix) if c in self._chosen
        ]

    def parted(self, word: Word, draft: Draft) -> tuple[str, str]:
        """The word before the archiphoneme that is being chosen, and from that on."""
        number, at = self._sites(draft.suffixes)[len(draft.sounds)]
        suffixes = self._sounded(draft.suffixes, draft.sounds)
        rest = filled("".join(suffixes[number:])[at:], word.root, self.shapes)
        return "".join(self.morphs(word, draft).words()).removesuffix(rest), rest

    def morphs(self, word: Word, draft: Draft) -> Morphs:
        """As they stand: the letters that are not yet settled are the lemma's."""
        prefixes, suffixes = draft.prefixes, self._sounded(draft.suffixes, draft.sounds)
        if self._has_copies:
            prefixes, suffixes = (
                tuple(filled(affix, word.root, self.shapes) for affix in side)
                for side in (prefixes, suffixes)
            )
        return Morphs(prefixes, word.lemma[draft.start : draft.at] + draft.stem, suffixes)

    def _with_sounds(self, suffixes: tuple[str, ...], sounds: str) -> tuple[str, ...]:
        """In the order of the word, with the first archiphonemes as these sounds."""
        names, left = self._chosen, iter(sounds)
        return tuple(
            "".join([next(left, letter) if letter in names else letter for letter in suffix])
            for suffix in reversed(suffixes)
        )


def _order(inflection: Inflection, words: str) -> dict[str, str]:
    """The choice that follows each of those at the word's edges. The first follows a blank."""
    suffixes, prefixes = (inwards(inflection.choices, side, words) for side in (SUFFIX, PREFIX))
    return dict(pairwise(["", *suffixes, ENDING, *prefixes, BEGINNING]))


def loss_of(letters: int, word: Word) -> str:
    """The option of `ending` by which a word loses so many letters."""
    return CLASS_ENDING if 0 < letters == len(word.lemma) - len(word.root) else str(letters)


def _lost(option: str, word: Word) -> int | None:
    letters = len(word.lemma) - len(word.root) if option == CLASS_ENDING else int(option)
    return letters if letters <= len(word.lemma) and loss_of(letters, word) == option else None
