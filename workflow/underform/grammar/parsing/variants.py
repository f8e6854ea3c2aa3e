"""Taking every morph through the whole grammar, to see what it might come out as.

A morph is looked at alone, and each rule counts as optional. So the sketch has every form that the
morph does take, and some that it never does.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, partial
from typing import Literal, get_args

from underform.grammar.grammar import Grammar
from underform.grammar.parsing.changes import Stage, widen
from underform.grammar.parsing.contexts import Edges
from underform.grammar.parsing.morphs import morphs_of
from underform.grammar.parsing.sketch import Sketch, SlotSet
from underform.phonology.alphabet import Alphabet
from underform.phonology.forms import Forms
from underform.phonology.rules import ANY_TAG, JUNCTURE, SIDES, Case, Rule, Side, Tags

#: What a morph is to a cycle.
Role = Literal["new", "adjacent", "deeper"]


def sketch_of(grammar: Grammar) -> Sketch:
    """In Yokuts, a long vowel may be shortened, and an i may break up a cluster.

    >>> from underform import Model
    >>> yokuts = Model.from_text('''
    ... roots
    ...   burn /saːp/
    ...   sing /ʔilk/
    ... rules
    ...   ∅ → i / C _ C {C, #}
    ...   V → [−long] / _ C C''')
    >>> sketch = sketch_of(yokuts.grammar)
    >>> sketch.notation(0), sketch.notation(1)
    ('s {a, aː} p i*', 'ʔ i l i* k i*')
    """
    morphs, forms = morphs_of(grammar), Forms()
    forms.symbols.include([*grammar.features.rows, *grammar.features.archiphonemes])
    alphabet = Alphabet(grammar.features, forms.symbols)
    while True:
        sketch = Sketch(morphs, forms, alphabet)
        known, derivation = len(alphabet.symbols), _Derivation(grammar, sketch)
        for side in SIDES[::-1]:
            derivation.cycles(side)
        # What an earlier cycle has made is there for a later one to copy.
        if len(alphabet.symbols) == known:
            derivation.word_level()
            return sketch


class _Derivation:
    """It widens the sketch that it is given, stage by stage."""

    def __init__(self, grammar: Grammar, sketch: Sketch) -> None:
        self.grammar, self.sketch = grammar, sketch
        numbers: dict[object, list[int]] = defaultdict(list)
        for number, morph in enumerate(sketch.morphs):
            marks = () if morph.side else grammar.roots[morph.lexeme].marks
            keys = [morph.side, ("tag", morph.tag), *(("mark", mark) for mark in marks)]
            for key in [*keys, "marked"] if morph.marked else keys:
                numbers[key].append(number)
        #: The morphs on a side, with a tag, with a mark, or that are `marked` at all.
        self.morphs = cache(lambda key: sketch.of_morphs(numbers[key]))
        prefixes, self.roots, suffixes = map(self.morphs, ("left", None, "right"))
        self.root_edges = {
            "Stem+": sketch.ends & ~suffixes | sketch.starts & suffixes,
            "+Stem": sketch.starts & ~prefixes | sketch.ends & prefixes,
        }

    def cycles(self, side: Side) -> None:
        """A morph is the new affix once, next to it once, and then deeper for any cycles more."""
        sketch, affixes = self.sketch, self.morphs(side)
        rules = [rule for rule in self.grammar.cyclic if rule.side in (None, side)]
        if not affixes or not rules:
            return
        inner = sketch.starts if side == "right" else sketch.ends
        outer = sketch.ends if side == "right" else sketch.starts
        bases = affixes | self.roots
        as_affix = Edges(self.root_edges | {"+": inner}, outermost=outer)
        # A cycle does not see what lies on the other side of the root.
        as_base = Edges(self.root_edges | {"+": outer}, outermost=inner & self.roots)
        new, adjacent, deeper = (partial(self._hosts, side, role) for role in get_args(Role))
        self._apply(rules, Stage(as_affix, new, affixes, side))
        self._apply(rules, Stage(as_base, adjacent, bases, side))
        while self._apply(rules, Stage(as_base, deeper, bases, side)):
            pass

    def _hosts(self, side: Side, role: Role, rule: Rule, case: Case) -> SlotSet:
        """The morphs in which a cyclic case may begin, when they have this role."""
        only = "adjacent" if rule.adjacent else _host_of_insertion(case, side)
        if only not in (None, role):
            return 0
        morphs = self.morphs(side) if role == "new" else self.morphs(side) | self.roots
        if case.environment.marks:
            morphs &= self.morphs("marked") if role == "new" else self.roots
        return morphs & self._open_to(case)

    def word_level(self) -> None:
        sketch = self.sketch
        edges = Edges(self.root_edges | {"+": sketch.starts | sketch.ends})
        stage = Stage(edges, lambda _, case: self._open_to(case), sketch.everywhere)
        self._apply(self.grammar.rules, stage)

    def _apply(self, rules: Sequence[Rule], stage: Stage) -> bool:
        widened = False
        for rule in rules:
            while widen(self.sketch, rule, stage):
                widened = True
                if rule.direction == "at once":
                    break
        return widened

    def _open_to(self, case: Case) -> SlotSet:
        """The morphs that their own tag, or a root's lack of a mark, does not rule out."""
        slots = self.sketch.everywhere
        for mark in case.environment.marks:
            slots &= ~self.roots | self.morphs(("mark", mark))
        for condition in case.environment.conditions:
            if isinstance(condition, Tags) and (tags := _own_tags(condition)):
                named = sum(self.morphs(("tag", tag)) for tag in tags)
                slots &= ~named if condition.negated else named
        return slots


def _own_tags(condition: Tags) -> set[str]:
    """The tags of `in {gen, ins}`. Any other condition depends on more than the one morph."""
    plain = all(len(pattern) == 1 and pattern != (ANY_TAG,) for pattern in condition.patterns)
    return {p[0] for p in condition.patterns} if plain and condition.relation == "in" else set()


def _host_of_insertion(case: Case, side: Side) -> Role | None:
    """What is inserted beside the juncture joins the morph on that side of it."""
    after, before = case.environment.left[-1:], case.environment.right[:1]
    if case.target or (JUNCTURE,) not in (after, before):
        return None
    return "new" if (after == (JUNCTURE,)) == (side == "right") else "adjacent"
