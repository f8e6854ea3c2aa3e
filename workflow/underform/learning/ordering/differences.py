"""Where a derived word differs from the word that was heard."""

from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from underform.learning.ordering.sounds import Packed


class Difference(NamedTuple):
    """`old` should be `new`. One of them is empty for an insertion or a deletion."""

    old: Packed
    new: Packed
    #: How far into each of the two words it is.
    in_said: int
    in_heard: int


def differences(said: Packed, heard: Packed) -> list[Difference]:
    """Latin /lapid-s/ is heard as [lapis].

    >>> differences("lapids", "lapis")
    [Difference(old='d', new='', in_said=4, in_heard=4)]
    """
    return [
        Difference(
            "" if edit.tag == "insert" else said[edit.src_pos],
            "" if edit.tag == "delete" else heard[edit.dest_pos],
            edit.src_pos,
            edit.dest_pos,
        )
        for edit in Levenshtein.editops(said, heard)
    ]
