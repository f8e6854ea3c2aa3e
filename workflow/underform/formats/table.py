"""Word tables: words that come cut into morphs, with a tag for each.

The learners are imported late, since answering a query has no use for them.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import polars as pl

from underform.answering import explanation
from underform.answering.prediction import answer
from underform.dataset.letters import replacer
from underform.dataset.open_features import opened
from underform.dataset.orthography import FIRST, Orthography
from underform.dataset.own_spelling import printed_by, respelled
from underform.dataset.queries import load_queries
from underform.dataset.stored_spelling import orthography_of
from underform.dataset.study import Study, load_table, prepare
from underform.dataset.table import QUERY_HEADERS
from underform.dataset.transcription import AS_WRITTEN
from underform.dataset.unimorph import is_induced
from underform.errors import UserError, warn
from underform.evaluation.design import stream
from underform.evaluation.material import material_of, stem_caveat
from underform.formats.settings import Settings, spelling_of
from underform.grammar.grammar import Grammar, Origin
from underform.phonology.arrays import Ints
from underform.phonology.ipa import normalise, segments
from underform.sheets import Source, read_table
from underform.stem import STEM

if TYPE_CHECKING:
    from underform.evaluation.curves import WordCurves

#: How many words it takes to tell a table in spelling from one in IPA.
SAMPLE = 300


def learn(source: Source, settings: Settings) -> Grammar:
    study = prepare(load_table(source, settings.orthography), settings.features)
    return train(study, settings, words_heard(study, settings))


def words_heard(study: Study, settings: Settings) -> Ints:
    """The word types that a learner gets, in order."""
    rows = stream(material_of(study), settings.design.order, settings.seed)
    return rows[: settings.design.sizes(len(rows), True)[0]][: settings.limit]


def train(study: Study, settings: Settings, rows: Ints | None = None) -> Grammar:
    """A grammar with all that a reader wants: its evidence, its spelling and where it is from."""
    from underform.learning.attestation import with_evidence
    from underform.learning.models import learn_grammar

    words = study.words if rows is None else study.words.take(rows)
    grammar = learn_grammar(settings.model, words, opened(study.features), settings.tolerance)
    grammar = replace(
        with_evidence(grammar, words, settings.tolerance),
        spelling=spelling_of(settings.orthography),
        origin=Origin(settings.model, len(words)),
    )
    if not is_induced(study.rows):
        return grammar
    from underform.formats.induced import morphology_in

    morphology = morphology_in(study.rows if rows is None else study.rows_of(rows))
    return replace(
        grammar, morphology=morphology, origin=Origin(settings.model, len(words), "unimorph")
    )


def experiment(source: Source, settings: Settings) -> "WordCurves":
    training = load_table(source, settings.orthography)
    spelling = settings.test_orthography or settings.orthography
    tests = [] if settings.test is None else [load_table(settings.test, spelling)]
    return curves_on(training, tests, settings)[0]


def curves_on(
    training: pl.DataFrame, tests: list[pl.DataFrame], settings: Settings
) -> tuple["WordCurves", Study]:
    from underform.evaluation.curves import WordCurves
    from underform.evaluation.experiment import Experiment

    study = prepare(pl.concat([training, *tests], how="diagonal"), settings.features)
    if caveat := stem_caveat(study.rows):
        warn(caveat)
    material = material_of(study, sum(map(len, tests)))
    trials = Experiment(material, opened(study.features), settings.design, settings.tolerance)
    return WordCurves(trials, study.spellings), study


def predict(
    grammar: Grammar, queries: Source | Iterable[tuple[str, str]], top: int
) -> pl.DataFrame:
    answers = answer(grammar, _asked(grammar, queries), top)
    return respelled(answers, printed_by(grammar), "prediction")


def explain(grammar: Grammar, root: str, analysis: str) -> explanation.Derivation:
    derivation = explanation.explain(grammar, _asked(grammar, [(root, analysis)]))
    return replace(derivation, prediction=replacer(printed_by(grammar))(derivation.prediction))


def mark(grammars: Sequence[Grammar], source: Source, settings: Settings) -> list[pl.DataFrame]:
    from underform.answering.comparison import MARKED

    spelling = settings.orthography or _likely_spelling(grammars[0], source)
    rows = load_table(source, spelling, {name for g in grammars for name in _names(g)})
    if caveat := stem_caveat(rows):
        warn(caveat)
    expected = pl.col("segmentation").str.replace_all("-", "", literal=True)
    words = rows.select("root", "analysis", expected=expected).unique(maintain_order=True)
    queries = words.with_columns(fault=pl.lit(None, pl.String))
    return [words.hstack(answer(g, queries)[["prediction"]]).select(MARKED) for g in grammars]


def _likely_spelling(grammar: Grammar, source: Source) -> Orthography | None:
    """The grammar's own, unless more of the words have only its sounds when read as IPA."""
    if not (spelling := orthography_of(grammar)):
        return None
    sample = read_table(source, ["segmentation"], lenient=True)["segmentation"].head(SAMPLE)
    words, sounds = sample.str.replace_all(r"[-=~∅\s]", ""), grammar.features.rows.keys()
    as_ipa = sum(sounds >= {*segments(normalise(word))} for word in words)
    as_spelled = sum(
        not odd and sounds >= {*segments(ipa)} for ipa, odd in map(spelling.sound_out, words)
    )
    return None if as_ipa > as_spelled else spelling


def can_ask(queries: Source | list[tuple[str, str]]) -> bool:
    """Whether these are roots and tags, and not queries of another format."""
    if isinstance(queries, list):
        return any(STEM in row[-1].split("-") for row in queries[:1])
    try:
        read_table(queries, *QUERY_HEADERS, lenient=True)
    except UserError:
        return False
    return True


def _asked(grammar: Grammar, source: Source | Iterable[tuple[str, str]]) -> pl.DataFrame:
    # Version 1 took a root in IPA letter for letter, spaces and all.
    spelling = AS_WRITTEN if grammar.spelling == {"version": FIRST} else orthography_of(grammar)
    return load_queries(source, spelling, grammar.affixes, _names(grammar))


def _names(grammar: Grammar) -> Collection[str]:
    """The lexemes that a query may name as they stand, with no sounding out.

    Those of a learned grammar are in IPA, and a spelled word may happen to look like one.
    """
    return () if grammar.spelling and grammar.origin else grammar.roots
