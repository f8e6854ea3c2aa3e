"""Parting morphs that are two, since they begin with another morph of their slot and its meaning.

Estimation cannot do this: the first piece would have to move to a new slot in all words at once.
"""

from collections.abc import Sequence

from underform.grammar.inflection.letters import is_modifier
from underform.grammar.inflection.parts import Bundle
from underform.learning.inflection import costs
from underform.learning.inflection.gluing import Fillers
from underform.learning.inflection.meanings import bundles_by_morph, usual_features


def parted(
    cuts: list[Fillers], bundles: Sequence[Bundle], abstracted: dict[int, str]
) -> list[Fillers]:
    """
    >>> cuts = {"N;PL": "lar", "DAT;N;PL": "lara", "LOC;N;PL": "larda", "LOC;N": "da", "N": ""}
    >>> parted([(cut,) for cut in cuts.values()], [(*c.split(";"),) for c in cuts], {})
    [('lar', ''), ('lar', 'a'), ('lar', 'da'), ('', 'da'), ('', '')]
    """
    for slot in reversed(range(len(cuts[0]))):
        morphs = (cut[slot].translate(abstracted) for cut in cuts)
        if firsts := _first_pieces(_meanings([*zip(morphs, bundles, strict=True)])):
            cuts = [_split(cut, slot, firsts, abstracted) for cut in cuts]
    return cuts


def _meanings(uses: list[tuple[str, Bundle]]) -> dict[str, set[str]]:
    """The features that each morph nearly always comes with, and that other words often lack."""
    heard = bundles_by_morph(uses)
    everywhere = usual_features([bundle for _, bundle in uses], costs.USUAL_SHARE)
    return {m: usual_features(heard[m], costs.USUAL_SHARE) - everywhere for m in heard if m}


def _first_pieces(meanings: dict[str, set[str]]) -> dict[str, int]:
    """For each morph that gives its first letters to a new slot, how many.

    Turkish -lar begins -lara and -larda, which both mean all that it means.
    """
    found = dict[str, int]()
    for first in sorted(meanings, key=len):
        longer = [
            morph
            for morph, meaning in meanings.items()
            if morph.startswith(first) and meaning >= meanings[first] and morph not in found
            if morph != first and not is_modifier(morph[len(first)])
        ]
        is_borne_out = longer[1:] or any(morph[len(first) :] in meanings for morph in longer)
        is_morph = len(first.strip()) > 1 and meanings[first]
        if is_morph and is_borne_out and first not in found:
            found |= dict.fromkeys([first, *longer], len(first))
    return found


def _split(cut: Fillers, slot: int, firsts: dict[str, int], abstracted: dict[int, str]) -> Fillers:
    length = firsts.get(cut[slot].translate(abstracted), 0)
    return (*cut[:slot], cut[slot][:length], cut[slot][length:], *cut[slot + 1 :])
