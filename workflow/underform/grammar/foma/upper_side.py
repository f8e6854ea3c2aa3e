"""The upper side: kitap+pl+dat, in the symbols that foma will split it into."""

import re
from collections.abc import Collection
from itertools import accumulate

from underform.grammar.foma.syntax import UnexportableError, characters, is_combining
from underform.grammar.grammar import Grammar
from underform.phonology.rules import SIDES, Side
from underform.stem import STEM

PLUS = "+"
#: The symbols that the script keeps for itself, between < and >.
_MARKERS = r"[#+._]|\d+|morph|Stem\+|source|copy|root|from|to"


class UpperSide:
    """Foma splits what is typed by the longest symbol that it knows, on either side of the net.

    So a tag is one symbol together with its +, which no word has. Where that could swallow
    a part of something else, as ki+ would in eski+pl, all tags are spelled out.
    """

    def __init__(self, grammar: Grammar, lexemes: Collection[str]) -> None:
        listed = [analysis.split("-") for words in grammar.listed.values() for analysis in words]
        self.tags = {s: {t for t, affix in grammar.affixes.items() if affix.on(s)} for s in SIDES}
        for tags in listed:
            self.tags["left"].update(tags[: tags.index(STEM)])
            self.tags["right"].update(tags[tags.index(STEM) + 1 :])
        names = {*lexemes, *self.tags["left"], *self.tags["right"]}
        self._check(set(lexemes), names)
        prefixes = tuple(self.tags["left"])
        self._spelled = any(PLUS in name for name in names) or any(
            lexeme.endswith(prefixes) for lexeme in lexemes
        )

    def affix(self, tag: str, side: Side) -> list[str]:
        text = tag + PLUS if side == "left" else PLUS + tag
        return characters(text) if self._spelled else [text]

    def word(self, lexeme: str, analysis: str) -> list[str]:
        tags = analysis.split("-")
        stem = tags.index(STEM)
        prefixes = (name for tag in tags[:stem] for name in self.affix(tag, "left"))
        suffixes = (name for tag in tags[stem + 1 :] for name in self.affix(tag, "right"))
        return [*prefixes, *characters(lexeme), *suffixes]

    def _check(self, lexemes: set[str], names: set[str]) -> None:
        """One string must not stand for two analyses."""
        before, after = (sorted(lexemes & self.tags[side]) for side in SIDES)
        if before and after:
            raise UnexportableError(
                f"{before[0]}+{after[0]} would have two readings, as both are lexemes and tags."
                " Rename one of the tags"
            )
        tags = "|".join(map(re.escape, [STEM, *self.tags["left"], *self.tags["right"]]))
        internal = re.compile(rf"<({_MARKERS})>|/[^/]{{2,}}/|\[({tags})(-\d+)?\]")
        for name in sorted(names):
            if internal.search(name) or is_combining(name):
                raise UnexportableError(f"foma would misread the name {name!r}. Rename it")
        beginnings = {name.partition(PLUS)[0] for name in names}
        for name in sorted(names):
            parts = name.split(PLUS)
            heads = accumulate(parts, lambda head, part: head + PLUS + part)
            if any(h in names and p in beginnings for h, p in zip(heads, parts[1:], strict=False)):
                raise UnexportableError(f"{name!r} would be read as two morphs. Rename it")
