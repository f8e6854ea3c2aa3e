"""The word-table learner goes by the bits that `score` prints."""

from dataclasses import replace

import pytest
from msgspec import structs

import underform
from underform.dataset.open_features import opened
from underform.dataset.study import load_table, prepare
from underform.grammar import cost
from underform.grammar.description_length import grammar_bits
from underform.grammar.pricing.junctures import statement_bits
from underform.grammar.shorthand.contraction import contracted, contracted_choice
from underform.grammar.shorthand.cyclic import cyclic_rules, exponent
from underform.grammar.shorthand.marks import Marks
from underform.grammar.shorthand.statements import Alternant, Rewrite
from underform.learning.extended import learner, paying
from underform.learning.listing import with_exceptions_listed
from underform.learning.models import learn_grammar
from underform.learning.tolerance import Tolerance

from .invented import LANGUAGES, with_slips


def without_each_statement(grammar):
    """The grammar less one case or one form, and less the marks that nothing asks for then."""
    for level in ("cyclic", "rules"):
        rules = getattr(grammar, level)
        for at, rule in enumerate(rules):
            # A word-level rule, such as a harmony, is weighed whole.
            for case in rule.cases if level == "cyclic" else [rule]:
                others = (c for c in rule.cases if c is not case and level == "cyclic")
                shorter = structs.replace(rule, cases=tuple(others))
                rest = (*rules[:at], *[shorter] * bool(shorter.cases), *rules[at + 1 :])
                yield case, unmarked(replace(grammar, **{level: rest}))
    for tag, affix in grammar.affixes.items():
        for form in affix.exponents[:-1]:
            others = structs.replace(
                affix, exponents=tuple(e for e in affix.exponents if e != form)
            )
            yield form, unmarked(replace(grammar, affixes=grammar.affixes | {tag: others}))


def unmarked(grammar):
    conditions = (c for case in grammar.statements() for c in case.environment.conditions)
    asked = {getattr(condition, "mark", None) for condition in conditions}
    roots = {
        name: structs.replace(root, marks=tuple(mark for mark in root.marks if mark in asked))
        for name, root in grammar.roots.items()
    }
    return replace(grammar, roots=roots)


def idle(grammar, words):
    """Statements that cost more than listing their words, beyond a phoneme that only they use."""
    bits = grammar_bits(grammar)
    shorter = (
        (statement, bits - grammar_bits(with_exceptions_listed(replace(less, listed={}), words)))
        for statement, less in without_each_statement(grammar)
    )
    return [(statement, lost) for statement, lost in shorter if lost > cost.SEGMENT]


@pytest.mark.parametrize("name", [*LANGUAGES][10:])
def test_no_rule_costs_more_than_listing_its_words(learn, name):
    """A misheard affix can take two marks, each weighed at its own site, so marks are left out."""
    model = learn("extended", with_slips(LANGUAGES[name].words(7, 300), 0.03, 7))
    costly = [statement for statement, _ in idle(model.grammar, model.words)]
    assert all(hasattr(case, "environment") and case.environment.marks for case in costly)


@pytest.fixture(scope="module", params=["turkish", "mongolian"])
def real(request, shared):
    study = prepare(load_table(shared / f"tables/{request.param}.tsv", None), None)
    return study.words.take(slice(600)), opened(study.features)


def test_nor_does_any_rule_or_mark_in_a_real_language(real):
    assert not idle(learn_grammar("extended", *real, Tolerance()), real[0])


@pytest.mark.parametrize("side", ["left", "right"])
def test_a_clause_costs_the_learner_what_its_rule_costs_in_the_score(real, monkeypatch, side):
    sites = []
    monkeypatch.setattr(
        learner, "paying", lambda found: sites.extend(found) or paying.paying(found)
    )
    learn_grammar("extended", *real, Tolerance())
    clauses = [(data, clause) for data, clauses in sites for clause in clauses]
    assert len(clauses) > 4
    for data, clause in clauses:
        becomes = data.outcomes.names[clause.outcome]
        if data.site is None:
            form = exponent(Alternant("tag", side, becomes, clause.context), Marks(), None)
            scored = contracted_choice(form)
        else:
            (rule,) = cyclic_rules(
                [Rewrite(side, data.site, becomes, clause.context)], Marks(), None
            )
            scored = contracted(rule.cases[0], side)
        assert statement_bits(scored) == statement_bits(data.statement(clause)), clause


def test_these_are_the_bits_that_score_prints(learn, tmp_path):
    rows = LANGUAGES["forms chosen by syllables, sounds and tags"].words(7, 200)
    table = tmp_path / "words.tsv"
    lines = ["root\tsegmentation\tanalysis", *map("\t".join, rows)]
    table.write_text("\n".join(lines), encoding="utf-8")
    model = underform.learn(table)
    assert underform.score([model], table)["bits"].item() == round(grammar_bits(model.grammar), 1)
