"""A derivation with its root left out, so that words that inflect alike look the same."""

from collections.abc import Iterator

from underform.grammar.inflection.changes import ARROW, STAYS, changed
from underform.grammar.inflection.drafts import Path
from underform.grammar.inflection.parts import CHANGE, Inflection, cell_name

ROOT, NOTHING = "~", "∅"


def pattern_of(path: Path) -> str:
    """Spanish cuentan is `~a-n[o→ue]`, and German gesungen is `ge-~en[i→u]`."""
    word, draft = path.word, path.draft
    kept_of_ending = word.lemma[len(word.root) : draft.end]
    morphs = "-".join([*draft.prefixes, ROOT + kept_of_ending, *draft.suffixes[::-1]])
    changes = "+".join(f"{old}{ARROW}{new or NOTHING}" for old, new in _changes(path))
    return f"{morphs}[{changes}]" if changes else morphs


def _changes(path: Path) -> Iterator[tuple[str, str | None]]:
    """From the left: the beginning lost, each letter changed, and what the root's end loses."""
    word, steps, _, draft = path
    if draft.start:
        yield word.lemma[: draft.start], ""
    taken = [option for choice, option in reversed(steps) if choice == CHANGE]
    for old, change in zip(word.lemma[draft.start :], taken, strict=False):
        if change != STAYS:
            yield old, changed(change, old)
    if lost := word.root[draft.end :]:
        yield lost, ""


def affixes_in(pattern: str) -> str:
    """
    >>> affixes_in("~a-n[o→ue]")
    '~an'
    """
    return pattern.partition("[")[0].replace("-", "")


def reliability(inflection: Inflection, path: Path) -> tuple[int, int]:
    """How many words of its class had the same pattern in this cell, and out of how many."""
    paradigms = (c.paradigm for c in inflection.classes if c.name == path.word.class_name)
    heard, pattern = next(paradigms, {}).get(cell_name(path.word.bundle), ()), pattern_of(path)
    hits = sum(p.hits for p in heard if p.exponents == pattern)
    return hits, sum(p.hits for p in heard)
