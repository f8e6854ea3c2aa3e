"""The templates in this package's folder."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from underform.answering.description import with_silent_morphs

_TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=select_autoescape(["html"]),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_TEMPLATES.filters["thousands"] = "{:,}".format
_TEMPLATES.filters["morphs"] = with_silent_morphs


def render(template: str, **values: Any) -> str:
    return _TEMPLATES.get_template(template).render(values)
