"""How like each other two words sound (Albright and Hayes 2003, §2.3)."""

from collections.abc import Iterator

import numpy as np

from underform.phonology.arrays import Floats, Ints
from underform.phonology.classes import natural_classes
from underform.phonology.features import Features
from underform.phonology.vocabulary import Vocabulary

Word = tuple[str, ...]

#: The paper's cost of an insertion or a deletion, and how fast likeness falls with distance.
GAP, SENSITIVITY = 0.6, 0.4
#: Pairs of words that are compared at once; this bounds the memory.
BATCH = 100_000


def likenesses(asked: list[Word], known: list[Word], features: Features) -> Iterator[Floats]:
    """For each word asked, its likeness to each known one: 1 for the same word, and never 0.

    >>> from underform.dataset.features import panphon
    >>> known = [tuple("splɪŋ"), tuple("sprɪŋ"), tuple("wɔk")]
    >>> (same, near, far), = likenesses(known[:1], known, panphon().of("splrɪŋwɔk"))
    >>> bool(1 == same > near > far > 0)
    True
    """
    inventory = Vocabulary(
        sorted({*features.rows, *(s for word in (*known, *asked) for s in word)})
    )
    costs = _substitution_costs(inventory, features)
    step = BATCH // len(known) + 1
    for start in range(0, len(asked), step):
        distances = _distances(asked[start : start + step], known, inventory, costs)
        yield from np.exp(-distances / SENSITIVITY) + 1e-300


def _substitution_costs(inventory: Vocabulary, features: Features) -> Floats:
    """One less the share of their natural classes that two segments have in common (Frisch)."""
    classes = natural_classes(features, inventory.names, most_values=len(features.names)).values()
    belongs = np.vstack([np.eye(len(inventory)), *map(inventory.mask, classes)])
    shared = belongs.T @ belongs
    either = shared.diagonal()[:, None] + shared.diagonal() - shared
    costs: Floats = 1 - shared / either
    return costs


def _distances(
    asked: list[Word], heard: list[Word], inventory: Vocabulary, costs: Floats
) -> Floats:
    """The edit distance of every pair, a row for each lemma asked."""
    ours, our_lengths = _padded(asked, inventory)
    theirs, their_lengths = _padded(heard, inventory)
    # The usual table, row by row, except that each cell holds a number for every pair of words.
    shape = len(asked), len(heard)
    above = [np.full(shape, GAP * column) for column in range(theirs.shape[1] + 1)]
    distances = np.tile(GAP * their_lengths, (len(asked), 1))
    for depth, segments in enumerate(ours.T, 1):
        row, swaps = [np.full(shape, GAP * depth)], costs[segments]
        for column, others in enumerate(theirs.T):
            gapped = np.minimum(above[column + 1], row[column]) + GAP
            row.append(np.minimum(above[column] + swaps[:, others], gapped))
        ended = np.flatnonzero(our_lengths == depth)
        last_row = np.array([cell[ended] for cell in row])
        distances[ended] = last_row[their_lengths, :, np.arange(len(heard))].T
        above = row
    return distances


def _padded(words: list[Word], inventory: Vocabulary) -> tuple[Ints, Ints]:
    lengths = np.array(list(map(len, words)))
    codes = np.zeros((len(words), lengths.max()), np.intp)
    within_word = np.arange(lengths.max()) < lengths[:, None]
    codes[within_word] = inventory.encode(segment for word in words for segment in word)
    return codes, lengths
