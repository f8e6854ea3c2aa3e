"""Turkish, by the Python port of Zemberek (Akın & Akın 2007)."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from importlib.util import find_spec, module_from_spec
from itertools import accumulate, pairwise
from types import ModuleType
from typing import Any

from underform.analysis.analyser import Analyser, Analysis, Reply
from underform.stem import STEM

_SKIPPED = ["zemberek", "zemberek.morphology", "pkg_resources"]
_ID, _POS, _SUBCLASS, _REFERENCE, _ATTRIBUTES = 0, 3, 4, 7, 8


class Zemberek(Analyser):
    def analyse(self, words: list[str]) -> Iterator[Reply]:
        search = _rule_based_analyser(set(self.settings["leave_out"]))
        plain = str.maketrans(self.settings["plain_letters"])
        for word in words:
            for found in search.analyze(word.translate(plain)):
                yield word, _analysis(word, found, plain)


def _analysis(word: str, found: Any, plain: dict[int, str]) -> Analysis:
    """Cut the word itself, circumflexes and all, where Zemberek cut its plain spelling."""
    cuts = accumulate((len(part.surface) for part in found.morpheme_data_list), initial=0)
    stem, *affixes = (word[start:end] for start, end in pairwise(cuts))
    tags = (part.morpheme.id_ for part in found.morpheme_data_list)
    root = stem if stem.translate(plain) == found.item.root else found.item.root
    return Analysis(root, (stem, "", *affixes), (STEM, *tags))


def _rule_based_analyser(leave_out: set[str]) -> Any:
    """The search alone: TurkishMorphology adds a tokeniser, a guesser and a sentence model."""
    with _without_start_up():
        from zemberek.morphology.analysis.rule_based_analyzer import RuleBasedAnalyzer
        from zemberek.morphology.morphotactics import TurkishMorphotactics

        return RuleBasedAnalyzer(TurkishMorphotactics(_lexicon(leave_out)))


@contextmanager
def _without_start_up() -> Iterator[None]:
    """Within the block, Zemberek's modules import without its two `__init__` files.

    There is no other way in, since a plain `import zemberek` fails. It asks for a function that
    setuptools no longer has, and for a tokeniser whose ANTLR runtime fails from Python 3.13 on.
    """
    absent = [name for name in _SKIPPED if name not in sys.modules]
    for name in absent:
        spec = None if name == "pkg_resources" else find_spec(name)
        sys.modules[name] = module_from_spec(spec) if spec else ModuleType(name)
        vars(sys.modules[name])["resource_filename"] = None  # For the loader that we replace.
    try:
        yield
    finally:
        for name in [name for name in sys.modules if name.partition(".")[0] in absent]:
            del sys.modules[name]


def _lexicon(leave_out: set[str]) -> Any:
    """RootLexicon.get_default takes ten seconds, as it scans the file for each cross-reference."""
    from zemberek.morphology.lexicon.root_lexicon import DictionaryReader, RootLexicon

    text = files("zemberek").joinpath("resources/lexicon.csv").read_text(encoding="utf-8")
    lines = [line.split("\t") for line in text.splitlines()]
    kept = [line for line in lines if leave_out.isdisjoint(_classes(line))]
    by_id = {line[_ID]: line for line in reversed(lines)}
    items = [DictionaryReader.make_dict_item_from_line(line) for line in kept]
    for line, item in zip(kept, items, strict=True):
        if reference := by_id.get(line[_REFERENCE]):
            item.set_reference_item(DictionaryReader.make_dict_item_from_line(reference))
        # Stem changes apply in this order, and a set's order varies from run to run:
        # ret must be voiced before it is doubled, to give redd-i.
        item.attributes = dict.fromkeys(sorted(item.attributes, key=lambda a: a.value)).keys()
    return RootLexicon(items)


def _classes(line: list[str]) -> list[str]:
    return [line[_POS], line[_SUBCLASS], *line[_ATTRIBUTES].split()]
