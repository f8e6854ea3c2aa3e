"""What a condition may ask about. A fact is written `kind=value`."""

from collections.abc import Iterable

from underform.grammar.inflection.letters import VOWEL, Shapes, accents, is_modifier, nuclei
from underform.grammar.inflection.parts import Bundle, cell_name
from underform.grammar.inflection.slots import PREFIX, SUFFIX

EDGE = "#"
#: Counts of syllables stop here, and stand for any more.
MOST_SYLLABLES = 3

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


def kind_of(fact: str) -> str:
    return fact.partition("=")[0]


def value_of(fact: str) -> str:
    return fact.partition("=")[2]


def bundle_facts(bundle: Bundle) -> list[str]:
    return [*facts("feature", bundle), f"cell={cell_name(bundle)}"]


def hyphenated(side: str, affix: str) -> str:
    return f"{affix}-" if side == PREFIX else f"-{affix}"


def affix_facts(prefixes: tuple[str, ...], suffixes: tuple[str, ...], shapes: Shapes) -> set[str]:
    """Of those chosen so far. Both come from the word's edge inwards.

    >>> sorted(f for f in affix_facts((), ("da", "lar"), Shapes("a")) if f.startswith("suffix"))
    ['suffix-letter=l', 'suffix-shape=C', 'suffix-shape=CVC', 'suffix=lar', 'suffixes=lar-da']
    """
    return {*_facts_of_side(PREFIX, prefixes, shapes), *_facts_of_side(SUFFIX, suffixes, shapes)}


def _facts_of_side(side: str, affixes: tuple[str, ...], shapes: Shapes) -> list[str]:
    in_word = affixes if side == PREFIX else affixes[::-1]

    def next_to_stem(letters: str, count: int) -> str:
        return (EDGE + letters)[-count:] if side == PREFIX else (letters + EDGE)[:count]

    letters = "".join(in_word)
    return [
        f"{side}={affixes[-1] if affixes else EDGE}",
        f"{side}es={'-'.join(in_word) or EDGE}",
        f"{side}-letter={next_to_stem(letters, 1)}",
        *facts(f"{side}-shape", (next_to_stem(shapes.of(letters), n) for n in (1, 3))),
        *facts("with", (hyphenated(side, affix) for affix in affixes)),
    ]


def following_facts(letters: str, shapes: Shapes) -> list[str]:
    """`letters` are all that follows a letter of the stem in the word."""
    shape = shapes.of(letters)
    accented = any(map(accents, letters)) or any(map(is_modifier, letters))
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
