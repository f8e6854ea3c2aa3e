"""Tags that are read by their neighbours: -lar is `pl` on a noun and `3p` after a tense."""

from collections.abc import Sequence
from typing import Any


def in_context(rule: dict[str, Any], tags: Sequence[str], place: int) -> bool:
    """Whether tags[place] is the rule's `tag`, with one of its `after` and one of its `before`.

    A context is one tag, or several with spaces between.
    """
    left, right = f" {' '.join(tags[:place])}", f"{' '.join(tags[place + 1 :])} "
    return (
        tags[place] == rule["tag"]
        and ("after" not in rule or any(left.endswith(f" {c}") for c in rule["after"]))
        and ("before" not in rule or any(right.startswith(f"{c} ") for c in rule["before"]))
    )


def conventional(tags: Sequence[str], settings: dict[str, Any]) -> list[str]:
    """Give an analyser's tags the names that the word table uses."""
    names = [settings.get("rename", {}).get(tag, tag) for tag in tags]
    for rule in settings.get("rename_in_context", []):
        names = [rule["to"] if in_context(rule, tags, i) else name for i, name in enumerate(names)]
    return names
