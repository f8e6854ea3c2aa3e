"""Whether the parts of a grammar fit together, as they may not once a file has been edited."""

from collections.abc import Collection, Iterator, Sequence

from underform.grammar.grammar import Grammar
from underform.grammar.lexicon import ROOT_COPY, Exponent
from underform.phonology import rules
from underform.phonology.classes import NaturalClass, is_diacritic
from underform.phonology.features import Features
from underform.phonology.ipa import segments, segments_in
from underform.phonology.rules import Case, Rule
from underform.phonology.strings import BOUNDARY
from underform.stem import STEM


def case_faults(case: Case, cyclic: bool) -> Iterator[str]:
    """What is wrong with a case, in words for whoever wrote it.

    >>> next(case_faults(Case(target=(), output=(rules.Changed(values=("+voi",)),)), cyclic=False))
    'features cannot be inserted. Name a segment, or copy one: ∅ → V1 / V1 _'
    """
    if any(among.only == () and not among.also for among in _classes(case)):
        yield "a list of segments is empty"
    yield from _output_faults(case)
    of_place = {variable.name for variable in case.variables if variable.feature == "place"}
    if any(v.opposite or v.feature != "place" for v in case.variables if v.name in of_place):
        yield "place has no opposite, and shares its variable with no other feature"
    yield from _condition_faults(case, cyclic)


def _output_faults(case: Case) -> Iterator[str]:
    indices = {sound.index for sound in case.sounds}
    bound = {variable.name for sound in case.sounds for variable in sound.variables}
    for number, piece in enumerate(case.output):
        facing = case.target[min(number, len(case.target) - 1)] if case.target else None
        match piece:
            case rules.Changed(0) if not facing:
                yield "features cannot be inserted. Name a segment, or copy one: ∅ → V1 / V1 _"
            case rules.Changed(index) if index and index not in indices:
                yield f"no sound is numbered {index}. Number the one to be copied, as in V{index}"
            case rules.Changed(variables=taken) if free := {v.name for v in taken} - bound:
                yield f"{min(free)} takes its value from nowhere. Use it in the environment too"
            case rules.Respectively(symbols):
                if not facing or facing.among.also or len(facing.among.named) != len(symbols):
                    yield "a list after the arrow needs one as long before it: {p, t} → {b, d}"


def _condition_faults(case: Case, cyclic: bool) -> Iterator[str]:
    for condition in case.environment.conditions:
        if isinstance(condition, rules.NearVowel) and not cyclic:
            yield "a nearest vowel is counted from an affix. Outside the cycle, write V C* _"
        if isinstance(condition, rules.Tags):
            most = 1 if condition.relation == "in" else 2
            if not condition.patterns or not all(0 < len(p) <= most for p in condition.patterns):
                yield "`in` takes single tags, and `before` and `after` take one tag or two"


def rule_faults(rule: Rule, archiphonemes: Collection[str]) -> Iterator[str]:
    if not rule.cases:
        yield "a rule has no case"
    must_stop = rule.direction == "repeatedly"
    if must_stop and not all(_only_fills(case, archiphonemes) for case in rule.cases):
        yield "only a rule that fills archiphonemes is sure to stop. Write `left to right` here"


def _only_fills(case: Case, archiphonemes: Collection[str]) -> bool:
    """Whether all that it can do is to make one archiphoneme less abstract."""
    if len(case.target) != 1 or len(case.output) != 1:
        return False
    target = case.target[0].among
    if target.also or not target.named or not all(name in archiphonemes for name in target.named):
        return False
    match case.output[0]:
        case rules.Segment(symbol):
            return symbol not in archiphonemes
        case rules.Respectively(symbols):
            changes = zip(target.named, symbols, strict=False)
            return all(new == old or new not in archiphonemes for old, new in changes)
        case piece:
            return isinstance(piece, rules.Changed) and not piece.index and not piece.values


def exponent_faults(exponent: Exponent, earlier: Sequence[Exponent]) -> Iterator[str]:
    if any(not other.is_conditional and other.side in (None, exponent.side) for other in earlier):
        yield "an earlier form of this affix fits everywhere. Put the forms with conditions first"
    environment = exponent.environment
    if {"right": environment.right, "left": environment.left}.get(exponent.side or ""):
        yield "a form is chosen by the sounds of its base. Put them on the base's side of the _"
    yield from case_faults(Case((), (), environment), cyclic=True)


def inconsistencies(grammar: Grammar) -> Iterator[str]:
    table = grammar.features
    yield from _table_faults(table)
    if not all(affix.exponents for affix in grammar.affixes.values()):
        yield "an affix has no form"
    for rule in (*grammar.cyclic, *grammar.rules):
        yield from rule_faults(rule, table.archiphonemes)
    for case, cyclic in _cases(grammar):
        yield from case_faults(case, cyclic)
    for symbol in sorted(segments_used(grammar)):
        if symbol not in table:
            yield f"{symbol!r} has no features"
    for feature in sorted(features_used(grammar)):
        if not table.knows(feature):
            yield f"{feature} is not a feature"
    if any(outcome.roots < 1 for guess in grammar.guesses for outcome in guess.outcomes):
        yield "a guess rests on no root"
    for words in grammar.listed.values():
        for analysis, morphs in words.items():
            if analysis.count("-") != morphs.count("-") or analysis.split("-").count(STEM) != 1:
                yield "the morphs and tags of a listed word do not pair up"
    if grammar.morphology and not grammar.morphology.has_one_stem():
        yield "an analysis of its morphology lacks a stem"


def _table_faults(table: Features) -> Iterator[str]:
    for symbol, row in table.rows.items():
        if len(row) != len(table.names) or len(segments(symbol)) != 1 or {*row} - {*"+-0"}:
            yield f"the features of {symbol!r} do not match the header"
    for name, members in table.archiphonemes.items():
        if not members or not table.rows.keys() >= set(members):
            yield f"the members of {name} have no features"


def segments_used(grammar: Grammar) -> set[str]:
    return symbols_in_forms_and_rules(grammar).union(*grammar.features.archiphonemes.values())


def symbols_in_forms_and_rules(grammar: Grammar) -> set[str]:
    forms = [root.underlying for root in grammar.roots.values()]
    forms += (f.replace(ROOT_COPY, "") for affix in grammar.affixes.values() for f in affix.forms)
    forms += (w.replace("-", "\n") for words in grammar.listed.values() for w in words.values())
    named = set[str]()
    for case, _ in _cases(grammar):
        named.update(s for among in _classes(case) for s in (*among.named, *among.without))
        named.update(p.symbol for p in case.output if isinstance(p, rules.Segment))
        named.update(s for p in case.output if isinstance(p, rules.Respectively) for s in p.symbols)
    return segments_in(forms) | named - {BOUNDARY}


def features_used(grammar: Grammar) -> set[str]:
    values, variables = list[str](), list[rules.Variable]()
    for case, _ in _cases(grammar):
        changes = [piece for piece in case.output if isinstance(piece, rules.Changed)]
        values += (value for among in _classes(case) for value in among.values)
        values += (v for change in changes for v in change.values if not is_diacritic(v[1:]))
        variables += case.variables
    return {value[1:] for value in values} | {variable.feature for variable in variables}


def _cases(grammar: Grammar) -> Iterator[tuple[Case, bool]]:
    """Every statement as a case, and whether it belongs to the cycle."""
    for affix in grammar.affixes.values():
        yield from ((Case((), (), exponent.environment), True) for exponent in affix.exponents)
    yield from ((case, True) for rule in grammar.cyclic for case in rule.cases)
    yield from ((case, False) for rule in grammar.rules for case in rule.cases)
    for guess in grammar.guesses:
        for outcome in guess.outcomes:
            yield Case(guess.target, outcome.output, guess.environment), False


def _classes(case: Case) -> Iterator[NaturalClass]:
    conditions, tier = case.environment.conditions, case.environment.tier
    waiting = [sound.among for sound in case.sounds] + ([tier] if tier else [])
    waiting += (near.among for near in conditions if isinstance(near, rules.NearVowel))
    while waiting:
        among = waiting.pop()
        yield among
        waiting += among.also
