"""The junctures as a table of sites, with the conditions that only they have: tags and length."""

import copy
from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from typing import Self

import numpy as np

from underform.grammar import cost
from underform.grammar.pricing.junctures import condition_bits, sound_bits, tags_bits
from underform.grammar.shorthand.statements import (
    AFFIX,
    AFFIX_EDGE,
    BASE,
    NEAR_VOWELS,
    POLYSYLLABIC,
    SEGMENT_SLOTS,
    SLOTS,
    TAG_SLOTS,
    SlotCondition,
)
from underform.learning.extended.junctures import Junctures
from underform.learning.extended.thresholds import FEW_AFFIXES, MOST_VALUES
from underform.learning.search.classes import SoundClasses
from underform.learning.search.sites import DIGITS, Find, Option, SiteTable, Worth, tally
from underform.phonology.arrays import Floats, Ints
from underform.phonology.classes import NaturalClass
from underform.phonology.features import Features
from underform.phonology.ipa import TIE
from underform.phonology.memory import remembered
from underform.phonology.vocabulary import Vocabulary

_LENGTHS = [("1",), POLYSYLLABIC, ("1", "2"), ("3", "4+"), ("4+",), ("2",), ("3",)]
#: What happens to an affix depends on the edge of its base, and on nothing deep inside it.
_SEEN_BY_AN_AFFIX = (*BASE[:2], NEAR_VOWELS[0], *AFFIX)


@remembered
def sound_classes(
    features: Features, inventory: tuple[str, ...], symbols: tuple[str, ...]
) -> SoundClasses:
    """With a class for each diacritic, and one for all but each segment."""
    diacritics = {s[-1] for s in inventory if s[1:] and s[-2] != TIE and s in features.rows}
    marked = (NaturalClass(marks=mark) for mark in sorted(diacritics))
    negated = (NaturalClass(without=(segment,)) for segment in inventory)
    return SoundClasses(features, inventory, Vocabulary(symbols), MOST_VALUES, [*marked, *negated])


def condition_of(option: Option) -> SlotCondition:
    return SlotCondition(option.slot, option.among)


class ConditionTable(SiteTable):
    def __init__(self, junctures: Junctures, sounds: SoundClasses, site: int | None) -> None:
        """The conditions are for a change at a site or, with none, for the choice of a form."""
        self.junctures = junctures
        self.site = site
        #: Whether a condition may list tags.
        self.lists = True
        slots = _SEEN_BY_AN_AFFIX if site in (None, AFFIX_EDGE) else SEGMENT_SLOTS
        seen = {slot: junctures.columns[slot] for slot in slots if slot in junctures.columns}
        super().__init__(sounds, seen, {})
        self.bits = _class_prices(sounds, tuple(seen), site)
        tags = np.column_stack([junctures.columns[slot] for slot in TAG_SLOTS])
        # Each slot has its own range of numbers, so that one count serves them all.
        self._tags = tags + len(junctures.tags) * np.arange(len(TAG_SLOTS))
        self.offer(*(self.option(SlotCondition.on("syllables", *counts)) for counts in _LENGTHS))

    def clashing(self, slot: str) -> Collection[str]:
        return ("tag", "tags") if slot in ("tag", "tags") else (slot,)

    @property
    def every_slot(self) -> set[str]:
        return {*SLOTS}

    def without_lists(self) -> Self:
        """The same table, for a rule that may name a tag or leave out a few, but list none."""
        table = copy.copy(self)
        table.lists = False
        return table

    def option(self, condition: SlotCondition, stated: Collection[NaturalClass] = ()) -> Option:
        bits = condition_bits(condition, self.site, stated)
        return Option(condition.slot, condition.among, bits, self.junctures.met((condition,)))

    def finds(
        self, rows: Ints, weights: Floats, worth: Worth, barred: Collection[str], count: int
    ) -> Iterator[Find]:
        yield from super().finds(rows, weights, worth, barred, count)
        if free := [at for at, slot in enumerate(TAG_SLOTS) if slot not in barred]:
            counts = tally(self._tags, rows, weights, len(self.junctures.tags))
            yield self._best_tags(counts.take(free, axis=1), free, worth)

    def _best_tags(self, counts: Floats, slots: list[int], worth: Worth) -> Find:
        """Rank each slot's tags by how well the rule does on them, and cut the ranking in two.

        `counts` has the bits gained and those lost, each by slot and by tag. If a rule does best
        on gen, then on ine, and badly on ess, the cuts give `gen`, and `{gen, ine}` or `not ess`.
        """
        ranking, heard = _ranked_tags(*counts)
        each_slot = np.arange(len(slots))[:, None]
        gained_up_to, lost_up_to = counts[:, each_slot, ranking].cumsum(axis=2)
        names, cuts = [TAG_SLOTS[slot] for slot in slots], ranking.shape[1]
        prices = np.array(
            [_cut_prices(name, n, cuts, self.lists) for name, n in zip(names, heard, strict=True)]
        )
        values = worth(gained_up_to, lost_up_to, prices.min(axis=1)).round(DIGITS)
        slot, cut = divmod(int(values.argmax()), cuts)

        def make() -> Option:
            ranked = self.junctures.tags.decode(ranking[slot, : heard[slot]])
            inside, outside = ranked[: cut + 1], ranked[cut + 1 :]
            bits_of_inside, bits_of_outside = prices[slot, :, cut]
            if bits_of_outside < bits_of_inside:
                among = NaturalClass(without=tuple(sorted(outside)))
            else:
                among = NaturalClass.of(inside)
            return self.option(SlotCondition(names[slot], among))

        return values[slot, cut], make


def _ranked_tags(gained: Floats, lost: Floats) -> tuple[Ints, list[int]]:
    """For each slot: its tags by their share of gains, and how many of them were heard at all.

    Nine roots for and one against are better than one root for:

    >>> _ranked_tags(cost.MARK * np.array([[0, 1, 9]]), cost.MARK * np.array([[0, 0, 1]]))
    (array([[2, 1]]), [2])
    """
    total = gained + lost
    # One more root is imagined, which speaks almost wholly against, so that a rare tag ranks lower.
    share = np.where(total > 0, (gained + cost.MARK / 100) / (total + cost.MARK), -1)
    heard = np.count_nonzero(total, axis=1).tolist()
    ranking = np.argsort(-share.round(DIGITS), axis=1, kind="stable")
    return ranking[:, : max(*heard, 1)], heard


@lru_cache(maxsize=4096)
def _cut_prices(slot: str, seen: int, cuts: int, lists: bool) -> Floats:
    """For each cut in a ranking of tags: the bits of listing those before it, and those after."""
    prices = np.full((2, cuts), np.inf)
    for inside in range(1, seen):
        outside = seen - inside
        if lists or inside == 1:
            prices[0, inside - 1] = tags_bits(slot, inside, negated=False)
        if (lists or outside <= FEW_AFFIXES) and inside > outside:
            prices[1, inside - 1] = tags_bits(slot, outside, negated=True)
    prices += cost.FROM_JUNCTURE.get(slot, 0)
    return prices


@lru_cache(maxsize=16)
def _class_prices(sounds: SoundClasses, slots: tuple[str, ...], site: int | None) -> Floats:
    return np.array([_slot_prices(among, slots, site) for among in sounds.classes], float).T


@cache
def _slot_prices(among: NaturalClass, slots: tuple[str, ...], site: int | None) -> list[float]:
    return [sound_bits(among, slot, site) for slot in slots]
