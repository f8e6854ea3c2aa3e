"""Filling in the blanks of a grid."""

from dataclasses import replace

from underform.grammar.grammar import Grammar
from underform.learning.paradigms.cells import Paradigms, all_words
from underform.learning.paradigms.inference import Filling, guess_roots
from underform.phonology.features import with_blanks
from underform.phonology.ipa import segments


def filled(
    grammar: Grammar, paradigms: Paradigms, trusting: bool = False
) -> dict[str, list[Filling]]:
    """The ways to fill each row, the likeliest first. A new row with no word has none.

    A row with a lexeme's name is that lexeme if its words bear that out, or if we are `trusting`.

    >>> from underform import Model
    >>> text = "roots\\n  bread /xleb/\\naffixes\\n  nom -∅\\n  gen -a\\nrules\\n  b → p / _ #"
    >>> ways = filled(Model.from_text(text).grammar, {"bread": {}, "tooth": {"gen": "zuba"}})
    >>> ways["bread"][0].words, ways["tooth"][0].words
    ({'nom': 'xlep', 'gen': 'xleba'}, {'nom': 'zup', 'gen': 'zuba'})
    """
    rows = {
        n: {t: w for t, w in row.items() if t in grammar.affixes} for n, row in paradigms.items()
    }
    symbols = {s for row in rows.values() for word in row.values() for s in segments(word)}
    grammar = replace(grammar, features=with_blanks(grammar.features.including(symbols), symbols))
    stored = all_words(grammar, [name for name in rows if name in grammar.roots])
    known = {n: row for n, row in stored.items() if trusting or rows[n].items() <= row.items()}
    guesses = guess_roots(
        grammar, {n: row for n, row in rows.items() if row and row != known.get(n)}
    )
    ways = {name: guesses.get(name, []) for name in rows}
    for name, words in known.items():
        # What the lexicon says comes first, with the probability that the row's words leave it.
        probability = next((way.probability for way in ways[name] if way.words == words), 1.0)
        others = [way for way in ways[name] if way.words != words and probability < 1]
        ways[name] = [Filling(grammar.roots[name].underlying, probability, words), *others]
    return ways
