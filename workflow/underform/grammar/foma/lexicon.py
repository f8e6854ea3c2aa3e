"""Roots, affixes and listed words, from their analyses to their underlying forms."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from underform.grammar.foma.morphs import PLAIN, MorphNames, kind_of
from underform.grammar.foma.syntax import Script, characters, form, row, string, union, wrapped
from underform.grammar.foma.upper_side import UpperSide
from underform.grammar.grammar import Grammar
from underform.grammar.guessing import look_up
from underform.grammar.lexicon import ROOT_COPY, Root
from underform.grammar.text.quoting import labels
from underform.phonology.ipa import segments
from underform.phonology.rules import SIDES, Side
from underform.phonology.strings import BOUNDARY

AFFIX: dict[Side, str] = {"left": "Prefix", "right": "Suffix"}
#: Foma joins a long list faster in parts.
_BATCH = 50


def known_roots(grammar: Grammar) -> dict[str, Root]:
    names = list(dict.fromkeys([*grammar.roots, *grammar.listed]))
    found = look_up(grammar, names)
    return {name: found[name][0][0] if name in found else Root(name) for name in names}


def morphs_segments(morphs: str) -> list[str]:
    return [segment for morph in morphs.split("-") for segment in segments(morph)]


def stored_segments(grammar: Grammar, roots: Iterable[Root]) -> set[str]:
    forms = [root.underlying for root in roots]
    affixes = (morph for affix in grammar.affixes.values() for morph in affix.forms)
    forms += (part for morph in affixes for part in morph.split(ROOT_COPY))
    listed = (morphs for words in grammar.listed.values() for morphs in words.values())
    return set[str]().union(*map(segments, forms), *map(morphs_segments, listed))


@dataclass(frozen=True)
class LexiconWriter:
    script: Script
    grammar: Grammar
    morphs: MorphNames
    upper: UpperSide

    def write(self, roots: dict[str, Root]) -> None:
        self.script.heading("Roots")
        self._roots(roots)
        self.script.heading("Affixes, each with all its forms")
        for side in SIDES:
            self._affixes(side)
        self.script.heading("Listed words, which no rule touches")
        self._listed_words()
        if self.grammar.order:
            self._heard_order()

    def _roots(self, roots: dict[str, Root]) -> None:
        script, kinds = self.script, list[str]()
        for kind, stem in self.morphs.stems.items():
            alike = sorted((name, root) for name, root in roots.items() if kind_of(root) == kind)
            if not alike:
                continue
            said = zip(("marked", "that resist"), kind, strict=True)
            traits = ", ".join(f"{word} {labels(sorted(names))}" for word, names in said if names)
            script.note("Roots with no mark" if kind == PLAIN else f"Roots {traits}")
            entries = [_pair(characters(name), segments(root.underlying)) for name, root in alike]
            kinds.append(script.define(f"Roots{len(kinds) + 1}", f"0:{stem} {_listing(entries)}"))
        script.note("A root, between the edges of its first cycle")
        script.define("Root", f"0:[Edge Open] [{wrapped(kinds, '|')}] 0:[RootEnd Edge]")

    def _affixes(self, side: Side) -> None:
        """Every form of every affix. The cycle will let the right one pass."""
        lines = []
        for entry in self.morphs.on(side):
            forms = [row(name, _with_copies(morph.form)) for name, morph in entry.exponents.items()]
            lower = forms[0] if len(forms) == 1 else f"[{wrapped(forms, '|', 8)}]"
            lines.append(f"{union([string(self.upper.affix(entry.tag, side))])}:[Open {lower}]")
        self.script.define(AFFIX[side], "\n    | ".join(lines) or union([]))

    def _listed_words(self) -> None:
        entries = [
            _pair(self.upper.word(lexeme, analysis), morphs_segments(morphs))
            for lexeme, words in sorted(self.grammar.listed.items())
            for analysis, morphs in words.items()
        ]
        self.script.define("Listed", _listing(entries))

    def _heard_order(self) -> None:
        def name(tag: str) -> str:
            return "Edge" if tag == BOUNDARY else self.morphs.tagged(tag)

        self.script.heading("Each tag, and those that were heard right after it")
        pairs = (
            f"{name(tag)} [{wrapped([*map(name, following)], '|', 8)}]"
            for tag, following in self.grammar.order.items()
        )
        self.script.define("HeardPairs", "\n    | ".join(pairs))


def _with_copies(underlying: str) -> str:
    first, *rest = (form(segments(part)) for part in underlying.split(ROOT_COPY))
    return row(first, *(row("Copy", part) for part in rest))


def _pair(upper: Sequence[str], lower: Sequence[str]) -> str:
    typed, underlying = string(upper), form(lower)
    return typed if typed == underlying else f"{union([typed])}:{union([underlying])}"


def _listing(entries: Sequence[str]) -> str:
    if len(entries) <= _BATCH:
        return f"[{wrapped(entries, '|')}]" if entries else union([])
    batches = (entries[at : at + _BATCH] for at in range(0, len(entries), _BATCH))
    return "[" + "\n    | ".join(map(_listing, batches)) + "]"
