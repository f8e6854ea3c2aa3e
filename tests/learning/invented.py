"""Invented languages with known grammars.

A seed draws the roots and affixes. The grammars work on plain strings and share no code with
the learner. In an affix, a capital is a segment that alternates.
"""

import random
import re
from collections.abc import Callable
from dataclasses import dataclass

VOWEL = "[aeiouyøɯæɛɔɪʊə]"
CONSONANTS = "ptkbdɡmnszlr"


@dataclass(frozen=True)
class Language:
    vowels: str
    #: Shapes of affixes: c is any consonant, and the rest stands as written.
    affixes: tuple[str, ...]
    #: From the morphs, joined by hyphens, to the surface morphs.
    phonology: Callable[[str], str]
    consonants: str = CONSONANTS
    prefixing: bool = False

    def root(self, rng):
        syllables = [rng.choice(self.consonants) + rng.choice(self.vowels) for _ in range(3)]
        coda = rng.choice(self.consonants) if rng.random() < 0.6 else ""
        root = "".join(syllables[: rng.choice([1, 2, 2, 3])]) + coda
        return root[::-1] if self.prefixing else root

    def words(self, seed, count):
        """Distinct (root, segmentation, analysis) triples."""
        rng = random.Random(seed)
        roots = [self.root(rng) for _ in range(400)]
        affixes = [re.sub("c", lambda _: rng.choice(self.consonants), a) for a in self.affixes]
        words = {}
        while len(words) < count:
            chosen = sorted(rng.sample(range(len(affixes)), rng.choice([1, 1, 2])))
            parts = [(rng.choice(roots), "Stem"), *((affixes[i], f"t{i}") for i in chosen)]
            morphs, tags = zip(*(parts[::-1] if self.prefixing else parts), strict=True)
            words[parts[0][0], self.phonology("-".join(morphs)), "-".join(tags)] = None
        return list(words)


def spread(outcomes, tier, leftwards=False):
    """Fill each capital from the nearest segment on the tier. The key "" is the default."""

    def apply(word):
        filled, trigger = [], ""
        for segment in word[::-1] if leftwards else word:
            if segment in outcomes:
                cases = outcomes[segment]
                segment = next(
                    (s for on, s in cases.items() if trigger and trigger in on), cases[""]
                )
            trigger = segment if segment in tier else trigger
            filled.append(segment)
        return "".join(filled[::-1] if leftwards else filled)

    return apply


def ordered(*rules):
    """Each rule is a function, or a pattern and its replacement."""

    def apply(word):
        for rule in rules:
            word = rule(word) if callable(rule) else re.sub(*rule, word)
        return word

    return apply


BACK = {"A": {"aɯou": "a", "": "e"}, "H": {"aɯ": "ɯ", "ou": "u", "øy": "y", "": "i"}}
LAX = {"E": {"ɛɔɪʊa": "ɛ", "": "e"}, "U": {"ɛɔɪʊa": "ʊ", "": "u"}}
VOICE = {"D": {"ptksʃ": "t", "": "d"}}

LANGUAGES = {
    "back and rounding harmony": Language(
        "aeiɯouøy", ("cAc", "cH", "cHcA", "ki", "cAbil", "cA"), spread(BACK, "aeiɯouøy")
    ),
    "harmony in prefixes": Language(
        "ieuoɪɛʊɔ",
        ("cE", "cU", "cEc", "cUcE", "ma"),
        spread(LAX, "ieuoɪɛʊɔa", leftwards=True),
        prefixing=True,
    ),
    "transparent vowels": Language(
        "aæoøuyie",
        ("cA", "cci", "cUc", "cicA", "ccA"),
        spread({"A": {"aou": "a", "": "æ"}, "U": {"aou": "u", "": "y"}}, "aæoøuy"),
    ),
    "a three-way harmony beside two-way ones": Language(
        "aeiouøy",
        ("cAc", "cOc", "cEc", "cU", "Ec"),
        spread(
            {
                "A": {"aou": "a", "": "e"},
                "O": {"aou": "o", "": "ø"},
                "U": {"aou": "u", "": "y"},
                "E": {"aou": "o", "øy": "ø", "": "e"},
            },
            "aeiouøy",
        ),
    ),
    "a blocking vowel": Language(
        "ieuoɪɛʊɔa", ("cE", "ca", "cU", "cacE", "cUc"), spread(LAX, "ieuoɪɛʊɔa")
    ),
    "sibilant harmony": Language(
        "aiu",
        ("Sa", "iS", "ka", "uSi", "tu"),
        spread({"S": {"ʃʒ": "ʃ", "": "s"}}, "szʃʒ"),
        consonants="ptkmnlszʃʒ",
    ),
    "sibilant harmony in prefixes, blocked by coronals": Language(
        "aiu",
        ("Sa", "iS", "ka", "Su"),
        spread({"S": {"ʃʒ": "ʃ", "": "s"}}, "szʃʒtn", leftwards=True),
        consonants="pkmtnszʃʒ",
        prefixing=True,
    ),
    "nasal harmony": Language(
        "aeiou", ("iL", "uLu", "is", "eLa"), spread({"L": {"mn": "n", "": "l"}}, "mn")
    ),
    "liquid dissimilation": Language(
        "aeiou", ("aLis", "iL", "um", "oLe"), spread({"L": {"l": "r", "": "l"}}, "lr")
    ),
    "voicing dissimilation": Language(
        "aiu",
        ("Ku", "Ka", "mi", "Kin"),
        spread({"K": {"ptks": "ɡ", "": "k"}}, CONSONANTS, leftwards=True),
        prefixing=True,
    ),
    "place assimilation": Language(
        "aiu",
        ("iN", "caN", "cu", "uN"),
        spread({"N": {"pbm": "m", "kɡ": "ŋ", "": "n"}}, CONSONANTS + "aiu", leftwards=True),
        prefixing=True,
    ),
    "epenthesis between like consonants": Language(
        "æeiou",
        ("Z", "D", "ɪŋ", "li"),
        ordered(
            ("([szʃ]-)Z", r"\1ɪz"),
            spread(VOICE | {"Z": {"ptksʃ": "s", "": "z"}}, CONSONANTS + "ʃŋæeiou"),
            ("([td]-)[td]", r"\1ɪd"),
            ("ɪd-s", "ɪd-z"),
        ),
        consonants=CONSONANTS + "ʃ",
    ),
    "hiatus": Language(
        "aeiɯouøy",
        ("Hc", "A", "Ac", "DA", "HcHz", "cH"),
        ordered(
            (f"({VOWEL}|[AH])-H", r"\1-"),
            (f"({VOWEL}|[AH])-A", r"\1-jA"),
            spread(BACK, "aeiɯouøy"),
            spread(VOICE, CONSONANTS + "aeiɯouøy"),
        ),
    ),
    "changes in stems and inner affixes": Language(
        "aeiou",
        ("cik", "al", "uc", "ca", "ic"),
        ordered(
            (f"{VOWEL}(-{VOWEL}.)", r"\1"),
            (f"(?<={VOWEL})p(?=-{VOWEL})", "b"),
            (f"(?<={VOWEL})t(?=-{VOWEL})", "d"),
            (f"(?<={VOWEL})k(?=-{VOWEL})", "ɡ"),
        ),
    ),
    "forms chosen by syllables, sounds and tags": Language(
        "aiu",
        ("X", "Y", "mu", "W"),
        ordered(
            (f"^(.{VOWEL}.?-)X", r"\1pan"),
            ("X", "riku"),
            (f"({VOWEL}-)Y", r"\1ka"),
            ("Y", "i"),
            ("-mu-W", "-mu-z"),
            ("W", "tir"),
        ),
    ),
    "vowel copy and gemination": Language(
        "aeiou",
        ("cV", "Gal", "ci", "cVn"),
        ordered(
            spread({"V": {v: v for v in "aeiou"} | {"": "a"}}, "aeiou"),
            (f"({VOWEL}-)G", r"\1v"),
            ("(.)-G", r"\1-\1"),
        ),
    ),
}


def with_slips(words, share, seed):
    """Mishear one segment in a share of the words."""
    rng = random.Random(seed)
    sounds = sorted({segment for _, morphs, _ in words for segment in morphs} - {"-"})

    def slip(morphs):
        at = rng.choice([i for i, segment in enumerate(morphs) if segment != "-"])
        like = [s for s in sounds if bool(re.match(VOWEL, s)) == bool(re.match(VOWEL, morphs[at]))]
        return morphs[:at] + rng.choice([s for s in like if s != morphs[at]]) + morphs[at + 1 :]

    return [(r, slip(m) if rng.random() < share else m, a) for r, m, a in words]
