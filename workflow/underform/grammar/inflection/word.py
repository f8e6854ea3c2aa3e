"""One word of a lemma, and the facts about it that hold whatever is chosen."""

from collections.abc import Iterable
from functools import cached_property

from underform.grammar.inflection.changes import STAYS
from underform.grammar.inflection.facts import EDGE, MOST_SYLLABLES, bundle_facts, facts
from underform.grammar.inflection.letters import VOWEL, Shapes, nuclei
from underform.grammar.inflection.parts import Bundle, class_name, part_of_speech

#: How many letters at a lemma's edge, and at its root's, a fact may name.
LEMMA_EDGE, ROOT_EDGE = 5, 2
#: The option of `ending` that leaves the root. The others are numbers of letters.
CLASS_ENDING = "class"


def stem_mark(at: int, change: str) -> str:
    """The mark of a lexeme that was heard with this change in its letter number `at`."""
    return f"{at + 1}:{change}"


def read_stem_mark(mark: str) -> tuple[int, str] | None:
    """
    >>> read_stem_mark("2:o→ue"), read_stem_mark("ge-")
    ((1, 'o→ue'), None)
    """
    number, colon, change = mark.partition(":")
    return (int(number) - 1, change) if colon and number.isdecimal() else None


class Word:
    """A lemma, the features that it is to express, and all that is known of it.

    >>> word = Word("contar", ("3", "SG", "V"), "ar", ["2:o→ue"], Shapes("aeiou"))
    >>> word.outline >= {"class=V-ar", "root-end=nt", "last-vowel=o", "marked=o→ue"}
    True
    >>> [fact for fact in word.site(1) if fact.startswith(("place", "template", "heard"))]
    ['place=V_', 'template=Co_CCaC', 'heard=o→ue']
    """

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
            if in_stem := read_stem_mark(mark):
                at, mark = in_stem
                self._changes.setdefault(at, []).append(mark)
            self._marks.append(mark)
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
        return [
            *self.identity,
            f"letter={lemma[at]}",
            f"type={kind}",
            f"place={kind}_{self._up_to_end(at)}",
            f"start={self._from_start(at)}_{kind}",
            f"template={self._template[: at + 1]}_{self._template[at + 1 :]}",
            f"left={left[-1]}",
            f"left={left[-2:]}",
            f"left-type={'same' if left[-1] == lemma[at] else (EDGE + shape)[at]}",
            f"right={right[0]}",
            f"right={right[:2]}",
            f"rest={right}",
            *facts("heard", self._changes.get(at, [STAYS] * self.is_heard)),
        ]

    def _up_to_end(self, at: int) -> str:
        """Up to two letters of its own type that follow it, and then the root's other syllables."""
        kind, after = self._shape[at], self._shape[at + 1 : len(self.root)]
        run = min(len(after) - len(after.lstrip(kind)), 2)
        return kind * run + _syllables(after) if after else EDGE

    def _from_start(self, at: int) -> str:
        """The syllables before it, and whether it is the second part of a diphthong."""
        in_diphthong = self._shape[at - 1] == self._shape[at] == VOWEL
        return _syllables(self._shape[:at]) + VOWEL * in_diphthong if at else EDGE

    @cached_property
    def _template(self) -> str:
        return "".join(a if b == VOWEL else b for a, b in zip(self.lemma, self._shape, strict=True))


def _syllables(shape: str) -> str:
    return "σ" * min(nuclei(shape), MOST_SYLLABLES)


def loss_of(letters: int, word: Word) -> str:
    """The option of `ending` by which a word loses so many letters."""
    return CLASS_ENDING if 0 < letters == len(word.lemma) - len(word.root) else str(letters)


def letters_lost(option: str, word: Word) -> int | None:
    """By this option of `ending`. None where it is not open to the word."""
    letters = len(word.lemma) - len(word.root) if option == CLASS_ENDING else int(option)
    return letters if letters <= len(word.lemma) and loss_of(letters, word) == option else None
