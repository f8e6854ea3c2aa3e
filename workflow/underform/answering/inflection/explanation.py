"""One word's derivation, with the weights that decided each choice."""

from collections.abc import Iterator

from underform.answering.explanation import Derivation
from underform.answering.inflection.conditions import NOTHING_DONE
from underform.grammar.inflection.candidates import Candidate
from underform.grammar.inflection.parts import Bundle, Inflection
from underform.grammar.inflection.patterns import pattern_of, reliability
from underform.grammar.inflection.reasons import Contender, Contest, contests
from underform.grammar.inflection.search import Inflector
from underform.grammar.inflection.surface import rules_applying
from underform.grammar.text.inflection import notation
from underform.grammar.text.notation import case_notation

#: How many weights are shown for an option, and how likely a rival to doing nothing must be.
SHOWN_WEIGHTS, NOTABLE_RIVAL = 3, 0.1


def explain(inflector: Inflector, lemma: str, bundle: Bundle) -> Derivation:
    """Of the likeliest word.

    >>> from underform import Model
    >>> text = "suffixes\\n -e\\n -en\\n  +2 if ending=ung"
    >>> german = Inflector(Model.from_text(text).grammar.inflection)
    >>> explain(german, "Übung", ()).steps[1]
    ('Übung-en', 'suffix 1: -en (0.88)  +2.0 if ending=ung')
    """
    if stored := inflector.listed(lemma, bundle):
        steps = [(lemma, "lemma"), (stored, "listed as a whole word")]
        return Derivation(steps, inflector.written(stored))
    found = next(inflector.ranked([(lemma, bundle)]))
    if not found:
        return Derivation([(lemma, "lemma")], "", "no series of choices gives this word")
    steps = [(lemma, _entry(inflector.inflection, found[0]))]
    for contest in contests(inflector.chooser, lemma, bundle, found[0]):
        steps += _steps(contest)
    for rival in found[:2]:
        steps += _violations(inflector, rival, is_rival=rival is not found[0])
    steps += _rules(inflector.inflection, found[0])
    steps.append((found[0].form, _verdict(inflector, bundle, found)))
    return Derivation(steps, inflector.written(found[0].form))


def _entry(inflection: Inflection, candidate: Candidate) -> str:
    word = candidate.paths[0].word
    marks = inflection.lexemes.get(word.lemma)
    known = "never heard" if marks is None else f"marked {', '.join(marks)}" if marks else "heard"
    return f"lemma, of class {word.class_name or 'none'}; {known}"


def _steps(contest: Contest) -> list[tuple[str, str]]:
    choice, result, taken, rival = contest
    does_nothing = taken.option in (*NOTHING_DONE, choice)  # A → A leaves it to the rules.
    if does_nothing and not (rival and rival.probability >= NOTABLE_RIVAL):
        return []
    steps = [(result, f"{choice}: {_case_for(choice, taken)}")]
    return [*steps, ("", f"  not {_case_for(choice, rival)}")] if rival else steps


def _case_for(choice: str, contender: Contender) -> str:
    option, probability, weights = contender
    shown = [
        f"{notation.number(w.value)} {notation.conditions(w)}" for w in weights[:SHOWN_WEIGHTS]
    ]
    if rest := weights[SHOWN_WEIGHTS:]:
        shown.append(
            f"{notation.number(round(sum(w.value for w in rest), 2))} from {len(rest)} more"
        )
    return f"{notation.option(choice, option)} ({probability:.2f})  {'; '.join(shown)}".rstrip()


def _violations(inflector: Inflector, word: Candidate, is_rival: bool) -> list[tuple[str, str]]:
    found = (
        fault for path in word.paths for fault in inflector.chooser.constraints.judgements(path)
    )
    said = "; ".join(
        f"{notation.number(w)} {name} {notation.atom(what)}" for name, what, w in found
    )
    return [("", f"constraints on {'the rival ' * is_rival}{word.form}: {said}")] * bool(said)


def _rules(inflection: Inflection, word: Candidate) -> Iterator[tuple[str, str]]:
    for path in word.paths:
        for rule, cases, after in rules_applying(inflection, path.morphs):
            said = "; ".join(map(case_notation, cases))
            yield str(after), f"{rule.name}: {said}" if rule.name else said


def _verdict(inflector: Inflector, bundle: Bundle, found: list[Candidate]) -> str:
    hits, scope = reliability(inflector.inflection, found[0].paths[0])
    notes = [f"probability {inflector.calibrated(found[0].probability, bundle):.2f}"]
    if scope:
        notes.append(
            f"{hits} of its class's {scope} words in this cell have {pattern_of(found[0].paths[0])}"
        )
    notes += [f"{c.form} has {inflector.calibrated(c.probability, bundle):.2f}" for c in found[1:3]]
    return "; ".join([*notes, *filter(None, [unheard_reason(inflector, bundle)])])


def unheard_reason(inflector: Inflector, bundle: Bundle) -> str:
    new = inflector.unheard(bundle)
    return f"never heard, and taken as silent: {', '.join(new)}" if new else ""
