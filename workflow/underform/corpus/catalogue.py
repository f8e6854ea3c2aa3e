"""What is known of each corpus format and public corpus: the files in resources/corpora."""

from functools import cache
from typing import Any

import yaml

from underform.files import RESOURCES


@cache
def conventions(name: str) -> dict[str, Any]:
    text = (RESOURCES / "corpora" / f"{name}.yaml").read_text(encoding="utf-8")
    data: dict[str, Any] = yaml.safe_load(text)
    return data
