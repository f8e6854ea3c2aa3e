"""The analysers by name, and the data that comes with each."""

from functools import cache
from pkgutil import resolve_name
from typing import Any

from underform.analysis.analyser import Analyser
from underform.files import RESOURCES, read_yaml

ADAPTERS = {
    "apertium": "underform.analysis.apertium:Apertium",
    "command": "underform.analysis.command:Command",
    "omorfi": "underform.analysis.omorfi:Omorfi",
    "transducer": "underform.analysis.transducer:Transducer",
    "trmorph": "underform.analysis.trmorph:TRmorph",
    "zemberek": "underform.analysis.zemberek:Zemberek",
}


def with_defaults(settings: dict[str, Any]) -> dict[str, Any]:
    """A dataset's `analyser` section, over the file of that name in resources/analysers."""
    defaults = _defaults(settings["name"])
    return defaults | {
        key: defaults.get(key, {}) | value if isinstance(value, dict) else value
        for key, value in settings.items()
    }


@cache
def _defaults(name: str) -> dict[str, Any]:
    defaults: dict[str, Any] = read_yaml(RESOURCES / "analysers" / f"{name}.yaml", typed=True)
    return defaults


def analyser(settings: dict[str, Any]) -> Analyser:
    adapter: type[Analyser] = resolve_name(ADAPTERS[settings["name"]])
    return adapter(with_defaults(settings))


def missing(settings: dict[str, Any]) -> list[str]:
    return analyser(settings).missing()


def is_unsegmented(settings: dict[str, Any]) -> bool:
    """Whether it gives only a lemma and tags."""
    return bool(with_defaults(settings).get("unsegmented"))


def several_forms(settings: dict[str, Any]) -> list[str]:
    """The affixes that have more than one underlying form, which Belth (2023, §3.2) leaves out."""
    return list(with_defaults(settings).get("several_forms", []))
