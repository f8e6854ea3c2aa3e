"""An analyser's tags as the word table names them, and how unlikely they make an analysis."""

import re
from collections.abc import Sequence
from fnmatch import fnmatchcase
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any

from underform.stem import STEM

Tags = tuple[str, ...]
REMEMBERED = 100_000
# In a word table these would end the tag.
_BOUNDARY = re.compile("[-=~]")


class TagSet:
    """The settings `rename`, `rename_in_context` and `penalties`."""

    def __init__(self, settings: dict[str, Any]) -> None:
        self.settings = settings
        self.read = cache(self._read)
        self._penalty = cache(self._find_penalty)

    def _read(self, tags: Tags) -> tuple[list[str], float]:
        names = [self.settings.get("rename", {}).get(tag, tag) for tag in tags]
        for rule in self.settings.get("rename_in_context", []):
            names = [rule["to"] if in_context(rule, tags, i) else n for i, n in enumerate(names)]
        names = [_BOUNDARY.sub(".", name) for name in names]
        return names, sum(map(self._penalty, [*names, *map(" ".join, pairwise(names))]))

    def _find_penalty(self, names: str) -> float:
        penalties: dict[str, float] = self.settings.get("penalties", {})
        alike = (key for key in penalties if (" " in key) == (" " in names))
        return sum(penalties[key] for key in alike if fnmatchcase(names, key))


class Silence:
    """Which tags have no morph: by name, by pattern, or in a context."""

    def __init__(self, rules: list[str | dict[str, Any]]) -> None:
        self.rules = rules
        self.sounding = lru_cache(REMEMBERED)(self._find_sounding)
        self._contexts = lru_cache(REMEMBERED)(self._find_contexts)

    def _find_sounding(self, tags: Tags) -> list[bool]:
        return [
            tag == STEM or not any(in_context(rule, tags, place) for rule in self._contexts(tag))
            for place, tag in enumerate(tags)
        ]

    def _find_contexts(self, tag: str) -> list[dict[str, Any]]:
        if any(isinstance(rule, str) and fnmatchcase(tag, rule) for rule in self.rules):
            return [{"tag": tag}]
        return [rule for rule in self.rules if isinstance(rule, dict) and rule["tag"] == tag]


def in_context(rule: dict[str, Any], tags: Sequence[str], place: int) -> bool:
    """Whether tags[place] is the rule's `tag`, with one of its `after` and one of its `before`.

    A context is one tag, or several with spaces between.
    """
    if tags[place] != rule["tag"]:
        return False
    if "after" in rule:
        left = " ".join(["", *tags[:place]])
        if not any(left.endswith(f" {context}") for context in rule["after"]):
            return False
    if "before" in rule:
        right = " ".join([*tags[place + 1 :], ""])
        return any(right.startswith(f"{context} ") for context in rule["before"])
    return True
