"""The underlying forms that a root might have. None is more abstract than its stems suggest."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import islice, product

from underform.grammar.pricing.forms import form_bits, segment_bits
from underform.learning.ordering import bounds
from underform.learning.ordering.sounds import Packed, Sounds
from underform.learning.paradigms.accents import Accents
from underform.phonology.alignment import align
from underform.phonology.ipa import unaccented


class UnderlyingForms:
    def __init__(self, sounds: Sounds) -> None:
        self.sounds, self.features = sounds, sounds.features
        self.accents = Accents(sounds)
        self.composites, self.bits = cache(self._composites), cache(self._bits)
        self._aligned, self._between = cache(self._align), cache(self._segments_between)

    def _bits(self, form: Packed) -> float:
        return form_bits(self.sounds.unpack(form))

    def _composites(self, stems: tuple[Packed, ...]) -> list[Packed]:
        """Each way to take every segment from one stem or another.

        Palauan dáŋəb and dəŋób give /daŋob/, which never surfaces whole.

        >>> from underform.dataset.features import panphon
        >>> from underform.learning.paradigms.accents import with_accents
        >>> inventory = with_accents("dáŋəbó")
        >>> sounds = Sounds(panphon().of(inventory), inventory)
        >>> stems = sounds.pack("dáŋəb"), sounds.pack("dəŋób")
        >>> "daŋob" in map(sounds.unpack, UnderlyingForms(sounds).composites(stems))
        True
        """
        slots = [s + self._between(*s) if len(s) == 2 else s for s in self._slots(stems)]
        composites = [
            "".join(composite) for composite in islice(product(*slots), bounds.COMPOSITES)
        ]
        packed = map(self.sounds.pack, filter(None, composites))
        # Two tone letters that come together would make a contour that no word has.
        known = [form for form in packed if ord(max(form)) <= len(self.sounds.inventory)]
        bare = list(dict.fromkeys(map(self.accents.unaccented, known)))
        accented = (composite for form in bare[:2] for composite in self.accents.reaccented(form))
        return list(dict.fromkeys([*stems, *known, *bare, *accented]))

    def fullest(self, lexemes: Sequence[tuple[Packed, ...]]) -> list[Packed]:
        """For each lexeme, the composite that leaves least to guess, with no stress or tone.

        What alternates with many sounds, as ə does, is where their contrast is lost.

        >>> from underform.dataset.features import panphon
        >>> features = panphon().of("abdoŋə")
        >>> sounds = Sounds(features, "daŋəbo")
        >>> palauan = sounds.pack("daŋəb"), sounds.pack("dəŋob")
        >>> sounds.unpack(UnderlyingForms(sounds).fullest([palauan])[0])
        'daŋob'
        """
        slots = [[[*map(unaccented, slot)] for slot in self._slots(stems)] for stems in lexemes]
        alternations = {frozenset(slot) for lexeme in slots for slot in lexeme if len({*slot}) > 1}
        partners = Counter(value for slot in alternations for value in slot)
        composites = ("".join(min(s, key=partners.__getitem__) for s in lexeme) for lexeme in slots)
        return [
            self.sounds.pack(composite) or s[0]
            for composite, s in zip(composites, lexemes, strict=True)
        ]

    def _slots(self, stems: Sequence[Packed]) -> list[list[str]]:
        """What the stems have at each segment of the longest, and in each gap."""
        longest = max(stems, key=len)
        aligned = (self._aligned(longest, stem) for stem in stems)
        return [list(dict.fromkeys(values)) for values in zip(*aligned, strict=True)]

    def _align(self, longest: Packed, stem: Packed) -> list[str]:
        old, new = ([*map(self.sounds.unpack, form)] for form in (longest, stem))
        slots = [""]
        for mine, theirs in align(old, new, self.features)[0]:
            if mine:
                slots += [theirs, ""]
            else:
                slots[-1] += theirs
        return slots

    def _segments_between(self, one: str, other: str) -> list[str]:
        """The plainest consonants with no feature but theirs: p ~ β may both come from b.

        >>> from underform.dataset.features import panphon
        >>> sounds = Sounds(panphon().of("tipbβ"), "tipbβ")
        >>> stems = sounds.pack("tip"), sounds.pack("tiβ")
        >>> [*map(sounds.unpack, UnderlyingForms(sounds).composites(stems))]
        ['tip', 'tiβ', 'tib']
        """
        table = self.features
        if not (one and other) and (heard := one or other) in table.with_value("+cont"):
            # What alternates with nothing may be a stop that was weakened before it was lost.
            stop = table.changed(heard, {"cont": "-"})
            return [stop] if stop in self.sounds.inventory else []
        if not all(s in table.rows and not table.is_vowel(s) for s in (one, other)):
            return []
        between = {*table.matching(table.shared([one, other]))} - {one, other}
        plainest_first = sorted(sorted(between & {*self.sounds.inventory}), key=segment_bits)
        return plainest_first[: bounds.BETWEEN]
