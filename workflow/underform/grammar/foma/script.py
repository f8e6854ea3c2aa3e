"""The whole script: a header, the segments, the toolkit, the lexicon, the cycles, the surface."""

from collections.abc import Iterator
from importlib.resources import files

from underform.errors import UserError
from underform.grammar.foma import limits
from underform.grammar.foma.conditions import Level
from underform.grammar.foma.cycles import has_cycles, write_cycles
from underform.grammar.foma.fusion import fusing_pairs
from underform.grammar.foma.instances import segments_yielded
from underform.grammar.foma.inventory import Inventory
from underform.grammar.foma.lexicon import AFFIX, LexiconWriter, known_roots, stored_segments
from underform.grammar.foma.morphs import MorphNames
from underform.grammar.foma.surface import write_surface
from underform.grammar.foma.syntax import Script, UnexportableError, wrapped
from underform.grammar.foma.upper_side import UpperSide
from underform.grammar.grammar import Grammar
from underform.grammar.lexicon import Root
from underform.phonology.rules import SIDES

_HEADER = """\
# A grammar written by underform, as one net from root+tag+tag (or tag+root) to the word.
#
#     foma -l THIS_FILE -e 'save stack grammar.bin' -s
#     flookup -i grammar.bin
#
# It gives each word that underform predicts, for the roots listed here and tags in any order.
"""


def write_foma(grammar: Grammar) -> str:
    """A script that leaves one net on foma's stack, from kitap+pl+dat to the word.

    >>> from underform import Model
    >>> text = "roots\\n  xleb\\naffixes\\n  GEN -a\\nrules\\n  devoicing: b → p / _ #"
    >>> script = write_foma(Model.from_text(text).grammar)
    >>> print(script[script.index("# b → p") :].split("\\n\\n")[0])
    # b → p / _ #
    define Rule1DevoicingCase1 Changing(Context(0, b, Edge), "<1>");
    """
    try:
        return _script(grammar)
    except UnexportableError as error:
        raise UserError(f"this grammar cannot be exported to foma: {error}.") from None


def _script(grammar: Grammar) -> str:
    limits.check_grammar(grammar)
    roots = known_roots(grammar)
    inventory, morphs = _inventory(grammar, roots), MorphNames(grammar, roots.values())
    fusing = fusing_pairs(grammar, inventory)

    body = Script()
    LexiconWriter(body, grammar, morphs, UpperSide(grammar, roots)).write(roots)
    _underlying_words(body, grammar, fusing)
    for side in reversed(SIDES):
        if has_cycles(grammar, side):
            write_cycles(body, grammar, Level(inventory, morphs, side), side, bool(fusing))
    write_surface(body, grammar, Level(inventory, morphs))

    # Only now is it known which classes the rules name.
    head = Script()
    inventory.write(head)
    head.note("A root is named by its kind: the marks that it has, and the rules that it resists.")
    head.define("Stem", wrapped(list(morphs.stems.values()), "|"))
    bounds = "".join(f"# {bound}\n" for bound in _bounds(grammar, bool(fusing)))
    toolkit = files(__package__).joinpath("toolkit.foma").read_text(encoding="utf-8")
    return f"{_HEADER}{bounds}{head}\n{toolkit}{body}"


def _inventory(grammar: Grammar, roots: dict[str, Root]) -> Inventory:
    """The segments that are stored, and all that the rules can make of them in their order."""
    inventory = Inventory(grammar.features, stored_segments(grammar, roots.values()))
    for rules in [grammar.cyclic, *((rule,) for rule in grammar.rules)]:
        known = -1
        while known < len(inventory.segments):
            known = len(inventory.segments)
            for case in (case for rule in rules for case in rule.cases):
                with limits.naming(case):
                    inventory.add(segments_yielded(case, inventory))
    return inventory


def _underlying_words(script: Script, grammar: Grammar, fusing: list[str]) -> None:
    script.heading("Underlying words")
    script.define("Words", "~Listed.u .o. Prefix* Root Suffix*")
    if grammar.order:
        script.note(
            "To analyse words, take the # off the next line. It allows only the orders heard.",
            "define Words Words .o. InOrder(HeardPairs);",
        )
    if reach := limits.copying_reach(grammar):
        script.note("⟨root⟩ is the underlying form of the root again.")
        script.define("Words", f"Copied(Words, [Morph Stretch]^<{reach}, Root)")
    if fusing:
        script.note("Sounds that would be read as other segments, if they met within a morph")
        script.define("Unfused", f"~$[{wrapped(fusing, '|')}]")
        script.define("Words", "Words .o. Unfused")


def _bounds(grammar: Grammar, fusing: bool) -> Iterator[str]:
    for side in SIDES:
        if has_cycles(grammar, side):
            most = limits.MOST_AFFIXES[side]
            yield f"A word with more than {most} {AFFIX[side].lower()}es gets no output."
    if reach := limits.copying_reach(grammar):
        yield f"A word with {reach} or more affixes between ⟨root⟩ and its root gets no output."
    if any(rule.direction == "repeatedly" for rule in (*grammar.cyclic, *grammar.rules)):
        yield f"A word that a rule changes over {limits.MOST_ROUNDS} times running gets no output."
    if fusing:
        yield "A word in which two sounds fuse within a morph (see Unfused) gets no output."
