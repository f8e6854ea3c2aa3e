"""A derivation with its root left out, so that words that inflect alike look the same."""

from underform.grammar.inflection.changes import ARROW, STAYS, changed
from underform.grammar.inflection.derivation import Path
from underform.grammar.inflection.parts import CHANGE, Inflection, cell_name

ROOT, NOTHING = "~", "∅"


def pattern_of(path: Path) -> str:
    """Spanish cuentan is `~a-n[o→ue]`, and German gesungen is `ge-~en[i→u]`."""
    word, steps, _, draft = path
    lemma, kept = word.lemma, min(draft.end, len(word.root))
    sites = [option for choice, option in reversed(steps) if choice == CHANGE]
    changes = [
        f"{old}{ARROW}{changed(change, old) or NOTHING}"
        for old, change in zip(lemma[draft.start :], sites, strict=False)
        if change != STAYS
    ]
    first, last = (
        f"{lost}{ARROW}{NOTHING}" * bool(lost) for lost in (lemma[: draft.start], word.root[kept:])
    )
    morphs = "-".join([*draft.prefixes, ROOT + lemma[kept : draft.end], *draft.suffixes[::-1]])
    notes = "+".join(filter(None, [first, *changes, last]))
    return f"{morphs}[{notes}]" if notes else morphs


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
