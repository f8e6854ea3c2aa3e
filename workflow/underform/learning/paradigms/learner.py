"""Learning from a grid, step by step."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from msgspec import structs

from underform.grammar.grammar import Grammar
from underform.grammar.lexicon import ROOT_COPY, Affix, Exponent, Root
from underform.learning.attestation import with_evidence
from underform.learning.lexicon import count_allomorphs
from underform.learning.listing import with_exceptions_listed
from underform.learning.ordering import bounds
from underform.learning.ordering.learner import spread
from underform.learning.ordering.names import named
from underform.learning.ordering.wording import reworded
from underform.learning.paradigms.affixes import Cell
from underform.learning.paradigms.cells import Paradigms, all_words, cut_words, without_lexicon
from underform.learning.paradigms.grid import PackedGrid
from underform.learning.paradigms.inference import guess_roots
from underform.learning.paradigms.search import solve
from underform.learning.tolerance import Tolerance
from underform.phonology.features import Features

#: The underlying prefix and suffix of any tags for which they are known.
Given = Mapping[str, tuple[str, str]]


def learn_from_grid(
    paradigms: Paradigms,
    tags: Sequence[str],
    given: Given,
    features: Features,
    tolerance: Tolerance,
) -> Grammar:
    """`tags` are the columns, in order.

    >>> from underform.dataset.features import panphon
    >>> russian = ["xlep xleba", "prut pruda", "trup trupa", "les lesa", "ras raza", "sort sorta"]
    >>> grid = {words: dict(zip(["nom", "gen"], words.split())) for words in russian}
    >>> features = panphon().of("abdelopstruxz")
    >>> grammar = learn_from_grid(grid, ["nom", "gen"], {}, features, Tolerance())
    >>> [root.underlying for root in grammar.roots.values()], grammar.rules[0].name
    (['xleb', 'prud', 'trup', 'les', 'raz', 'sort'], 'final devoicing')
    """
    tags = [
        tag for tag in tags if tag in given or any(tag in words for words in paradigms.values())
    ]
    grammar = _affixes_and_rules(_sample(paradigms), tags, given, features, tolerance)
    grammar = _with_shared_morphs(_with_other_roots(grammar, paradigms), paradigms)
    words = cut_words(grammar, paradigms)
    heard = count_allomorphs(words)
    affixes = {
        t: structs.replace(a, allomorphs=heard.get(t, {})) for t, a in grammar.affixes.items()
    }
    grammar = with_exceptions_listed(replace(grammar, affixes=affixes), words)
    return with_evidence(grammar, words, tolerance)


def _sample(paradigms: Paradigms) -> Paradigms:
    """Rows from all over the grid, and for each column at least the first that fills it."""
    names, words = list(paradigms), sum(map(len, paradigms.values()))
    chosen = {
        names[at] for at in spread(range(len(names)), bounds.GRID_WORDS * len(names) // words + 1)
    }
    first_to_fill = {tag: name for name in reversed(names) for tag in paradigms[name]}
    chosen.update(first_to_fill.values())
    return {name: words for name, words in paradigms.items() if name in chosen}


def _affixes_and_rules(
    paradigms: Paradigms,
    tags: Sequence[str],
    given: Given,
    features: Features,
    tolerance: Tolerance,
) -> Grammar:
    rows = [{at: row[t] for at, t in enumerate(tags) if t in row} for row in paradigms.values()]
    grid = PackedGrid.of(rows, features, {at: given[t] for at, t in enumerate(tags) if t in given})
    features = grid.sounds.features
    cells, hypothesis = solve(grid, len(tags), tolerance)
    roots = (Root(grid.unpack(root)) for root in hypothesis.fit.roots)
    columns = dict(zip(tags, cells, strict=True))
    cyclic = [cell.stem_change.rule(tag) for tag, cell in columns.items() if cell.stem_change]
    rules = named([*cyclic, *reworded(hypothesis)], features)
    return Grammar(
        features,
        roots=dict(zip(paradigms, roots, strict=True)),
        affixes={tag: _affix(cell, grid) for tag, cell in columns.items()},
        cyclic=rules[: len(cyclic)],
        rules=rules[len(cyclic) :],
    )


def _affix(cell: Cell, grid: PackedGrid) -> Affix:
    return Affix(tuple(Exponent(grid.unpack(form), side) for side, form in cell.forms.items()))


def _with_other_roots(grammar: Grammar, paradigms: Paradigms) -> Grammar:
    """The likeliest root for each row that was left out, has a mistake, or has a blank."""
    said = all_words(grammar, list(grammar.roots))
    doubtful = {name: words for name, words in paradigms.items() if said.get(name) != words}
    guessed = {name: Root(best[0].root) for name, best in guess_roots(grammar, doubtful).items()}
    return replace(grammar, roots={n: guessed.get(n) or grammar.roots[n] for n in paradigms})


def _with_shared_morphs(grammar: Grammar, paradigms: Paradigms) -> Grammar:
    """A root may be a morph that is stored already: Tibetan d͡ʒu 'ten' is the /bd͡ʒu/ of 'forty'."""
    forms = [form for affix in grammar.affixes.values() for form in affix.forms if form]
    said = all_words(without_lexicon(grammar), [form for form in forms if ROOT_COPY not in form])
    shared = {
        name: Root(form)
        for name, words in paradigms.items()
        for form in said
        if words.items() <= said[form].items()
    }
    return replace(grammar, roots={**grammar.roots, **shared})
