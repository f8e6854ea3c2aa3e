"""The lines in parentheses under a rule or an affix, which say how it fared."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import structs

from underform.grammar.text.lines import Line, token_pattern
from underform.grammar.text.quoting import NOTHING, batches, item, quote, unquote
from underform.phonology.rules import Evidence

_OPENING = re.compile(r"\s*\((productive|minor):")
EXAMPLE = "(productive: hits 40, scope 42, threshold 11.2; as in oda-ja), or leave it out"


def write_evidence(evidence: Evidence | None) -> Iterator[str]:
    if evidence:
        status = "productive" if evidence.productive else "minor"
        counts = f"hits {evidence.hits}, scope {evidence.scope}, threshold {evidence.threshold}"
        examples = f"; as in {', '.join(map(item, evidence.examples))}" if evidence.examples else ""
        yield f"({status}: {counts}{examples})"
        yield from (f"(exceptions: {line})" for line in batches(map(item, evidence.exceptions)))


def write_allomorphs(allomorphs: dict[str, int], missed: int) -> Iterator[str]:
    forms = {form: quote(form) if form == NOTHING else item(form or NOTHING) for form in allomorphs}
    counted = (f"{written} {allomorphs[form]}" for form, written in forms.items())
    yield from (f"(heard as: {line})" for line in batches(counted))
    if missed:
        yield f"(missed in {missed} words)"


def read_notes(lines: Sequence[Line]) -> tuple[Evidence | None, dict[str, Any]]:
    """The evidence for a statement, and any fields of an affix.

    >>> counts = Line(1, "(productive: hits 40, scope 42, threshold 11.2; as in ev-leɾ, at-laɾ)")
    >>> evidence, _ = read_notes([counts, Line(2, '(exceptions: saat-leɾ , "a, b")')])
    >>> evidence.examples, evidence.exceptions
    (('ev-leɾ', 'at-laɾ'), ('saat-leɾ', 'a, b'))
    """
    evidence, exceptions, of_affix = None, list[str](), dict[str, Any]()
    for line in lines:
        tree = line.parse("note_line", EXAMPLE)
        match tree.data, tree.children:
            case "evidence", [status, hits, scope, threshold, *examples]:
                counts = int(scope), int(hits), float(threshold), status == "productive:"
                evidence = Evidence(*counts, tuple(_words("".join(examples))))
            case "exceptions", [words] if evidence:
                exceptions += _words(words)
            case "heard", cells:
                forms = ("" if form == NOTHING else unquote(form) for form in cells[::2])
                of_affix.setdefault("allomorphs", {}).update(
                    zip(forms, map(int, cells[1::2]), strict=True)
                )
            case "missed", [words]:
                of_affix["exceptions"] = int(words)
    return evidence and structs.replace(evidence, exceptions=tuple(exceptions)), of_affix


def _words(listed: str) -> list[str]:
    return [unquote(word) for word in re.findall(token_pattern("ITEM"), listed)]


def with_notes(lines: Sequence[Line]) -> list[tuple[Line, list[Line]]]:
    """Each statement with the notes under it. Those whose statement was deleted go too."""
    entries: list[tuple[Line, list[Line]]] = []
    orphaned = True
    for line in lines:
        if not line.is_note:
            entries.append((line, []))
            orphaned = False
        elif not (
            orphaned := orphaned or (bool(entries[-1][1]) and _OPENING.match(line.text) is not None)
        ):
            entries[-1][1].append(line)
    return entries
