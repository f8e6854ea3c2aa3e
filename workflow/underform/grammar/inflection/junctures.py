"""Where a stem meets its affixes: the letters on either side, and their shapes."""

from underform.grammar.inflection.drafts import Morphs
from underform.grammar.inflection.facts import EDGE
from underform.grammar.inflection.letters import Shapes

#: Marks the stem's side of a juncture.
STEM_SIDE = "~"


def junctures(morphs: Morphs, shapes: Shapes) -> list[tuple[str, str]]:
    """Each comes twice: with one letter to a side, and with the shapes of two.

    >>> junctures(Morphs((), "kaşı", ("ı", "yor")), Shapes("aıo"))
    [('~ı', 'ı'), ('~CV', 'VC')]
    """
    prefixes, stem, suffixes = "".join(morphs.prefixes), morphs.stem, "".join(morphs.suffixes)
    found = list[tuple[str, str]]()
    if stem and prefixes:
        found += [(left, right + STEM_SIDE) for left, right in _meeting(prefixes, stem, shapes)]
    if stem and suffixes:
        found += [(STEM_SIDE + left, right) for left, right in _meeting(stem, suffixes, shapes)]
    return found


def _meeting(left: str, right: str, shapes: Shapes) -> list[tuple[str, str]]:
    before, after = shapes.of(left[-2:]).rjust(2, EDGE), shapes.of(right[:2]).ljust(2, EDGE)
    return [(left[-1], right[0]), (before, after)]


def juncture_fact(left: str, right: str) -> str:
    return f"juncture={left}+{right}"
