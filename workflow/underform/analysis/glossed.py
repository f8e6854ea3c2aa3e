"""An output that holds both morphs and tags: kitab<N>-ı<acc>, kitab-ı+N+Acc or kala[/N]t[Pl]."""

from itertools import pairwise
from typing import NamedTuple

from underform.analysis.analyser import Analysis
from underform.analysis.notation import Notation, captured
from underform.analysis.tags import Silence, Tags
from underform.stem import STEM


class Morph(NamedTuple):
    text: str
    places: list[int]  # of the tags that are written beside it


def glossed(notation: Notation, word: str, output: str) -> list[Analysis]:
    """
    >>> notation = Notation({"tag": "<(.+?)>", "boundary": "-", "silent": ["N"]})
    >>> glossed(notation, "kitabı", "kitab<N>-ı<acc>")[0][:3]
    ('kitab', ('kitab', 'ı', ''), ('Stem', 'acc', 'N'))
    """
    # In ni<kala>t, the brackets are boundaries and hold no tag.
    return _read(notation, word, output) or _read(notation, word, output.replace("<", "«"))


def _read(notation: Notation, word: str, output: str) -> list[Analysis]:
    named = notation.root.search(output)
    root = captured(named) if named else None
    texts, tags = notation.split(notation.root.sub("", output))
    pieces = [notation.boundaries.pieces(text) for text in texts]
    if any(len(cut) > 1 for cut in pieces):
        morphs, silences = _between_boundaries(pieces), notation.silences
    else:  # A tag that follows no text of its own is then likelier to be silent.
        silences = notation.silences[::-1]
        morphs = _between_tags([cut[0] for cut in pieces], silences[-1].sounding(tags))
    cut = notation.boundaries.cut("".join(texts))
    for silence in silences:
        analysis = _beside(word, root, morphs, tags, silence)
        if analysis and analysis.tags.index(STEM) >= cut.prefixes:
            return [analysis]
    if "".join(cut.morphs) != word or cut.prefixes == len(cut.morphs):
        return []
    # The tags all stand at the end.
    return notation.aligned(root or cut.morphs[cut.prefixes], cut, (STEM, *tags))


def _between_boundaries(pieces: list[list[str]]) -> list[Morph]:
    morphs = [Morph("", [])]
    for place, (first, *others) in enumerate(pieces):
        morphs[-1] = Morph(morphs[-1].text + first, morphs[-1].places)
        morphs += [Morph(text, []) for text in others]
        if place < len(pieces) - 1:
            morphs[-1].places.append(place)
    return [morph for morph in morphs if morph.text]


def _between_tags(texts: list[str], sounding: list[bool]) -> list[Morph]:
    """With no boundary marks, its tags end a morph. Roots side by side are one compound."""
    starts = [place for place, text in enumerate(texts) if text]
    morphs: list[Morph] = []
    for start, end in pairwise([*starts, len(sounding)]):
        morph = Morph(texts[start], list(range(start if morphs else 0, end)))
        if morphs and not any(sounding[place] for place in morphs[-1].places + morph.places):
            last = morphs.pop()
            morph = Morph(last.text + morph.text, last.places + morph.places)
        morphs.append(morph)
    return morphs


def _beside(
    word: str, root: str | None, morphs: list[Morph], tags: Tags, silence: Silence
) -> Analysis | None:
    """The stem is the one morph whose own tags are all silent."""
    sounding = silence.sounding(tags)
    glosses = [".".join(tags[i] for i in m.places if sounding[i]) or STEM for m in morphs]
    if glosses.count(STEM) != 1:
        return None
    texts, stem = [morph.text for morph in morphs], glosses.index(STEM)
    if not (spelled := _spelled(word, texts, stem)):
        return None
    silent = [tag for tag, sounds in zip(tags, sounding, strict=True) if not sounds]
    return Analysis(root or texts[stem], (*spelled, *[""] * len(silent)), (*glosses, *silent))


def _spelled(word: str, texts: list[str], stem: int) -> list[str] | None:
    """Between affixes as the word spells them, the stem may stand in its dictionary form.

    >>> _spelled("almát", ["alma", "t"], 0)
    ['almá', 't']
    """
    before, after = "".join(texts[:stem]), "".join(texts[stem + 1 :])
    heard = word[len(before) : max(0, len(word) - len(after))]
    # With no affix, another form is only a lemma: the output shows no boundaries.
    fits = heard == texts[stem] or (heard and len(texts) > 1)
    if not fits or before + heard + after != word:
        return None
    return [*texts[:stem], heard, *texts[stem + 1 :]]
