"""Reading the strings of sounds in a rule: its target, its output and its environment."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace

from underform.grammar.text.lines import Line, Node
from underform.grammar.text.notation import LETTERS, SYLLABLE
from underform.grammar.text.quoting import ZEROS, unquote
from underform.grammar.text.symbols import Symbols
from underform.phonology import rules
from underform.phonology.classes import ANY_SEGMENT, EDGE, EVERYTHING, NaturalClass, is_diacritic
from underform.phonology.ipa import segments
from underform.phonology.rules import Piece, Sound, Term, Variable
from underform.phonology.strings import BOUNDARY

_PLAIN_DIGITS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")
#: panphon's names for features that textbooks spell out.
SPELLED_OUT = {"voice": "voi", "high": "hi", "low": "lo", "nasal": "nas", "stress": "hitone"}
SPELLED_OUT |= {"sonorant": "son", "syllabic": "syl", "syll": "syl", "consonantal": "cons"}
SPELLED_OUT |= {"continuant": "cont", "coronal": "cor", "anterior": "ant", "labial": "lab"}
SPELLED_OUT |= {"lateral": "lat", "strident": "strid"}


@dataclass(frozen=True)
class Matrix:
    """V[+hi αback]1, which is a class in a target and a change in an output."""

    letter: str = ""
    values: tuple[str, ...] = ()
    variables: tuple[Variable, ...] = ()
    index: int = 0

    def sound(self) -> Sound:
        marks = [value[1:] for value in self.values if value[0] == "+" and is_diacritic(value[1:])]
        values = (value for value in self.values if value[1:] not in marks)
        among = NaturalClass((*LETTERS[self.letter or "X"].values, *values), marks="".join(marks))
        return Sound(ANY_SEGMENT if among == EVERYTHING else among, self.variables, self.index)


@dataclass(frozen=True)
class TermReader:
    """It notes in `symbols` each segment and feature that it reads."""

    line: Line
    symbols: Symbols
    #: The names in the text's own feature table, if it has one.
    feature_names: tuple[str, ...] = ()

    def terms(self, tree: Node) -> tuple[Term, ...]:
        """What is typed as V[+high] C0 is a class of vowels and any number of consonants.

        >>> from underform.grammar.text import notation
        >>> line = Line(1, "V[+high] C0 -> 0")
        >>> target = next(line.parse("rule_line", "").find_data("terms"))
        >>> notation.terms(TermReader(line, Symbols()).terms(target))
        'V[+hi] C*'
        """
        return tuple(self._term(item, node) for node in tree.children for item in self._items(node))

    def sounds(self, tree: Node) -> tuple[Sound, ...]:
        sounds = tuple(term for term in self.terms(tree) if isinstance(term, Sound))
        if sounds != self.terms(tree) or Sound(EDGE) in sounds:
            message = "only segments and classes can change. Put boundaries after the /."
            raise self.line.mistake(message, tree)
        return sounds

    def natural_class(self, tree: Node) -> NaturalClass:
        return self._class(self.terms(tree), tree)

    def output(self, tree: Node, target: tuple[Sound, ...]) -> tuple[Piece, ...]:
        items = [(item, node) for node in tree.children for item in self._items(node)]
        facing = [*target, *target[-1:] * len(items), *[Sound(ANY_SEGMENT)] * len(items)]
        return tuple(self._piece(*item, old) for item, old in zip(items, facing, strict=False))

    def _piece(self, item: Term | Matrix | rules.Echo, node: Node, old: Sound) -> Piece:
        match item:
            case rules.Echo():
                return item
            case Matrix(letter, values, variables, index):
                # Vː → V takes the diacritic away.
                mark = old.among.marks
                lost = letter and not index and mark and f"+{mark}" not in values
                return rules.Changed(index, (*values, f"-{mark}") if lost else values, variables)
            case Sound(NaturalClass(only=tuple(only), also=()), (), 0) if BOUNDARY not in only:
                return rules.Respectively(only) if only[1:] else rules.Segment(only[0])
        message = "an output is segments, features in brackets, or a numbered sound such as V1."
        raise self.line.mistake(message, node)

    def _term(self, item: Term | Matrix | rules.Echo, node: Node) -> Term:
        if isinstance(item, rules.Echo):
            raise self.line.mistake("⟨copy⟩ belongs after the arrow. Here, write X1 X1.", node)
        return item.sound() if isinstance(item, Matrix) else item

    def _items(self, node: Node) -> list[Term | Matrix | rules.Echo]:
        first, last = node.children[0], node.children[-1]
        match node.data:
            case "word":
                return [] if first in ZEROS else list(self._word(first))
            case "quoted":
                return [self._segment(symbol, first) for symbol in segments(unquote(first))]
            case "boundary":
                return [rules.Boundary(first.replace("$", "."))]
            case "echo":
                return [rules.Echo()]
            case "matrix":
                return [self._matrix(node)]
            case "braces":
                return list(self._braces(node.children[:-1], int(last[1:] or 0)))
            case "optional":
                return [rules.OneOf(((), self._audible(self.terms(first), node)))]
            case "repeat":
                *before, repeated = self._filled(first)
                inner = self.terms(first.children[0]) if first.data == "optional" else (repeated,)
                return [*before, rules.Repeat(inner)]
        return [self._without(node)]

    def _filled(self, node: Node) -> tuple[Term, ...]:
        return self._audible(tuple(self._term(item, node) for item in self._items(node)), node)

    def _audible(self, terms: tuple[Term, ...], node: Node) -> tuple[Term, ...]:
        if not terms:
            raise self.line.mistake("∅ cannot stand here. Put what is optional in ( ).", node)
        return terms

    def _word(self, token: Node) -> Iterator[Term | Matrix]:
        """Segments and class letters, each perhaps with an index: abV1."""
        for letters, digits in re.findall("([^0-9]*)([0-9]*)", self.symbols.standard(str(token))):
            items = [self._letter(symbol, token) for symbol in segments(letters)]
            if digits:
                items[-1:] = [_numbered(items[-1] if items else Matrix(), int(digits[:9]))]
            yield from items

    def _letter(self, symbol: str, token: Node) -> Term | Matrix:
        letter, *marks = list(unicodedata.normalize("NFD", symbol))
        if symbol == SYLLABLE:
            return rules.Syllable()
        if letter not in LETTERS or (marks and symbol in self.symbols.declared):
            return self._segment(symbol, token)
        plain = "".join(marks).translate(_PLAIN_DIGITS)
        matrix = Matrix(letter, tuple(f"+{mark}" for mark in plain if not mark.isdigit()))
        digits = "".join(filter(str.isdecimal, plain))
        return _numbered(matrix, int(digits)) if digits else matrix

    def _segment(self, symbol: str, token: Node) -> Sound:
        if symbol != BOUNDARY:
            self.symbols.segments.setdefault(symbol, (self.line, token))
        return Sound(NaturalClass(only=(symbol,)))

    def _matrix(self, node: Node) -> Matrix:
        opening, *parts, closing = node.children
        values, variables = [], []
        for *signs, token in (part.children for part in parts):
            feature = unquote(token)
            if feature not in self.feature_names and not is_diacritic(feature):
                lower = feature if feature.startswith("is_") else feature.lower()
                feature = lower if lower in self.feature_names else SPELLED_OUT.get(lower, lower)
            if not (is_diacritic(feature) and signs[-1].type == "SIGN"):
                self.symbols.features.setdefault(feature, (self.line, token))
            if signs[-1].type == "VARIABLE":
                variables.append(Variable(str(signs[-1]), feature, signs[0] in "−–-"))
            else:
                values.append(("+" if signs[0] == "+" else "-") + feature)
        index = int((opening[1:-1] or closing[1:] or "0")[:9])
        return Matrix(opening[:-1][:1], tuple(values), tuple(variables), index)

    def _braces(self, trees: list[Node], index: int) -> tuple[Term, ...]:
        alternatives = tuple(self._audible(self.terms(tree), tree) for tree in trees)
        classes = [way[0].among for way in alternatives if _is_class(way)]  # type: ignore[union-attr]
        if len(classes) < len(alternatives):
            if index:
                raise self.line.mistake("only a single sound can have an index.", trees[0])
            return (rules.OneOf(alternatives),) if alternatives[1:] else alternatives[0]
        only = tuple(symbol for among in classes for symbol in among.named)
        also = tuple(c for among in classes for c in (among.also if among.only else [among]))
        union = NaturalClass(only=only, also=also) if classes[1:] else classes[0]
        return (
            Sound(EVERYTHING if (only, also) == (EDGE.only, (ANY_SEGMENT,)) else union, (), index),
        )

    def _without(self, node: Node) -> Sound:
        """`not a`, which the word's edge meets too, or `V but a`."""
        left_out = self._class(self._filled(node.children[-1]), node)
        whole = self._filled(node.children[0]) if node.data == "but" else (Sound(EVERYTHING),)
        match whole:
            case (Sound(NaturalClass(only=None) as among, variables, index),):
                if left_out.only and not left_out.also:
                    return Sound(
                        replace(among, without=among.without + left_out.only), variables, index
                    )
        message = "list the segments that a class leaves out, as in V but {i, u}; or write [−nas]."
        raise self.line.mistake(message, node)

    def _class(self, terms: tuple[Term, ...], node: Node) -> NaturalClass:
        match terms:
            case (Sound(among, (), 0),):
                return among
        raise self.line.mistake("one class belongs here, such as V, [+nas] or {l, r}.", node)


def _is_class(terms: tuple[Term, ...]) -> bool:
    return len(terms) == 1 and isinstance(terms[0], Sound) and terms[0] == Sound(terms[0].among)


def _numbered(item: Term | Matrix, number: int) -> Term | Matrix:
    """C0 is any number of consonants, and C1 is the one that other C1s must equal."""
    if not number:
        return rules.Repeat((item.sound() if isinstance(item, Matrix) else item,))
    if isinstance(item, Sound):
        return Sound(item.among, item.variables, number)
    return replace(item, index=number) if isinstance(item, Matrix) else item
