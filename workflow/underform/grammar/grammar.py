"""A grammar. Predictions use nothing else, and its text shows all of it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from underform.grammar.inflection.parts import Inflection
from underform.grammar.lexicon import Affix, Compounding, Exponent, Guess, Root
from underform.grammar.morphology import Morphology
from underform.phonology.features import Features
from underform.phonology.ipa import segments
from underform.phonology.rules import Case, Part, Rule


class Origin(Part, frozen=True):
    """Where a learned grammar comes from."""

    learner: str
    #: How many word types it heard.
    words: int
    #: The format of those words, which is then that of its queries.
    format: str = "table"


@dataclass(frozen=True)
class Size:
    rules: int
    forms: int
    exceptions: int


@dataclass(frozen=True)
class Grammar:
    features: Features
    #: By lexeme. A root that is not here is a dictionary form, and goes through the guesses.
    roots: dict[str, Root] = field(default_factory=dict)
    #: By tag.
    affixes: dict[str, Affix] = field(default_factory=dict)
    #: Applied in order as each affix is added, from the root outwards, suffixes first.
    cyclic: tuple[Rule, ...] = ()
    #: Applied to the whole word after that, once each and in order.
    rules: tuple[Rule, ...] = ()
    compounding: Compounding | None = None
    #: The first that fits a new root decides it.
    guesses: tuple[Guess, ...] = ()
    #: Words that the rest does not derive: lexeme, then analysis, then segmentation.
    listed: dict[str, dict[str, str]] = field(default_factory=dict)
    #: For each tag, those heard right after it; # is the word's edge. Only parsing uses it.
    order: dict[str, tuple[str, ...]] = field(default_factory=dict)
    #: The fields of the orthography in which queries are spelled. Empty for IPA.
    spelling: dict[str, str | dict[str, str]] = field(default_factory=dict)
    #: How a lemma and its features give a root and tags.
    morphology: Morphology | None = None
    origin: Origin | None = None
    #: How a lemma and its features give a word, by weighted choices. It stands in for the rest.
    inflection: Inflection | None = None

    def statements(self) -> Iterator[Exponent | Case]:
        """Every choice of an affix's form and every case of a rule, in the order of applying."""
        for affix in self.affixes.values():
            yield from (exponent for exponent in affix.exponents if exponent.is_conditional)
        for rule in (*self.cyclic, *self.rules):
            yield from rule.cases

    def archiphonemes_in(self, forms: Iterable[str]) -> list[str]:
        symbols = {symbol for form in forms for symbol in segments(form)}
        return sorted(symbols & self.features.archiphonemes.keys())

    def is_abstract(self, tag: str) -> bool:
        return bool(self.archiphonemes_in(self.affixes[tag].forms))

    def size(self) -> Size:
        """Statements that are open to all roots count as rules, but a harmony counts once,
        however many cases fill its archiphonemes. Marks and listed words are the exceptions.

        >>> from underform import Model
        >>> text = "affixes\\n  PL -en  marked weak\\n  PL -z\\nroots\\n  ox /oks/  marked weak"
        >>> Model.from_text(text + "\\nrules\\n  z → s / [−voi] _").grammar.size()
        Size(rules=1, forms=2, exceptions=1)
        """
        if self.inflection:
            return _inflection_size(self.inflection)
        marks = sum(len(root.marks) + len(root.resists) for root in self.roots.values())
        return Size(
            rules=self._rule_count(),
            forms=sum(len(affix.forms) for affix in self.affixes.values()),
            exceptions=marks + sum(map(len, self.listed.values())),
        )

    def _rule_count(self) -> int:
        open_to_all = sum(not statement.environment.marks for statement in self.statements())
        word_level = [case for rule in self.rules for case in rule.cases]
        filling = [case for case in word_level if self.archiphonemes_filled(case)]
        # A case for A alone belongs to the harmony that fills both A and H.
        targets = {self.archiphonemes_filled(case) for case in filling}
        harmonies = sum(not any(own < other for other in targets) for own in targets)
        return open_to_all - sum(not case.environment.marks for case in filling) + harmonies

    def archiphonemes_filled(self, case: Case) -> frozenset[str]:
        """The case's targets, if it names only archiphonemes and does not delete them."""
        named = frozenset(symbol for sound in case.target for symbol in sound.among.named)
        return named if case.output and named <= {*self.features.archiphonemes} else frozenset()


def _inflection_size(inflection: Inflection) -> Size:
    stems = sum(map(len, inflection.lexemes.values()))
    listed = sum(map(len, inflection.listed.values()))
    weights = len(inflection.weights()) + sum(len(rule.cases) for rule in inflection.rules)
    return Size(weights, len(inflection.affixes()), stems + listed)
