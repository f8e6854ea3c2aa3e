"""The root of a row that the grammar has not seen, from whichever of its cells are filled."""

from typing import NamedTuple

from underform.grammar.grammar import Grammar
from underform.learning.paradigms.cells import Paradigms, all_words, without_lexicon
from underform.learning.paradigms.phonotactics import Phonotactics
from underform.learning.paradigms.undoing import fitting_roots


class Filling(NamedTuple):
    """An underlying form for a row, and the word that it gives for each tag."""

    root: str
    probability: float
    words: dict[str, str]


def guess_roots(grammar: Grammar, paradigms: Paradigms) -> dict[str, list[Filling]]:
    """Given only prut, both /prud/ and /prut/ fit, and the lexicon says which is likelier.

    >>> from underform import Model
    >>> grammar = Model.from_text('''
    ... roots
    ...   factory /zavod/
    ...   garden /sad/
    ...   honey /mjod/
    ... affixes
    ...   nom -∅
    ...   gen -a
    ... rules
    ...   [-son] -> [-voi] / _ #''').grammar
    >>> [guess.words["gen"] for guess in guess_roots(grammar, {"pond": {"nom": "prut"}})["pond"]]
    ['pruda', 'pruta']
    """
    fitting = fitting_roots(grammar, paradigms)
    words = all_words(
        without_lexicon(grammar), [form for forms in fitting.values() for form in forms]
    )
    readings = {name: _by_paradigm(forms, words) for name, forms in fitting.items()}
    stored = {name: root.underlying for name, root in grammar.roots.items()}
    certain = {name: ways[0][0] for name, ways in readings.items() if len(ways) == 1}
    known = {name: form for name, form in stored.items() if name not in fitting} | certain
    phonotactics, guesses = Phonotactics(known.values()), {}
    for lexeme, ways in readings.items():
        chances = [sum(phonotactics.of(form, ways[0][0]) for form in forms) for forms in ways]
        roots = [stored[lexeme] if stored.get(lexeme) in forms else forms[0] for forms in ways]
        fillings = (
            Filling(root, round(chance / sum(chances), 9), words[root])
            for root, chance in zip(roots, chances, strict=True)
        )
        guesses[lexeme] = sorted(fillings, key=lambda filling: -filling.probability)
    return guesses


def _by_paradigm(forms: list[str], words: dict[str, dict[str, str]]) -> list[list[str]]:
    """Forms that give the same word in every cell are one guess. The most concrete come first."""
    alike: dict[tuple[str, ...], list[str]] = {}
    for form in forms:
        alike.setdefault(tuple(words[form].values()), []).append(form)
    return list(alike.values())
