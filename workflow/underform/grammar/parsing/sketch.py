"""All that each morph might look like, as a row of slots.

Each underlying segment has a slot, which holds what it may become, and may be optional. So has each
gap around them, which holds what may be inserted there, any number of times. With one rule for
final devoicing and one for epenthesis, /abd/ is sketched as  a b i* {d, t}.

A set of slots is an integer with one bit a slot, so that one step deals with every morph.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from underform.grammar.parsing.morphs import Morph
from underform.grammar.text.quoting import listing
from underform.phonology.alphabet import EDGE_CODE, Alphabet
from underform.phonology.arrays import Mask
from underform.phonology.forms import Forms
from underform.phonology.matching import RIGHTWARDS

SlotSet = int


class Sketch:
    def __init__(self, morphs: Sequence[Morph], forms: Forms, alphabet: Alphabet) -> None:
        """The morphs as they are before any rule. `forms` has the alphabet's symbols."""
        self.morphs, self.alphabet = morphs, alphabet
        strings = forms.spell(forms.encode(morph.underlying for morph in morphs)[:, None])
        codes = strings.codes
        # The gap before each position has an even bit, and its segment the odd one above.
        self._owners = strings.layout.rows(np.arange(len(codes)))
        self.gaps = _at_gaps(np.ones(len(codes), bool))
        self.everywhere = self.gaps | self.gaps << 1
        self.starts = _at_gaps(np.roll(codes, 1) == EDGE_CODE)
        self.ends = _at_gaps(codes == EDGE_CODE)
        #: For each symbol's code, the slots that may hold it.
        self.holding: dict[int, SlotSet] = defaultdict(int)
        for code in {*codes.tolist()} - {EDGE_CODE}:
            self.holding[code] = _at_gaps(codes == code) << 1
        #: The segments that may be deleted.
        self.optional: SlotSet = 0

    def of_morphs(self, numbers: Sequence[int]) -> SlotSet:
        """Every slot of these morphs."""
        chosen = np.zeros(len(self.morphs), bool)
        chosen[list(numbers)] = True
        gaps = _at_gaps(chosen[self._owners])
        return gaps | gaps << 1

    def notation(self, number: int) -> str:
        """One morph's slots, with ( ) for what may be deleted and * for what may be inserted."""
        slots, written = self.of_morphs([number]), []
        for slot in (1 << bit for bit in range(slots.bit_length()) if slots >> bit & 1):
            codes = [code for code, holding in self.holding.items() if holding & slot]
            if held := sorted(self.alphabet.symbols.names[code] for code in codes):
                choice = f"({listing(held)})" if slot & self.optional else listing(held)
                written.append(choice + "*" * bool(slot & self.gaps))
        return " ".join(written)

    def having(self, symbols: Mask) -> SlotSet:
        slots = 0
        for code in symbols.nonzero()[0].tolist():
            slots |= self.holding.get(code, 0)
        return slots

    def morphs_at(self, slots: SlotSet) -> Iterator[Morph]:
        while slots:
            highest = slots.bit_length() - 1
            yield self.morphs[self._owners[highest // 2]]
            slots ^= 1 << highest


def beside(slots: SlotSet, step: int) -> SlotSet:
    """The segments next to these gaps in one direction, or the gaps next to these segments."""
    return slots << 1 if step == RIGHTWARDS else slots >> 1


def crossing(gaps: SlotSet, slots: SlotSet, step: int) -> SlotSet:
    """The gaps that are reached from these by reading one segment out of one of the `slots`."""
    segments_read = beside(gaps, step) & slots
    insertions_read = gaps & slots  # These leave us in the same gap.
    return beside(segments_read, step) | insertions_read


def skipping(gaps: SlotSet, slots: SlotSet, step: int) -> SlotSet:
    """These gaps, and those that are reached by passing over any number of the `slots`."""
    while (further := gaps | crossing(gaps, slots, step)) != gaps:
        gaps = further
    return gaps


def _at_gaps(positions: Mask) -> SlotSet:
    bits = np.zeros(2 * len(positions), bool)
    bits[::2] = positions
    return int.from_bytes(np.packbits(bits, bitorder="little").tobytes(), "little")
