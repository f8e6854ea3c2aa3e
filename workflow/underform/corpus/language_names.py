"""Languages by their English names, from IANA's registry, which comes with langcodes."""

import re
from collections import defaultdict
from functools import cache

from langcodes.registry_parser import parse_registry

from underform.corpus.catalogue import conventions


def codes_named(name: str) -> list[str]:
    """
    >>> codes_named("Turkish"), codes_named("tsez"), codes_named("Ancient_Greek")
    (['tr'], ['ddo'], ['grc'])
    """
    return names().get(name.replace("_", " ").lower(), [])


@cache
def names() -> dict[str, list[str]]:
    codes = defaultdict(list)
    for entry in parse_registry():  # type: ignore[no-untyped-call]
        if entry.get("Type") == "language" and "Deprecated" not in entry:
            for name in entry["Description"]:
                plain = re.sub(r"^modern | \(.*", "", name.lower()).replace("-", " ")
                codes[plain].append(entry["Subtag"])
    return {name: [code] for name, code in conventions("languages")["names"].items()} | codes
