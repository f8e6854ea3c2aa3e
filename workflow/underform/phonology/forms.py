"""The morphs of a table, each with a number and a sequence of segments."""

from itertools import chain

import numpy as np

from underform.phonology.arrays import Ints, spans
from underform.phonology.ipa import segments
from underform.phonology.strings import BOUNDARY, Layout, Strings
from underform.phonology.vocabulary import Vocabulary


class Forms(Vocabulary):
    """Morphs by number, with their segments. Form 0 is empty; segment 0 is the word boundary."""

    def __init__(self) -> None:
        super().__init__(["", BOUNDARY])
        self._symbols = Vocabulary([BOUNDARY])
        #: The segments of all the forms end to end, and each form's length and start among them.
        self._codes = self._lengths = self._starts = np.zeros(0, np.intp)

    @property
    def symbols(self) -> Vocabulary:
        self._split_new_forms()
        return self._symbols

    @property
    def lengths(self) -> Ints:
        self._split_new_forms()
        return self._lengths

    def spell(self, morphs: Ints) -> "Strings":
        """Join each row of form numbers into a word.

        >>> forms = Forms()
        >>> strings = forms.spell(forms.encode(["ev", "ler", "at", ""]).reshape(2, 2))
        >>> "".join(forms.symbols.decode(strings.codes)), strings.starts.tolist()
        ('evler#at#', [[0, 2, 5], [6, 8, 8]])
        """
        # Each word gets the boundary as one more morph.
        cells = np.full((len(morphs), morphs.shape[1] + 1), self.numbers[BOUNDARY])
        cells[:, :-1] = morphs
        lengths = self.lengths.take(cells)
        starts = lengths.cumsum().reshape(cells.shape)
        starts -= lengths
        sounded = cells.compress(cells.ravel() > 0)
        codes = self._codes.take(spans(self._starts.take(sounded), self._lengths.take(sounded)))
        return Strings(self._symbols, codes, Layout(starts))

    def _split_new_forms(self) -> None:
        if new := [segments(form) for form in self.names[len(self._lengths) :]]:
            codes = self._symbols.encode(chain.from_iterable(new))
            self._codes = np.concatenate([self._codes, codes])
            self._lengths = np.concatenate([self._lengths, list(map(len, new))])
            self._starts = self._lengths.cumsum() - self._lengths
