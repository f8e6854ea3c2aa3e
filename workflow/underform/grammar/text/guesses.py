"""The section `guesses`: what the dictionary form of a new root may hide."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from underform.grammar.grammar import Grammar
from underform.grammar.lexicon import Compounding, Guess, Outcome
from underform.grammar.text.cases import read_case
from underform.grammar.text.lines import Line
from underform.grammar.text.notation import case_notation
from underform.grammar.text.quoting import labels, read_labels
from underform.grammar.text.section import Draft, Section
from underform.grammar.text.symbols import Symbols
from underform.phonology.rules import Case

EXAMPLE = "12 roots: p → b / V _ #"


def _read(lines: Sequence[Line], draft: Draft) -> None:
    guesses: list[Guess] = []
    for line in lines:
        tree = line.parse("guess_line", EXAMPLE)
        first, second, *marks = tree.children
        marked = read_labels(marks[0]) if marks else ()
        if tree.data == "compounds":
            draft.fields["compounding"] = Compounding(int(first), int(second), marked)
            continue
        case, of_rule = read_case(second, draft.reader(line), cyclic=False)
        if of_rule or not (count := int(first.split()[0])):
            raise line.mistake(f"a guess is a count above 0 and a change, as in {EXAMPLE}")
        outcomes = (Outcome(case.output, count, marked),)
        if guesses and (guesses[-1].target, guesses[-1].environment) == (
            case.target,
            case.environment,
        ):
            guesses[-1] = structs.replace(guesses[-1], outcomes=guesses[-1].outcomes + outcomes)
        else:
            guesses.append(Guess(case.target, case.environment, outcomes))
    draft.fields["guesses"] = tuple(guesses)


def _write(grammar: Grammar, symbols: Symbols) -> Iterator[str]:
    if rule := grammar.compounding:
        sizes = f"{rule.head} or more segments, after {rule.modifier} or more letters"
        but = f", but not in {labels(rule.but)}" if rule.but else ""
        yield f"compounds follow a head of {sizes}{but}"
    for guess in grammar.guesses:
        for outcome in guess.outcomes:
            change = case_notation(Case(guess.target, outcome.output, guess.environment))
            gets = f", gets {labels(outcome.marks)}" if outcome.marks else ""
            yield f"{outcome.roots} root{'s' * (outcome.roots != 1)}: {change}{gets}"


GUESSES = Section("guesses", _read, _write)
