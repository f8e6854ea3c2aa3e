"""From a query's root to a lexical entry: looked up if it was heard, and otherwise guessed."""

from collections.abc import Iterable, Sequence

import numpy as np
from msgspec import structs

from underform.grammar.grammar import Grammar
from underform.grammar.lexicon import Compounding, Guess, Root
from underform.phonology.alphabet import alphabet_of
from underform.phonology.application import apply, find_matches
from underform.phonology.arrays import Ints, distinct
from underform.phonology.candidates import SiteFinder
from underform.phonology.domain import Domain
from underform.phonology.editing import Match
from underform.phonology.forms import Forms
from underform.phonology.ipa import segments
from underform.phonology.rules import UNCHANGED, Case, Rule

#: Entries with their probabilities, the likeliest first.
RankedRoots = list[tuple[Root, float]]


def look_up(grammar: Grammar, names: Iterable[str]) -> dict[str, RankedRoots]:
    """The entries of those names that are not simply their own underlying form.

    >>> from underform import Model
    >>> guesses = "guesses\\n  3 roots: p → b / _ #\\n  1 root: p stays / _ #"
    >>> found = look_up(Model.from_text(guesses).grammar, ["ʃarap", "ev"])
    >>> {name: [(root.underlying, p) for root, p in entries] for name, entries in found.items()}
    {'ʃarap': [('ʃarab', 0.75), ('ʃarap', 0.25)]}
    """
    forms = Forms()
    return entries_of(grammar, forms, forms.encode(names))


def entries_of(grammar: Grammar, forms: Forms, asked: Ints) -> dict[str, RankedRoots]:
    """`look_up`, for names that are numbered already, and so are cut into segments too."""
    if len(grammar.roots) < len(asked):  # Go through the shorter list.
        is_stored = forms.mask(grammar.roots)[asked]
    else:
        is_stored = np.array([name in grammar.roots for name in forms.decode(asked)], bool)
    found: dict[str, RankedRoots] = {}
    unsure: dict[str, Root] = {}
    for name in forms.decode(asked[is_stored]):
        root = grammar.roots[name]
        if root.guessed:
            unsure[name] = root
        elif not root.is_simply(name):
            found[name] = [(root, 1.0)]

    # A new root follows its head if it is a compound, and otherwise goes through the guesses.
    new = asked[~is_stored]
    if grammar.compounding and len(new):
        compounds = as_compounds(forms.decode(new), grammar.roots, grammar.compounding)
        found |= {name: [(root, 1.0)] for name, root in compounds.items()}
        new = new[~forms.mask(compounds)[new]]
    if grammar.guesses and (len(new) or unsure):
        found |= _first_guessed(np.append(new, forms.encode(unsure)), grammar, forms)
    for name, root in unsure.items():
        found[name] = _with_other_guesses(root, found.get(name, []))
    return found


def _with_other_guesses(root: Root, guesses: RankedRoots) -> RankedRoots:
    """A guessed root has the guesses' other forms too, unless someone has changed its own."""
    if not guesses or guesses[0][0].underlying != root.underlying:
        return [(root, 1.0)]
    return [(structs.replace(root, underlying=guess.underlying), p) for guess, p in guesses]


def as_compounds(
    names: Sequence[str], roots: dict[str, Root], rule: Compounding
) -> dict[str, Root]:
    """Those names that end in an irregular root, each with the entry that it inherits.

    >>> as_compounds(["elkitap"], {"kitap": Root("kitab")}, Compounding(head=4, modifier=2))
    {'elkitap': Root(underlying='elkitab', marks=(), resists=(), guessed=False)}
    """
    heads = _irregular_heads(roots, rule)
    # Few names end as any head does, and one look-up finds them.
    shortest = min(map(len, heads), default=1)
    endings = {head[-shortest:] for head in heads}
    compounds = {}
    for name in names:
        if name[-shortest:] not in endings:
            continue
        for cut in range(rule.modifier, len(name)):  # The longest head first.
            if head := heads.get(name[cut:]):
                compounds[name] = Root(name[:cut] + head.underlying, head.marks)
                break
    return compounds


def _irregular_heads(roots: dict[str, Root], rule: Compounding) -> dict[str, Root]:
    """The roots that have something to pass on, each with just that."""
    heads = {}
    for lexeme, root in roots.items():
        marks = root.marks and tuple(mark for mark in root.marks if mark not in rule.but)
        hidden = root.underlying != lexeme and not root.guessed
        if (marks or hidden) and len(segments(lexeme)) >= rule.head:
            heads[lexeme] = Root(root.underlying, marks)
    return heads


def _first_guessed(roots: Ints, grammar: Grammar, forms: Forms) -> dict[str, RankedRoots]:
    """What the first guess that fits each root makes of it."""
    found: dict[str, RankedRoots] = {}
    domain = Domain.of(alphabet_of(grammar.features, forms.symbols), forms.spell(roots[:, None]))
    sites = SiteFinder(domain)
    is_open = np.ones(len(roots), bool)
    for guess in grammar.guesses:
        rows = _fitting(guess, sites)
        rows = rows[is_open[rows]]
        if len(rows):
            names = forms.decode(roots[rows])
            found |= _guessed(names, Domain.of(domain.alphabet, domain.strings.take(rows)), guess)
            is_open[rows] = [name not in found for name in names]
    return found


def _fitting(guess: Guess, sites: SiteFinder) -> Ints:
    """The roots that have the guess's target in its environment."""
    rule = Rule((Case(guess.target, (UNCHANGED,) * len(guess.target), guess.environment),))
    return _rows(find_matches(rule, sites))


def _guessed(names: list[str], domain: Domain, guess: Guess) -> dict[str, RankedRoots]:
    """Each outcome of the guess is applied to the roots as a rule."""
    total = sum(outcome.roots for outcome in guess.outcomes)
    found: dict[str, RankedRoots] = {}
    for outcome in sorted(guess.outcomes, key=lambda outcome: -outcome.roots):
        matches: list[Match] = []
        rule = Rule((Case(guess.target, outcome.output, guess.environment),))
        changed = apply(rule, domain, matches.append).strings.words()
        for row in _rows(matches).tolist():
            entry = Root(changed[row], outcome.marks), outcome.roots / total
            found.setdefault(names[row], []).append(entry)
    return found


def _rows(matches: list[Match]) -> Ints:
    rows = np.concatenate([np.zeros(0, np.intp), *(match.cells[0] for match in matches)])
    return distinct(rows)
