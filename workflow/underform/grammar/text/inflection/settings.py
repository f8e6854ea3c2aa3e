"""The section `inflection`: how to read the rest, and what holds for the whole language."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from underform.grammar.grammar import Grammar
from underform.grammar.inflection.facts import KINDS, kind_of
from underform.grammar.inflection.faults import archiphoneme_faults, confidence_faults
from underform.grammar.inflection.parts import Confidence, Inflection
from underform.grammar.text.inflection.notation import (
    atom,
    atoms,
    number,
    parsed,
    read_atom,
    read_atoms,
    read_number,
    so_far,
)
from underform.grammar.text.lines import Line
from underform.grammar.text.quoting import batches, padded
from underform.grammar.text.section import Draft, Section
from underform.grammar.text.symbols import Symbols

_PREFACE = """\
A word is built by the choices below. At each, an option has the sum of the weights whose
conditions hold, and 1 more makes it e times as likely. (12/14) says that the conditions held
14 times and the option was taken in 12. Beside features, the conditions ask about:"""


def _read(lines: Sequence[Line], draft: Draft) -> None:
    for line in lines:
        draft.fields["inflection"] = _with(line, so_far(draft))


def _with(line: Line, so_far: Inflection) -> Inflection:
    tree = parsed(line, "setting", "archiphoneme A = a, e")
    match tree.data, tree.children:
        case "features", [names]:
            return replace(so_far, features=so_far.features + read_atoms(names))
        case "vowels", [letters]:
            return replace(so_far, vowels=so_far.vowels + "".join(read_atoms(letters)))
        case "harmony", [letters]:
            return replace(so_far, harmony=(*so_far.harmony, "".join(read_atoms(letters))))
        case "particles", [part, names]:
            particles = so_far.particles.get(read_atom(part), ()) + read_atoms(names)
            return replace(so_far, particles=so_far.particles | {read_atom(part): particles})
        case "archiphoneme", [name, letters]:
            members = "".join(read_atoms(letters))
            for fault in archiphoneme_faults(read_atom(name), members):
                raise line.mistake(f"{fault}.", name)
            return replace(so_far, archiphonemes=so_far.archiphonemes | {read_atom(name): members})
        case "stored", [letter, *codes]:
            stored = {read_atom(letter): tuple(int(code[2:], 16) for code in codes)}
            return replace(so_far, uncomposed=so_far.uncomposed | stored)
        case _, numbers:
            confidence = Confidence(*map(read_number, numbers))
            for fault in confidence_faults(confidence):
                raise line.mistake(f"{fault}.")
            return replace(so_far, confidence=confidence)


def _write(grammar: Grammar, symbols: Symbols) -> Iterator[str]:
    if not (inflection := grammar.inflection):
        return
    used = {kind_of(fact) for weight in inflection.weights() for fact in weight.conditions}
    legend = padded([[kind, KINDS[kind]] for kind in KINDS if kind in used - {"feature"}])
    yield from (f"% {line}" for line in [*_PREFACE.split("\n"), *(f"  {row}" for row in legend)])
    yield from (f"features {line}" for line in batches(map(atom, inflection.features)))
    yield from (f"vowels {line}" for line in batches(map(atom, inflection.vowels)))
    yield from (f"harmony {atoms(letters)}" for letters in inflection.harmony)
    for name, letters in inflection.archiphonemes.items():
        yield f"archiphoneme {atom(name)} = {atoms(letters)}"
    for part, names in inflection.particles.items():
        yield from (f"particles {atom(part)} = {line}" for line in batches(map(atom, names)))
    for letter, codes in inflection.uncomposed.items():
        yield f"stored {atom(letter)} = {' '.join(f'U+{code:04X}' for code in codes)}"
    sure = inflection.confidence
    ceiling, power, unheard = (number(n)[1:] for n in (sure.ceiling, sure.power, sure.unheard))
    yield f"confidence {ceiling}, power {power}, unheard {unheard}"


SETTINGS = Section("inflection", _read, _write)
