"""One word's derivation, rule by rule."""

from dataclasses import dataclass

import polars as pl

from underform.answering.description import legend, with_silent_morphs, worded
from underform.answering.prediction import failures
from underform.answering.screening import screen
from underform.errors import UserError
from underform.grammar.derivation import derive
from underform.grammar.grammar import Grammar
from underform.grammar.guessing import look_up
from underform.grammar.text.quoting import padded
from underform.grammar.text.roots import properties
from underform.grammar.trace import Step, Trace
from underform.grammar.words import encode_queries


@dataclass(frozen=True)
class Derivation:
    #: Each form that the word passes through, and what gave it.
    steps: list[tuple[str, str]]
    #: Empty, with a reason, where the rules leave the word unfinished.
    prediction: str
    reason: str = ""

    def __str__(self) -> str:
        (underlying, source), *rest = self.steps
        last = [f"[{self.prediction}]", "surface form"] if self.prediction else ["?", self.reason]
        rows = [[f"/{underlying}/", source], *([f" {form}", why] for form, why in rest), last]
        return "\n".join(padded(rows, most=200))


def explain(grammar: Grammar, query: pl.DataFrame) -> Derivation:
    """`query` is one row, as `answer` takes it.

    >>> from underform import Model
    >>> from underform.dataset.queries import load_queries
    >>> text = "roots\\n  xleb\\naffixes\\n  GEN -a\\nrules\\n  devoicing: b → p / _ #"
    >>> print(explain(Model.from_text(text).grammar, load_queries([("xleb", "Stem")], None)))
    /xleb/  underlying form
     xlep   devoicing: b → p / _ #
    [xlep]  surface form
    """
    grammar, asked = screen(grammar, query)
    root, analysis, fault = asked.select("root", "analysis", "fault").row(0)
    if fault:
        raise UserError(f"no prediction for {root} {analysis}: {fault}. See `underform show`.")
    surface = derive(grammar, encode_queries([root], [analysis]), trace := Trace(stepwise=True))
    first, *later = trace.steps
    forms = ["-".join(step.morphs) for step in trace.steps]
    key = legend(grammar.archiphonemes_in(forms), grammar)
    notes = "; ".join([*key, *_entry(grammar, root)])
    steps = [("-".join(first.morphs), f"underlying form{f' ({notes})' if notes else ''}")]
    if surface.listed[0]:
        steps.append((grammar.listed[root][analysis], "listed as a whole word"))
    else:
        for step, before, after in zip(later, forms, forms[1:], strict=False):
            # A rule that applies to no effect is shown only where it keeps another from applying.
            if before != after or not step.rule or len(step.rule.cases) > 1:
                steps.append((after, _why(step, grammar)))
    steps = [(with_silent_morphs(form), why) for form, why in steps]
    reason = failures(grammar, surface)[0]
    return Derivation(steps, "" if reason else surface.strings.words()[0], reason or "")


def _entry(grammar: Grammar, root: str) -> list[str]:
    """What there is to say of the root's entry, and of how it was arrived at."""
    if not (candidates := look_up(grammar, [root]).get(root)):
        return []
    entry, probability = candidates[0]
    marks = [f"{root} {'is ' * fact.startswith('marked')}{fact}" for fact in properties(entry)]
    return (
        marks if root in grammar.roots else [f"guessed, with probability {probability:.2f}", *marks]
    )


def _why(step: Step, grammar: Grammar) -> str:
    lines = [worded(statement, step.rule, grammar) for statement in step.statements]
    names = dict.fromkeys(name for name, _ in lines)
    return f"{', '.join(names)}: {'; '.join(line for _, line in lines)}"
