"""Wording each rule as a phonologist would: for the sounds that it really acts on.

The shortest rule may say C where only obstruents ever stand. Saying [−son] takes a few more bits,
derives the same words, and claims nothing about sounds that the rule has never met.
"""

from collections.abc import Iterator
from dataclasses import replace

from msgspec import structs

from underform.grammar.pricing.rules import values_given
from underform.learning.ordering.classes import OF_VOWELS_ONLY
from underform.learning.ordering.names import named_for_their_accents, process_name
from underform.learning.ordering.sample import Hypothesis
from underform.learning.search.classes import CODA
from underform.phonology.application import apply
from underform.phonology.classes import ANY_SEGMENT, CONSONANTS, EDGE, VOWELS, NaturalClass
from underform.phonology.domain import Domain
from underform.phonology.editing import Match
from underform.phonology.matching import SYLLABLE_EDGE
from underform.phonology.rules import JUNCTURE, Case, Changed, Rule, Segment, Sound, Term

_MANNERS = [NaturalClass((value,)) for value in ("+nas", "-son")]


def reworded(hypothesis: Hypothesis) -> tuple[Rule, ...]:
    """A rule that is a known process also gets its name."""
    sample, rules = hypothesis.sample, list[Rule]()
    sounds, rows = sample.derivations.sounds, sample.words_of(hypothesis.fit.chosen).tolist()
    domain = sounds.domain([sample.underlying[row] for row in rows])
    for priced in hypothesis.order:
        rule = _plainest(priced.rule, domain)
        wordings = (process_name(r.cases[0], sounds.recogniser) for r in (rule, priced.rule))
        rules.append(structs.replace(rule, name=next(filter(None, wordings), "")))
        domain = apply(rule, domain)
    return named_for_their_accents(rules, domain)


def _plainest(rule: Rule, domain: Domain) -> Rule:
    """Reworded for as long as the words come out the same. Russian has only obstruents here:

    >>> from underform import Model
    >>> from underform.grammar.text.notation import case_notation
    >>> from underform.learning.ordering.sample import Sample
    >>> grammar = Model.from_text("rules\\n  C → [−voi] / _ {C, #}").grammar
    >>> sample = Sample.of_pairs([("zub", "zup"), ("sad", "sat")], grammar.features)
    >>> words = sample.derivations.sounds.domain(sample.underlying)
    >>> case_notation(_plainest(grammar.rules[0], words).cases[0])
    '[−son] → [−voi] / _ #'
    """
    words = apply(rule, domain).strings
    rewordings = (
        _plainer_sounds,
        _output_as_segment,
        _narrower_targets,
        _narrower_neighbours,
        _of_syllables,
    )
    for case in (plainer for reword in rewordings for plainer in reword(rule, domain)):
        plainer = structs.replace(rule, cases=(case,))
        if apply(plainer, domain).strings.equals(words).all():
            return _plainest(plainer, domain)
    return rule


def _plainer_sounds(rule: Rule, domain: Domain) -> Iterator[Case]:
    """C or V for X, V[+long] for [+long], and a named segment for its index."""
    case = rule.cases[0]
    for sound in _sounds(case):
        if sound.among == ANY_SEGMENT:
            for kind in (CONSONANTS, VOWELS):
                yield _with(case, sound, structs.replace(sound, among=kind))
        elif sound.among.values and not {*sound.among.values} & {"+syl", "-syl"}:
            kinds = [VOWELS] * any(v[1:] in {"long", *OF_VOWELS_ONLY} for v in sound.among.values)
            for kind in [*kinds, *[CONSONANTS] * bool(sound.index)]:
                among = replace(sound.among, values=kind.values + sound.among.values)
                yield _with(case, sound, structs.replace(sound, among=among))
        if sound.index and len(sound.among.named) == 1 and not values_given(case.output):
            yield _spelled_out(case, sound)


def _output_as_segment(rule: Rule, domain: Domain) -> Iterator[Case]:
    """tʰ → t͡ʃʰ is easier to read than tʰ → [+delrel +distr]."""
    match case := rule.cases[0]:
        case Case([Sound(NaturalClass(only=[old], also=[]))], [Changed(0, values, [])]):
            signs = {value[1:]: value[0] for value in values}
            if len(values) > 1 and (new := domain.alphabet.features.changed(old, signs)):
                yield structs.replace(case, output=(Segment(new),))


def _narrower_targets(rule: Rule, domain: Domain) -> Iterator[Case]:
    """For C: the only consonant that changes, or the nasals, or the obstruents."""
    match case := rule.cases[0]:
        case Case([Sound(among, variables, index=0)]) if among == CONSONANTS:
            narrower = [
                kind for kind in _MANNERS if domain.alphabet.features.knows(kind.values[0][1:])
            ]
            by_features = variables or any(isinstance(piece, Changed) for piece in case.output)
            if not by_features and len(changed := _segments_changed(rule, domain)) == 1:
                narrower.insert(0, NaturalClass.of(changed))
            yield from (
                structs.replace(case, target=(Sound(kind, variables),)) for kind in narrower
            )


def _narrower_neighbours(rule: Rule, domain: Domain) -> Iterator[Case]:
    """Where only # ever follows, or only what is assimilated to, or only nasals, say so."""
    case, features = rule.cases[0], domain.alphabet.features
    around, given = case.environment, values_given(case.output)
    narrower = []
    written = "." in domain.alphabet.symbols.numbers
    if around.right in ((Sound(CODA),), (SYLLABLE_EDGE,)) and not written:
        alike = [NaturalClass((value,)) for value in ("+nas", "-voi", "+sg") if value in given]
        following = [EDGE, *alike, CONSONANTS, CODA]
        narrower += [structs.replace(around, right=(Sound(among),)) for among in following]
    if around.left in ((Sound(CONSONANTS),), (JUNCTURE,)) and features.knows("nas"):
        left = (Sound(_MANNERS[0]), *[JUNCTURE] * (JUNCTURE in around.left))
        narrower.append(structs.replace(around, left=left))
    return (structs.replace(case, environment=other) for other in narrower if other != around)


def _of_syllables(rule: Rule, domain: Domain) -> Iterator[Case]:
    """Whoever writes the syllables thinks that they matter, so their edge wins a tie with #."""
    case = rule.cases[0]
    if "." in domain.alphabet.symbols.numbers and case.environment.right == (Sound(EDGE),):
        around = structs.replace(case.environment, right=(SYLLABLE_EDGE,))
        yield structs.replace(case, environment=around)


def _sounds(case: Case) -> list[Sound]:
    terms = (*case.target, *case.environment.left, *case.environment.right)
    return [term for term in terms if isinstance(term, Sound)]


def _with(case: Case, old: Sound, new: Sound) -> Case:
    def swapped(terms: tuple[Term, ...]) -> tuple[Term, ...]:
        return tuple(new if term is old else term for term in terms)

    around = case.environment
    around = structs.replace(around, left=swapped(around.left), right=swapped(around.right))
    return structs.replace(case, target=swapped(case.target), environment=around)


def _spelled_out(case: Case, named: Sound) -> Case:
    """A copy of l is l."""
    for sound in _sounds(case):
        if sound.index == named.index:
            case = _with(case, sound, Sound(named.among))
    copy, segment = Changed(named.index), Segment(named.among.named[0])
    return structs.replace(
        case, output=tuple(segment if piece == copy else piece for piece in case.output)
    )


def _segments_changed(rule: Rule, domain: Domain) -> set[str]:
    matches: list[Match] = []
    apply(rule, domain, matches.append)
    changed = set()
    for match in matches:
        old = match.sites.domain.codes[match.places[0]]
        replaced = old[old != match.output[0]] if match.output else old
        changed.update(domain.alphabet.symbols.decode(replaced))
    return changed
