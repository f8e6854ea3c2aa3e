"""From the last cycle to the surface: the word-level rules, and the spelling of the result."""

from underform.grammar.foma.conditions import Level
from underform.grammar.foma.cycles import has_cycles
from underform.grammar.foma.iteration import rule_name, rule_steps
from underform.grammar.foma.syntax import Script, characters, segment, string, union, wrapped
from underform.grammar.grammar import Grammar
from underform.grammar.text.notation import remarks
from underform.phonology.rules import Environment, Tags

#: Steps that are composed with each other before they meet the words. Each batch costs a pass
#: over the whole net, but a batch of many, having to deal with any string, grows very large.
_BATCH = 12


def write_surface(script: Script, grammar: Grammar, level: Level) -> None:
    """Leave the finished net on the stack."""
    start = "Finished .o. RoundWord" if has_cycles(grammar, "left") else "RoundWord"
    steps = [(start, 0), *_define_rules(script, grammar, level)]
    script.heading("The surface")
    _define_spelling(script, grammar, level)
    flagged = _define_flags(script, level)
    steps.append(("Flags .o. Spelling" if flagged else "Spelling", 0))
    script.note("The word-level rules, in order")
    for batch in _batches(steps):
        script.define("Words", f"Words .o. [{wrapped(batch, '.o.')}]")
    script.lines += ["", "regex Words | [Listed .o. Spelling];"]
    script.lines += ["twosided flag-diacritics"] * flagged


def _define_rules(script: Script, grammar: Grammar, level: Level) -> list[tuple[str, int]]:
    """Each with the number of its steps. The rounds of `repeatedly` fill a batch."""
    defined: list[tuple[str, int]] = []
    for number, rule in enumerate(grammar.rules, 1):
        name = rule_name(f"Rule{number}", rule)
        steps = rule_steps(script, rule, name, level)
        if len(steps) > _BATCH and rule.direction == "at once":
            defined += ((step, 1) for step in steps)
        elif steps:
            script.lines.append("")
            size = _BATCH if rule.direction == "repeatedly" else len(steps)
            defined.append((script.define(name, wrapped(steps, ".o.")), size))
    return defined


def _batches(steps: list[tuple[str, int]]) -> list[list[str]]:
    batches, room = [list[str]()], _BATCH
    for name, size in steps:
        if size > max(room, 0) and room < _BATCH:
            batches, room = [*batches, []], _BATCH
        batches[-1].append(name)
        room -= size
    return batches


def _define_spelling(script: Script, grammar: Grammar, level: Level) -> None:
    script.note("Segments are spelled out. A word with an archiphoneme, or no sound, is no word.")
    sounds = sorted(level.inventory.segments - grammar.features.archiphonemes.keys())
    spelled = [
        segment(sound) + f":[{string(characters(sound))}]" * (len(characters(sound)) > 1)
        for sound in sounds
    ]
    flags = [_flag(n, holds) for n in _facts(level).values() for holds in (True, False)]
    kept = wrapped([*spelled, *flags, "[Morph | Edge | Plus | RootEnd]:0"], "|")
    script.define("Spelling", f"$Segment .o. [{kept}]*")


def _facts(level: Level) -> dict[Tags, int]:
    facts = dict.fromkeys(fact for entry in level.morphs.entries for fact in entry.assumed)
    return {fact: number for number, fact in enumerate(facts, 1)}


def _flag(number: int, holds: bool) -> str:
    return f'"@U.fact{number}.{"yes" if holds else "no"}@"'


def _define_flags(script: Script, level: Level) -> bool:
    """And say whether there are any."""
    checks = []
    for fact, number in _facts(level).items():
        script.note(
            f"A prefix assumes whether this holds: {remarks(Environment((), (), (fact,)))[0]}"
        )
        yes, no = _flag(number, True), _flag(number, False)
        assuming = (
            union(
                n for e in level.morphs.entries if e.assumed.get(fact) is holds for n in e.exponents
            )
            for holds in (True, False)
        )
        arguments = ",\n    ".join([level.condition(fact), *assuming, f"{yes}, {no}"])
        checks.append(script.define(f"Fact{number}", f"Assume({arguments})"))
    if checks:
        script.define("Flags", wrapped(checks, ".o."))
    return bool(checks)
