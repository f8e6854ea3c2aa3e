"""From whole words to stems and morphs, with the classes and archiphonemes that they show."""

from typing import NamedTuple

from underform.grammar.inflection.changes import change_between, changed
from underform.grammar.inflection.letters import Shapes, abstraction
from underform.grammar.inflection.parts import Bundle
from underform.learning.inflection import costs
from underform.learning.inflection.archiphonemes import find_archiphonemes
from underform.learning.inflection.classes import class_endings, root_of, spares_ending
from underform.learning.inflection.cutting import Cut, cut_words
from underform.learning.inflection.harmony import Suffixed, find_harmony
from underform.learning.inflection.reduplication import RESTORED, with_copies
from underform.learning.inflection.stems import Uncut, other_ends


class Segmented(NamedTuple):
    """What the grammar must choose for one word."""

    lemma: str
    bundle: Bundle
    #: What fills each slot, from the stem outwards. An empty slot has a blank.
    prefixes: tuple[str, ...]
    suffixes: tuple[str, ...]
    #: The change in each letter of the lemma that the stem keeps, from `start` on.
    start: int
    changes: tuple[str, ...]
    #: The suffixes' archiphonemes, each with what it comes out as.
    sounds: tuple[tuple[str, str], ...]

    @property
    def lost(self) -> str:
        return self.lemma[self.start + len(self.changes) :]

    def changes_by_letter(self) -> list[tuple[str, str]]:
        return list(zip(self.changes, self.lemma[self.start :], strict=False))

    @property
    def stem(self) -> str:
        return "".join(changed(*pair) or "" for pair in self.changes_by_letter())


class Segmentation(NamedTuple):
    words: list[Segmented]
    harmony: tuple[str, ...]
    archiphonemes: dict[str, str]
    #: Of the classes: a part of speech and an ending.
    endings: set[tuple[str, str]]


def analyse(words: list[Uncut], vowels: str, bonus: float) -> Segmentation:
    """Each word comes with one stem. The greater the `bonus`, the finer the cuts.

    The words are cut once to find the classes, copies and archiphonemes, and again with them.

    >>> from underform.learning.inflection.alignment import find_stem
    >>> verbs = {"machen": "gemacht", "sagen": "gesagt", "holen": "geholt", "legen": "gelegt"}
    >>> german = [Uncut(*v, ("V",), [find_stem(*v, Shapes("aeo"))]) for v in verbs.items()]
    >>> word = analyse(german, "aeo", bonus=1.3).words[0]
    >>> word.prefixes, word.stem, word.lost, word.suffixes
    (('ge',), 'mach', 'en', ('t',))
    """
    shapes = Shapes(vowels)
    cuts = cut_words([_with_ends(word, word.lemma) for word in words], shapes, {}, bonus)
    endings = class_endings(zip(words, cuts, strict=True), shapes)
    pairs = zip(words, cuts, strict=True)
    suffixed = [Suffixed(w.form[: c.stem.limit], "".join(c.morphs), w.bundle) for w, c in pairs]
    harmony = find_harmony(suffixed, shapes)
    archiphonemes = find_archiphonemes(suffixed, Shapes(vowels, None, harmony))
    abstracted, roots = abstraction(archiphonemes), [root_of(word, endings) for word in words]
    copied = with_copies(words, roots, shapes)
    spares_endings = all(map(spares_ending, (cut.stem for cut in cuts), words, roots))
    if archiphonemes or copied != words or not spares_endings:
        cuts = cut_words([*map(_with_ends, copied, roots)], shapes, abstracted, bonus)
    fronts = _prefixes(copied, cuts, shapes, bonus)
    analyses = [_analysis(*pieces, abstracted) for pieces in zip(copied, cuts, fronts, strict=True)]
    return Segmentation(analyses, harmony, archiphonemes, endings)


def _with_ends(word: Uncut, root: str) -> Uncut:
    """With every place at which its stem may end. A form that is its lemma has no suffix."""
    if word.form == word.lemma:
        return word
    stem = word.stems[0]
    while stem.letters[1:] and not spares_ending(stem, word, root):
        stem = stem._replace(letters=stem.letters[:-1])
    ends = other_ends(stem, word.lemma, word.form, is_front=False)
    return word._replace(stems=[end for end in ends if spares_ending(end, word, root)] or [stem])


def _prefixes(words: list[Uncut], cuts: list[Cut], shapes: Shapes, bonus: float) -> list[Cut]:
    """Read backwards, a prefix is a suffix. The stems and morphs that come back are mirrored."""
    mirrored = []
    for word, (stem, _) in zip(words, cuts, strict=True):
        lemma, form = word.lemma[: stem.end], word.form[: stem.limit]
        seed = stem.mirrored(lemma, form)
        stems = [*other_ends(seed, lemma[::-1], form[::-1], True)] if seed.letters else [seed]
        mirrored.append(Uncut(lemma[::-1], form[::-1], word.bundle, stems, costs.FRONT_LETTER))
    return cut_words(mirrored, shapes, {}, bonus)


def _analysis(word: Uncut, back: Cut, front: Cut, abstracted: dict[int, str]) -> Segmented:
    stem = front.stem.mirrored(word.lemma[: back.stem.end], word.form[: back.stem.limit])
    return Segmented(
        word.lemma,
        word.bundle,
        tuple(prefix[::-1].translate(RESTORED) for prefix in front.morphs),
        tuple(suffix.translate(abstracted).translate(RESTORED) for suffix in back.morphs),
        stem.start,
        tuple(map(change_between, word.lemma[stem.start :], stem.letters)),
        tuple((abstracted[ord(c)], c) for c in "".join(back.morphs) if ord(c) in abstracted),
    )
