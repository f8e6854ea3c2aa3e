"""What a condition may ask about. A fact is written `kind=value`."""

from collections.abc import Iterable
from functools import cached_property

from underform.grammar.inflection.letters import VOWEL, Shapes, accents, is_modifier, nuclei
from underform.grammar.inflection.parts import Bundle, cell_name, class_name, part_of_speech
from underform.grammar.inflection.slots import PREFIX

EDGE = "#"
#: Counts of syllables stop here, and stand for any more.
MOST_SYLLABLES = 3
#: How many letters at a lemma's edge, and at its root's, a fact may name.
LEMMA_EDGE, ROOT_EDGE = 5, 2

KINDS = {
    "feature": "a feature of the word; written bare",
    "without": "a feature that the word lacks",
    "cell": "all the word's features, and no others",
    "class": "the lexeme's class",
    "lexeme": "the lemma itself",
    "marked": "a mark that the lexeme has",
    "ending": "the last letters of the lemma",
    "beginning": "the first letters of the lemma",
    "root-end": "the last letters of the root",
    "end-shape": "the last letters of the root, as vowels and consonants",
    "start-shape": "the first letters of the root, as vowels and consonants",
    "last-vowel": "the last vowel of the root",
    "first-vowel": "the first vowel of the root",
    "syllables": "how many syllables the root has",
    "suffix": "the innermost suffix so far, or #; for an archiphoneme, its own",
    "suffixes": "all the suffixes so far",
    "with": "any one affix so far",
    "suffix-letter": "the first letter of the innermost suffix",
    "suffix-shape": "the first letters of the suffixes, as vowels and consonants",
    "prefix": "the innermost prefix so far, or #",
    "prefixes": "all the prefixes so far",
    "prefix-letter": "the last letter of the innermost prefix",
    "prefix-shape": "the last letters of the prefixes, as vowels and consonants",
    "lost": "the ending that the lemma loses",
    "letter": "the letter that may change",
    "type": "whether it is a vowel or a consonant",
    "place": "what follows it in the root: letters of its type, syllables (σ), or at once the end",
    "start": "what comes before it: syllables (σ), a vowel, or at once the beginning",
    "template": "the lemma with C for its consonants, and _ after this letter",
    "left": "the letters before it",
    "left-type": "whether the letter before it is a vowel, a consonant or the same",
    "right": "the letters after it in the lemma",
    "rest": "all of the lemma after it",
    "stem-final": "whether it is the last letter that the stem keeps",
    "next": "the letter after it in the word",
    "next-shape": "the letters after it in the word, as vowels and consonants",
    "next-vowel": "the next vowel in the word",
    "to-end": "how many syllables follow it in the word",
    "accent-follows": "whether an accent follows it in the word",
    "changed": "the nearest change to its right",
    "heard": "what became of this letter in the lexeme's stems",
    "vowel": "the vowel before an archiphoneme",
    "vowels": "the two vowels before an archiphoneme",
    "harmonic": "the nearest vowel before it that an archiphoneme can stand for",
    "harmony": "the harmonic set of the root or, for an archiphoneme, of what comes before it",
    "any-vowel": "any vowel before it",
    "juncture": "the letters, or the shapes, that meet at an edge of the stem, ~",
    "differs": "a feature that only one of two cells has",
    "first-word": "the first word of a lemma of several, or its last letters after …",
    "last-word": "the last word of a lemma of several, or its last letters after …",
    "head": "which word inflects",
    "particle": "the particle that the lemma starts with, alone or with the next letters",
}


def facts(kind: str, values: Iterable[object]) -> list[str]:
    return [f"{kind}={value}" for value in values]


def bundle_facts(bundle: Bundle) -> list[str]:
    return [*facts("feature", bundle), f"cell={cell_name(bundle)}"]


def stem_mark(at: int, change: str) -> str:
    """The mark of a lexeme that was heard with this change in its letter number `at`."""
    return f"{at + 1}:{change}"


class Word:
    """One word of a lemma, with the features that it is to express and all that is known of it."""

    def __init__(
        self, lemma: str, bundle: Bundle, ending: str, marks: Iterable[str] | None, shapes: Shapes
    ) -> None:
        """`ending` is that of its class. A lexeme that was never heard has None for `marks`."""
        self.lemma, self.bundle, self.shapes = lemma, bundle, shapes
        self.class_name = class_name(part_of_speech(bundle), ending)
        self.root = lemma[: len(lemma) - len(ending)]
        self.is_heard, self._shape = marks is not None, shapes.of(lemma)
        self._marks, self._changes = list[str](), dict[int, list[str]]()
        for mark in marks or ():
            number, colon, change = mark.partition(":")
            if colon and number.isdecimal():
                self._changes.setdefault(int(number) - 1, []).append(change)
            self._marks.append(change if colon and number.isdecimal() else mark)
        self._sites: dict[int, list[str]] = {}

    @cached_property
    def identity(self) -> list[str]:
        """The facts that hold at every choice."""
        lexeme = [f"class={self.class_name}", f"lexeme={self.lemma}"]
        return [*bundle_facts(self.bundle), *lexeme]

    @cached_property
    def outline(self) -> set[str]:
        """Those that affixes and the stem's edges may depend on."""
        lemma, root, shape = self.lemma, self.root, self._shape[: len(self.root)]
        vowels = self.shapes.vowels_in(root) or EDGE
        lengths, short = range(1, min(len(lemma), LEMMA_EDGE) + 1), range(1, ROOT_EDGE + 1)
        return {
            *self.identity,
            *facts("marked", self._marks),
            *facts("ending", (lemma[-n:] for n in lengths)),
            *facts("beginning", (lemma[:n] for n in lengths[:-1] or lengths)),
            *facts("root-end", (root[-n:] for n in short)),
            *facts("end-shape", (shape[-n:] for n in short)),
            *facts("start-shape", (shape[:n] for n in short)),
            f"last-vowel={vowels[-1]}",
            f"harmony={self.shapes.harmony_of(root) or EDGE}",
            f"first-vowel={vowels[0]}",
            f"syllables={min(nuclei(shape), MOST_SYLLABLES + 1)}",
        }

    def site(self, at: int) -> list[str]:
        """The facts about one letter of the lemma."""
        if at not in self._sites:
            self._sites[at] = self._site(at)
        return self._sites[at]

    def _site(self, at: int) -> list[str]:
        lemma, shape = self.lemma, self._shape
        left, right, kind = EDGE + lemma[:at], lemma[at + 1 :] + EDGE, shape[at]
        after = shape[at + 1 : len(self.root)]
        run = min(len(after) - len(after.lstrip(kind)), 2)
        place = kind * run + "σ" * min(nuclei(after), MOST_SYLLABLES) if after else EDGE
        start = "σ" * min(nuclei(shape[:at]), MOST_SYLLABLES) + VOWEL * (
            shape[at - 1] == kind == VOWEL
        )
        return [
            *self.identity,
            f"letter={lemma[at]}",
            f"type={kind}",
            f"place={kind}_{place}",
            f"start={start if at else EDGE}_{kind}",
            f"template={self._template[: at + 1]}_{self._template[at + 1 :]}",
            f"left={left[-1]}",
            f"left={left[-2:]}",
            f"left-type={'same' if left[-1] == lemma[at] else (EDGE + shape)[at]}",
            f"right={right[0]}",
            f"right={right[:2]}",
            f"rest={right}",
            *facts("heard", self._changes.get(at, ["stays"] * self.is_heard)),
        ]

    @cached_property
    def _template(self) -> str:
        return "".join(a if b == VOWEL else b for a, b in zip(self.lemma, self._shape, strict=True))


def hyphenated(side: str, affix: str) -> str:
    return f"{affix}-" if side == PREFIX else f"-{affix}"


def affix_facts(side: str, affixes: tuple[str, ...], shapes: Shapes) -> list[str]:
    """`affixes` are those chosen on one side, from the word's edge inwards."""
    inward = side == PREFIX
    letters = ("".join(affixes)[::-1] if inward else "".join(affixes[::-1])) + EDGE
    shape = shapes.of(letters[:-1]) + EDGE
    return [
        f"{side}={affixes[-1] if affixes else EDGE}",
        f"{side}es={'-'.join(affixes if inward else affixes[::-1]) or EDGE}",
        f"{side}-letter={letters[0]}",
        *facts(f"{side}-shape", (shape[:n][:: -1 if inward else 1] for n in (1, 3))),
        *facts("with", (hyphenated(side, affix) for affix in affixes)),
    ]


def following_facts(letters: str, shapes: Shapes) -> list[str]:
    """`letters` are all that follows a letter of the stem in the word."""
    shape, accented = (
        shapes.of(letters),
        any(map(accents, letters)) or any(map(is_modifier, letters)),
    )
    return [
        f"next={letters[:1] or EDGE}",
        *facts("next-shape", ((shape + EDGE)[:n] for n in (1, 2, 4))),
        f"next-vowel={letters[shape.index(VOWEL)] if VOWEL in shape else EDGE}",
        f"to-end={min(nuclei(shape), MOST_SYLLABLES + 1)}",
        f"accent-follows={'yes' if accented else 'no'}",
    ]


def preceding_facts(letters: str, harmonic: str, shapes: Shapes) -> list[str]:
    """`letters` are all that comes before an archiphoneme in the word."""
    vowels, left = EDGE + shapes.vowels_in(letters), EDGE + letters
    return [
        f"vowel={vowels[-1]}",
        f"vowels={vowels[-2:]}",
        f"harmonic={next((vowel for vowel in reversed(vowels) if vowel in harmonic), EDGE)}",
        f"harmony={shapes.harmony_of(letters) or EDGE}",
        *facts("any-vowel", vowels[1:]),
        f"left={left[-1]}",
        f"left={left[-2:]}",
        f"left-type={shapes.of(letters[-1:]) or EDGE}",
    ]
