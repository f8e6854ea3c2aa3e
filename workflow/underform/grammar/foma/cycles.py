"""The cycles on one side of the root: choose the next affix's form, then apply the cyclic rules."""

from underform.grammar.foma import sites
from underform.grammar.foma.conditions import Level
from underform.grammar.foma.instances import instances
from underform.grammar.foma.iteration import rule_name, rule_steps
from underform.grammar.foma.lexicon import AFFIX
from underform.grammar.foma.limits import MOST_AFFIXES, naming
from underform.grammar.foma.syntax import Script, union, wrapped
from underform.grammar.grammar import Grammar
from underform.grammar.lexicon import Exponent
from underform.grammar.text.notation import context, remarks
from underform.phonology.rules import Case, Side

#: In one function, whose text foma keeps in a buffer of fixed size.
_MOST_STEPS = 100


def has_cycles(grammar: Grammar, side: Side) -> bool:
    exponents = [exponent for affix in grammar.affixes.values() for exponent in affix.on(side)]
    ruled = any(rule.side in (None, side) for rule in grammar.cyclic)
    return any(ruled or exponent.is_conditional for exponent in exponents)


def write_cycles(script: Script, grammar: Grammar, level: Level, side: Side, fusing: bool) -> None:
    """Take `Words` through them. With `fusing`, each ends with the filter `Unfused`."""
    affix, most = AFFIX[side], MOST_AFFIXES[side]
    script.heading(f"The choice among the forms of a {affix.lower()}")
    sites.set_numbers(script, [], [], side)
    steps = [f"Next{affix}", *_define_choices(script, level, side)]
    for number, rule in enumerate(grammar.cyclic, 1):
        if rule.side in (None, side):
            steps += rule_steps(script, rule, rule_name(f"{affix}Rule{number}", rule), level)
    script.heading(f"The cycles of up to {most} {affix.lower()}es")
    _define_cycle(script, f"{affix}Cycle", steps + ["Unfused"] * fusing)
    later = f"{affix}Cycle(Words)"
    script.define("Words", later)
    if side == "left":
        script.note("Prefixes make the net large, so each later cycle is composed with it whole.")
        script.define("LaterCycle", "PrefixCycle(AfterPrefix(Prefix))")
        later = "Words .o. LaterCycle"
    script.note(f"Each of these lines allows one more {affix.lower()}.")
    for _ in range(most - 1):
        script.define("Words", later)
    if side == "right":
        script.define("Words", "Words .o. RoundRoot")


def _define_cycle(script: Script, name: str, steps: list[str]) -> None:
    """As a function, so that each step meets the words. Composed alone, they grow too large."""
    words = "W"
    for at in range(0, len(steps), _MOST_STEPS):
        is_last = at + _MOST_STEPS >= len(steps)
        head = f"{name}(W)" if is_last else f"{name}To{at + _MOST_STEPS}(W)"
        words = script.define(head, wrapped([words, *steps[at : at + _MOST_STEPS]], ".o."))


def _define_choices(script: Script, level: Level, side: Side) -> list[str]:
    affix, choices = AFFIX[side], list[str]()
    for entry in level.morphs.on(side):
        names = list(entry.exponents)
        for number, (name, exponent) in enumerate(entry.exponents.items()):
            if exponent.is_conditional:
                fit = f"Given(No{affix}Yet, {_fitting(script, exponent, level)})"
                where = [context(exponent.environment), *remarks(exponent.environment)]
                script.note(f"{entry.tag}: {exponent.form or '∅'} {', '.join(filter(None, where))}")
                forms = f"New{affix}({name}), New{affix}({union(names[number + 1 :])})"
                choice = f"{affix}Choice{len(choices) + 1}"
                choices.append(script.define(choice, f"Choose({fit},\n    {forms})"))
    return choices


def _fitting(script: Script, exponent: Exponent, level: Level) -> str:
    case, sounds = Case((), (), exponent.environment), "Sites"
    if case.environment.left or case.environment.right:
        sites.set_skip(script, case, level)
        with naming(case):
            sounds = sites.environment(
                case, instances(case, level.inventory), level, gap="Juncture"
            )
    return wrapped([sounds, *map(level.condition, case.environment.conditions)], "&")
