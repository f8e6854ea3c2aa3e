"""How a grammar grows: when its rules are productive, and what it would over-regularise."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import polars as pl
from msgspec import structs

from underform.answering.description import worded
from underform.evaluation.revision import affected
from underform.grammar.derivation import Surface, derive
from underform.grammar.grammar import Grammar
from underform.grammar.lexicon import Exponent
from underform.grammar.text.notation import case_notation
from underform.grammar.text.quoting import NOTHING
from underform.grammar.trace import Trace
from underform.grammar.words import Words
from underform.learning.attestation import Attestation
from underform.learning.tolerance import Tolerance
from underform.phonology.classes import NaturalClass
from underform.phonology.rules import UNCHANGED, Case, Changed, Evidence, Sound

STANDING = {"rule": pl.String, "statement": pl.String, "hits": pl.Int64, "scope": pl.Int64}
STANDING |= {"threshold": pl.Float64, "productive": pl.Boolean}
SLIPS = dict.fromkeys(["root", "analysis", "heard", "regularised"], pl.String)


class Standing(NamedTuple):
    #: The change alone. Its conditions shift as words are heard, and it is still the same rule.
    rule: str
    statement: str
    hits: int
    scope: int
    threshold: float
    productive: bool

    @classmethod
    def of(cls, rule: str, hits: int, scope: int, tolerance: Tolerance) -> "Standing":
        threshold = round(min(tolerance.threshold(scope), scope), 1)
        return cls(
            rule, rule, hits, scope, threshold, hits > 1 and tolerance.productive(scope, hits)
        )


class Snapshot(NamedTuple):
    """A grammar at one size of the vocabulary."""

    rules: list[Standing]
    #: Each word heard that would come out otherwise if it were not recalled: see `SLIPS`.
    slips: list[tuple[str, str, str, str]]


def snapshot(attestation: Attestation) -> Snapshot:
    """To fail to recall a word is to treat its root as new, and to look up no listed form.

    >>> from underform import Model
    >>> from underform.grammar.words import tagged_words
    >>> english = Model.from_text("affixes\\n  PST -d\\nlisted words\\n  ɡo Stem-PST wɛn-t").grammar
    >>> snapshot(Attestation(english, tagged_words(PST="ple-d ɡo:wɛn-t"), Tolerance())).slips
    [('ɡo', 'Stem-PST', 'wɛnt', 'ɡod')]
    """
    grammar, words = attestation.grammar, attestation.words
    surface, trace = attestation.surface, attestation.trace
    forgetful = replace(grammar, roots={})
    if affected(grammar, forgetful, words).any():
        trace = Trace()
        surface = derive(forgetful, words, trace)
    forms = _affix_standings(grammar, words, surface, trace, attestation.tolerance)
    return Snapshot([*forms, *_rule_standings(grammar, attestation)], _slips(words, surface))


def _slips(words: Words, surface: Surface) -> list[tuple[str, str, str, str]]:
    rows = np.flatnonzero(~surface.matches(words) & ~surface.unseen & ~surface.unfilled)
    wrong, said = words.take(rows), surface.strings.take(rows).words()
    roots, analyses = words.forms.decode(wrong.root), words.analyses.decode(wrong.analysis)
    heard = wrong.spelled.words()
    return list(zip(roots, analyses, heard, said, strict=True))


def _affix_standings(
    grammar: Grammar, words: Words, surface: Surface, trace: Trace, tolerance: Tolerance
) -> Iterator[Standing]:
    """The elsewhere form of each affix. It answers for the morph that it attaches to as well."""
    elsewhere = words.is_affix.copy()
    for use in trace.applications:
        if isinstance(use.statement, Exponent):
            elsewhere[use.rows, use.columns] = False
    rows, columns = elsewhere.nonzero()
    inner = columns - np.sign(columns - words.stem)
    wrong = surface.wrong_morphs(words)
    missed = wrong[rows, columns] | wrong[rows, inner]
    tags = words.tagged[rows, columns]
    scope, misses = (np.bincount(of, minlength=len(words.tags)) for of in (tags, tags[missed]))
    for tag, affix in grammar.affixes.items():
        rule = f"{tag} is /{affix.underlying or NOTHING}/"
        heard, wrong_in = (int(count[words.tags.numbers.get(tag, 0)]) for count in (scope, misses))
        yield Standing.of(rule, heard - wrong_in, heard, tolerance)


def _rule_standings(grammar: Grammar, attestation: Attestation) -> Iterator[Standing]:
    """Each choice of a form, and each change, that is open to every root."""

    def standing(name: str, line: str, tally: Evidence) -> Standing:
        return Standing(name, line, tally.hits, tally.scope, tally.threshold, tally.productive)

    for tag, affix in grammar.affixes.items():
        for morph in affix.exponents:
            if morph.is_conditional and not morph.environment.marks:
                name, line = f"{tag} is /{morph.form or NOTHING}/", worded(morph, None, grammar)[1]
                yield standing(name, line, attestation.counts(morph))
    for case in (case for rule in (*grammar.cyclic, *grammar.rules) for case in rule.cases):
        changes = case.output != (UNCHANGED,) * len(case.target)
        if changes and not case.environment.marks and (tally := attestation.counts(case)).scope:
            yield from (
                standing(name, case_notation(case), tally) for name in _names(case, grammar)
            )


def _names(case: Case, grammar: Grammar) -> Iterator[str]:
    """A harmony takes in more archiphonemes as time goes on, so it is named for each of them."""
    filled = sorted(grammar.archiphonemes_filled(case))
    piece = case.output[0] if case.output else None
    if not (filled and isinstance(piece, Changed)):
        yield case_notation(Case(case.target, case.output))
        return
    for name in filled:
        members = grammar.features.members(name)
        taken = [v for v in piece.variables if v.feature in grammar.features.differing(members)]
        variables = tuple(
            structs.replace(v, name=letter) for v, letter in zip(taken, "αβγδεζηθ", strict=False)
        )
        yield case_notation(
            Case((Sound(NaturalClass.of(members)),), (Changed(variables=variables),))
        )


def development_tables(snapshots: dict[int, Snapshot], seed: int) -> dict[str, pl.DataFrame]:
    """From the snapshot at each size. Of several statements of a rule, the strongest counts."""
    key = {"seed": pl.Int64, "size": pl.Int64}
    rules = [(seed, size, *row) for size, stage in snapshots.items() for row in stage.rules]
    slips = [(seed, size, *row) for size, stage in snapshots.items() for row in stage.slips]
    history = (
        pl.DataFrame(rules, key | STANDING, orient="row")
        .sort("size", ~pl.col("productive"), -pl.col("scope"), maintain_order=True)
        .unique(["size", "rule"], keep="first", maintain_order=True)
    )
    return {
        "development": history,
        "productivity": _productivity(history, sorted(snapshots), seed),
        "overregularised": pl.DataFrame(slips, key | SLIPS, orient="row"),
    }


def _productivity(history: pl.DataFrame, sizes: list[int], seed: int) -> pl.DataFrame:
    """When each rule first is productive, when it first stops, and from when it is for good."""
    rows = []
    by_rule = history.filter("productive").group_by("rule", maintain_order=True).agg("size")
    for rule, productive in by_rule.rows():
        first = productive[0]
        lapses = [size for size in sizes if size > first and size not in productive]
        for_good = min((size for size in productive if size > max(lapses, default=0)), default=None)
        rows.append((seed, rule, first, min(lapses, default=None), for_good))
    counts = dict.fromkeys(["productive_at", "stops_at", "for_good_at"], pl.Int64)
    return pl.DataFrame(rows, {"seed": pl.Int64, "rule": pl.String} | counts, orient="row")
