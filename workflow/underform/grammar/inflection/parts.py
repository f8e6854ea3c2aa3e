"""What a grammar of inflection is made of.

A word is built by choices: its suffixes, what its lemma loses, its prefixes, the changes in its
stem. At each, options compete, and each has the weights of the conditions that hold. This is
a maximum entropy grammar (Goldwater and Johnson 2003), or a set of variable rules.
"""

from collections.abc import Container
from functools import lru_cache

from msgspec import field

from underform.grammar.inflection.slots import NOMINALS, VERBS, Slot, in_order
from underform.phonology.classes import NaturalClass
from underform.phonology.rules import Part, Rule, Segment, Sound

#: A word's features, sorted, since their order never matters.
Bundle = tuple[str, ...]

#: The choices, by name. Each slot is one more, and so is each archiphoneme, named by its letter.
HEAD, PLACE, PARTICLE = "head", "place", "particle"
ENDING, BEGINNING, CHANGE = "ending", "beginning", "change"

# Those that inflect, as UniMorph and Universal Dependencies name them. The first that fits counts.
_PARTS = (
    *("V", "N", "VERB", "NOUN", "ADJ", "ADV", "PROPN", "AUX"),
    *("PRO", "PRON", "DET", "ART", "NUM", "ADP"),
)


class Weight(Part, frozen=True):
    #: The facts that must all hold, as facts.py writes them.
    conditions: tuple[str, ...]
    value: float
    #: Of the `scope` times that they held and the option was open, how often it was taken.
    hits: int = 0
    scope: int = 0


class Option(Part, frozen=True):
    """An affix, a change, a sound or any other outcome of a choice."""

    name: str
    weights: tuple[Weight, ...] = ()
    #: For an affix, the features that it expresses. For a change, nothing.
    expresses: Bundle = ()
    #: For a change that names no letter, whether it is open to vowels (V), consonants (C) or both.
    targets: str = ""


class Pattern(Part, frozen=True):
    """One way in which a class fills a cell, with how many of its words did so."""

    exponents: str
    hits: int


class InflectionClass(Part, frozen=True):
    """The lexemes of one part of speech that are cited with one ending."""

    part: str
    ending: str
    lexemes: int = 0
    #: By bundle, what was heard.
    paradigm: dict[str, tuple[Pattern, ...]] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return class_name(self.part, self.ending)


class Confidence(Part, frozen=True):
    """A word that the weights give the probability p is right with `ceiling` × p ^ `power`."""

    ceiling: float = 1
    power: float = 1
    #: A further factor for each feature of the query that was never heard.
    unheard: float = 1


class Inflection(Part, frozen=True):
    features: tuple[str, ...] = ()
    vowels: str = ""
    #: The letters that each may come out as. They stand only in suffixes.
    archiphonemes: dict[str, str] = field(default_factory=dict)
    classes: tuple[InflectionClass, ...] = ()
    #: By part of speech, the beginnings of lemmas that may part from them.
    particles: dict[str, tuple[str, ...]] = field(default_factory=dict)
    choices: dict[str, tuple[Option, ...]] = field(default_factory=dict)
    #: Every lemma that was heard, and its marks.
    lexemes: dict[str, tuple[str, ...]] = field(default_factory=dict)
    #: Words that the choices do not give: by lemma, then by bundle.
    listed: dict[str, dict[str, str]] = field(default_factory=dict)
    confidence: Confidence = Confidence()
    #: The letters that the data does not store composed (NFC), and their code points there.
    uncomposed: dict[str, tuple[int, ...]] = field(default_factory=dict)
    #: Sets of vowels that keep to their own kind.
    harmony: tuple[str, ...] = ()
    #: The weight of each constraint on the finished word that is in force. None is above 0.
    constraints: dict[str, float] = field(default_factory=dict)
    #: Three letters in a row that were heard, beside those in the lemmas.
    sequences: tuple[str, ...] = ()
    #: On where the stem meets its affixes. The `scope` of each is what chance would give.
    junctures: tuple[Weight, ...] = ()
    #: On having the affixes of another cell, by the features that part the two.
    syncretism: tuple[Weight, ...] = ()
    #: Applied in order to the word that the choices have built.
    rules: tuple[Rule, ...] = ()

    def weights(self) -> list[Weight]:
        of_options = (w for options in self.choices.values() for o in options for w in o.weights)
        return [*of_options, *self.junctures, *self.syncretism]

    def chosen_archiphonemes(self) -> set[str]:
        """The others are left to the rules in every word."""
        cases = (case for rule in self.rules for case in rule.cases)
        ruled = {name for case in cases for sound in case.target for name in sound.among.named}
        return {name for name in self.archiphonemes if name in self.choices or name not in ruled}

    def rules_only_fill(self) -> bool:
        """Whether they just put one of its own letters in each archiphoneme's place."""
        fills = {
            ((Sound(NaturalClass.of([name])),), (Segment(letter),))
            for name, letters in self.archiphonemes.items()
            for letter in letters
        }
        return all((c.target, c.output) in fills for rule in self.rules for c in rule.cases)

    def affixes(self) -> list[tuple[Slot, Option]]:
        slots = in_order(self.choices)
        return [(slot, affix) for slot in slots for affix in self.choices[slot.name] if affix.name]


@lru_cache(maxsize=2**14)
def part_of_speech(bundle: Bundle) -> str:
    """A participle is cited as its verb is.

    >>> part_of_speech(("FEM", "PST", "V.PTCP"))
    'V'
    """
    named = {feature.partition(".")[0].upper() for feature in bundle}
    return next((part for part in _PARTS if part in named), "")


def template_of(bundle: Bundle) -> str:
    return VERBS if part_of_speech(bundle) in ("V", "VERB", "AUX") else NOMINALS


def class_ending(lemma: str, part: str, endings: Container[tuple[str, str]]) -> str:
    """The longest that the lemma has, of those that name a class of its part of speech.

    >>> class_ending("conocer", "V", {("V", "ar"), ("V", "er"), ("V", "cer")})
    'cer'
    """
    return next((lemma[at:] for at in range(1, len(lemma)) if (part, lemma[at:]) in endings), "")


def class_name(part: str, ending: str) -> str:
    return f"{part}-{ending}" if ending else part


def cell_name(bundle: Bundle) -> str:
    return ";".join(bundle)


def bundle_of(cell: str) -> Bundle:
    return tuple(cell.split(";"))
