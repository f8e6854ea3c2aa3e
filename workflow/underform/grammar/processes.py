"""The processes that recur in the world's languages, and whether a rule is one of them.

A phonologist who hears [xlep] beside [xleba] does not invent final devoicing, but recognises it.
So a rule that is one of these is cheap (see `cost`), is tried first, and goes by its name.
The list is the project's own.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec import structs

from underform.grammar.text.lines import Line
from underform.grammar.text.rules import RULES
from underform.grammar.text.section import Draft
from underform.phonology.classes import NaturalClass
from underform.phonology.features import Features
from underform.phonology.forms import BOUNDARY
from underform.phonology.ipa import is_vowel
from underform.phonology.rules import JUNCTURE, Case, Changed, Piece, Rule, Segment, Sound, Term

# An inserted ə stands for any vowel. After a semicolon comes another form of the same process.
_COMMONEST = """
final devoicing: [−son] → [−voi] / _ #
coda devoicing: [−son] → [−voi] / _ {C, #}; [−son] → [−voi] / _ .
voicing assimilation: [−son] → [αvoi] / _ [−son αvoi]; [−son] → [αvoi] / [αvoi] _
devoicing: [−son] → [−voi] / _ [−voi]; [−son] → [−voi] / [−voi] _
voicing: [−son] → [+voi] / V _ V; [−son] → [+voi] / [+nas] _; [−son] → [+voi] / _ [−son +voi]
spirantisation: [−son] → [+cont] / V _ V
place assimilation: [+nas] → [αplace] / _ C[αplace]
degemination: C1 → ∅ / _ C1; C1 → ∅ / C1 _; C1 → ∅ / C1 _ {C, #}; C1 → ∅ / C1 _ #
final deletion: C → ∅ / _ #
cluster reduction: C → ∅ / C _ #; C → ∅ / C _ C; C → ∅ / # _ C
elision: V → ∅ / _ V; V → ∅ / V _
apocope: V → ∅ / _ #
syncope: V → ∅ / V C _ C V
epenthesis: ∅ → ə / C _ C #; ∅ → ə / C _ C {C, #}; ∅ → ə / C C _ C; ∅ → ə / # C _ C
gliding: V[+hi] → [−syl] / _ V
shortening: V → [−long] / _ C C; V → [−long] / _ C {C, #}
stress: V → [+stress] / _ C* #; V → [+stress] / _ C* V C* #; V → [+stress] / # C* _
vowel reduction: V[−stress] → ə
tone spread: V → [+hitone] / V[+hitone] C* _
"""
_COMMON = """
voicing: [−son] → [+voi] / [+son] _ V; [−son] → [+voi] / [+voi] _
deaspiration: [−son] → [−sg] / _ {C, #}; [−son] → [−sg] / _ V [+sg]
aspiration: [−son] → [+sg] / _ [+sg]; [−son] → [+sg] / # _; [−son] → [+sg] / [+nas] _
coda neutralisation: [−son] → [−cont] / _ {C, #}; [−son +cor] → t / _ {C, #}
coda neutralisation: [+nas] → n / _ {C, #}; [+nas] → ŋ / _ {C, #}; C → [−long] / _ {C, #}
debuccalisation: [−son] → ʔ / _ {C, #}; [−son] → h / _ {C, #}
spirantisation: [−son] → [+cont] / V _; [−son +voi] → [+cont] / [+cont] _ V
hardening: C → [−cont] / C _; C → d / [+nas] _; C → b / [+nas] _
lenition: [−son] → w / V _ V; [−son] → j / V _ V
rhotacism: [+cor −nas] → r / V _ V
flapping: [+cor] → ɾ / V _ V
assibilation: [−son +cor] → [+cont] / _ V[+hi]; [−son +cor] → [+delrel] / _ V[+hi]
place assimilation: [+cor] → [αplace] / _ C[αplace]; [+nas] → [αplace] / C[αplace] _
nasalisation: C → [+nas] / _ [+nas]; C → [+nas] / [+nas] _
nasalisation: V → [+nas] / _ [+nas]; V → [+nas] / [+nas] _
total assimilation: C → C1 / _ C1; C → C1 / C1 _; V → V1 / _ V1; V → V1 / V1 _
vocalisation: l → w / _ {C, #}; l → o / _ {C, #}; [−cons] → [+syl] / C _ {C, #}
coda deletion: C → ∅ / _ {C, #}
cluster reduction: C → ∅ / _ C; C → ∅ / C _; C → ∅ / _ C #; C → ∅ / _ C C
cluster reduction: C → ∅ / C _ {C, #}
intervocalic deletion: C → ∅ / V _ V
postnasal deletion: [−voi] → ∅ / [+nas] _; [−voi −cont] → ∅ / [+nas] _
nasal deletion: [+nas] → ∅ / _ C[+son]; [+nas] → ∅ / _ [−son +cont]; [+nas] → ∅ / _ [−voi]
glide deletion: j → ∅ / _ V[−back]; w → ∅ / _ V[+round]
elision: V1 → ∅ / _ V1; V → ∅ / V + _; V → ∅ / _ + V
apocope: V → ∅ / V C* V C* _ #
epenthesis: ∅ → ə / C _ C; ∅ → ə / C _ #; ∅ → ə / # _ C C
epenthesis: ∅ → ə / C1 _ C1; ∅ → ə / [+cor +strid] _ [+cor +strid]
epenthesis: ∅ → ə / [−son +cor αcont] _ [−son +cor αcont]
epenthesis: ∅ → V1 / V1 C _ C; ∅ → V1 / V1 C* _ C #; ∅ → V1 / V1 C _ C {C, #}; ∅ → V1 / C _ C V1
glide insertion: ∅ → j / V _ V; ∅ → w / V _ V; ∅ → j / V[−back] _ V; ∅ → w / V[+round] _ V
epenthesis: ∅ → t / V + _ V; ∅ → n / V + _ V
glottal insertion: ∅ → ʔ / V _ V; ∅ → ʔ / # _ V
gliding: V → [−syl] / _ V; V[+hi] → [−syl] / V _
shortening: V → [−long] / _ #; V → [−long] / _ V; V → [−long] / _ C #
lengthening: V → [+long] / _ C V; V → [+long] / _ #; V → [+long] / _ [+voi]
lengthening: V → [+long] / C [−cons] _; V → [+long] / _ [+nas] C; V → [+long] / V _
coalescence: V → [−hi] / V[+lo] _
final raising: V → [+hi] / _ #
final lowering: V → [−hi] / _ #
raising: V → [+hi] / _ [+nas]; V → [+hi] / _ V; V → [+hi] / _ [+voi]; V[−stress] → [+hi]
lowering: V → [−hi] / _ r; V[+long] → [−hi]
laxing: V → [−tense] / _ C {C, #}
vowel reduction: V[−stress] → a; V[−stress] → i
stress: V → [+stress] / _ C* V C* V C* #; V → [+stress] / # C* V C* _; V → [+stress] / _ C C #
stress: V → [+stress] / _ C* V[−stress] C* #; V → [+stress] / _ C* V[−stress] C* V C* #
stress: V[+long] → [+stress] / _ C* V C* #; V → [+stress] / _ C C C* V C* #
destressing: V → [−stress] / V[+stress] C* _; V → [−stress] / _ C* V[+stress]
destressing: V → [−stress] / V[+stress] X* _; V → [−stress] / _ X* V[+stress]
tone spread: V → [+hitone] / _ C* V[+hitone]
tone shift: V → [αhitone] / V[αhitone] C* _
final lowering: V → [−hitone] / _ #
vowel copy: V → V1 / V1 C* _; V → V1 / _ C* V1
harmony: V → [αback βround] / V[αback βround] C* _
dissimilation: l → r / l V _; r → l / r V _; [−son] → [+voi] / _ V [−voi]
metathesis: C1 C2 → C2 C1; C1 V2 → V2 C1 / _ #
"""
_COMMON += "".join(
    f"harmony: V → [{value}] / V[{value}] C* _; V → [{value}] / _ C* V[{value}]\n"
    for value in (sign + name for name in ("back", "round", "hi", "tense") for sign in "α+−")
)
_COMMON += "".join(
    f"palatalisation: C → {output} / _ i; C → {output} / _ [−cons −back]\n"
    for output in ("t͡ʃ", "d͡ʒ", "t͡s", "ʃ", "[−ant]", "[−back]", "[+delrel]", "[+palatalised]")
)


class Process(NamedTuple):
    name: str
    case: Case
    #: Whether it is among the few that most languages have some of.
    commonest: bool


def read_rules(lines: Iterable[str]) -> tuple[Rule, ...]:
    RULES.read([Line(0, line) for line in lines], draft := Draft())
    return tuple(draft.fields["rules"])


@cache
def processes() -> list[Process]:
    listed = [
        (name, rule, table is _COMMONEST)
        for table in (_COMMONEST, _COMMON)
        for name, rules in (line.split(": ") for line in table.strip().splitlines())
        for rule in rules.split("; ")
    ]
    pairs = zip(listed, read_rules(rule for _, rule, _ in listed), strict=True)
    return [Process(name, rule.cases[0], commonest) for (name, _, commonest), rule in pairs]


class Recogniser:
    """Tells which processes a case is an instance of, given what a language's classes hold.

    >>> from underform import Model
    >>> grammar = Model.from_text("rules\\n  z → [−voi] / V _ #").grammar
    >>> [p.name for p in Recogniser(grammar.features).of(grammar.rules[0].cases[0])]
    ['final devoicing', 'coda devoicing']
    """

    def __init__(self, features: Features) -> None:
        self.features = features
        self.members = cache(self._members)

    def of(self, case: Case) -> Iterator[Process]:
        """An instance may ask for more than its process does, and change more, but never less."""
        around = case.environment
        for process in making(case.output, len(case.target)):
            general = process.case
            if (
                self.is_possible(process)
                and self._narrower(case.target, general.target)
                and self._narrower(around.right, general.environment.right)
                and self._narrower(around.left[::-1], general.environment.left[::-1])
            ):
                yield process

    def in_features(self, case: Case) -> Case:
        """One segment's change to another, as the values that differ: l → d is hardening."""
        match case.target, case.output:
            case [Sound(NaturalClass(only=[old], also=[]))], [Segment(new)]:
                if old in self.features.rows and new in self.features.rows:
                    names = self.features.differing([old, new])
                    values = tuple(self.features.value(new, name) + name for name in names)
                    return structs.replace(case, output=(Changed(values=values),))
        return case

    def is_possible(self, process: Process) -> bool:
        """Where no vowel is stressed, there is no reduction of the unstressed."""
        named = {value[1:] for sound in process.case.sounds for value in sound.among.values}
        return "hitone" not in named or bool(self.features.with_value("+hitone"))

    def _narrower(self, terms: Sequence[Term], general: Sequence[Term]) -> bool:
        if JUNCTURE not in general:
            terms = [term for term in terms if term != JUNCTURE]
        return len(terms) >= len(general) and all(map(self._within, terms, general))

    def _within(self, term: Term, general: Term) -> bool:
        if not (isinstance(term, Sound) and isinstance(general, Sound)):
            return term == general
        members = self.members(term.among)
        return (
            bool(members)
            and members <= self.members(general.among)
            and _varying(term) >= _varying(general)
            and bool(term.index) >= bool(general.index)
        )

    def _members(self, among: NaturalClass) -> frozenset[str]:
        symbols = {BOUNDARY, *self.features.rows, *self.features.archiphonemes}
        return frozenset(among.extension(self.features, symbols))


@lru_cache(maxsize=4096)
def making(output: tuple[Piece, ...], targets: int) -> list[Process]:
    """The processes that turn this many segments into such an output."""
    return [
        p
        for p in processes()
        if (len(p.case.target), len(p.case.output)) == (targets, len(output))
        and all(_does(*pieces, not targets) for pieces in zip(output, p.case.output, strict=True))
    ]


def _does(piece: Piece, general: Piece, inserted: bool) -> bool:
    if isinstance(piece, Changed) and isinstance(general, Changed):
        gives = {*piece.values} >= {*general.values} and _varying(piece) >= _varying(general)
        return gives and piece.index == general.index
    if inserted and general == Segment("ə"):
        return isinstance(piece, Segment) and is_vowel(piece.symbol)
    return piece == general


def _varying(sound: Sound | Changed) -> set[str]:
    return {variable.feature for variable in sound.variables}
