"""A shorter lexicon for the same words, once the rules are known.

No rule is made up for this. But if the alternations have shown that β comes from b, then a β that
never alternates may take a free ride on that rule, and the language has one phoneme fewer.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from underform.grammar.grammar import Grammar
from underform.grammar.lexicon import Root
from underform.learning.paradigms.cells import Paradigms, all_words, without_lexicon
from underform.learning.paradigms.inference import changes_made
from underform.phonology.ipa import segments

#: Some lexemes, each with the forms that it might have in place of the one stored.
Rivals = Mapping[str, list[str]]


def with_free_rides(grammar: Grammar, paradigms: Paradigms) -> Grammar:
    """
    >>> from underform import Model
    >>> grammar = Model.from_text('''
    ... roots
    ...   wolf /lob/
    ...   horse /kaβal/
    ... affixes
    ...   sg -∅
    ...   pl -es
    ... rules
    ...   b -> β / V _ V''').grammar
    >>> heard = {"wolf": {"sg": "lob", "pl": "loβes"}, "horse": {"sg": "kaβal"}}
    >>> with_free_rides(grammar, heard).roots["horse"].underlying
    'kabal'
    """
    for sound, sources in sorted(changes_made(grammar).items()):
        rivals = _without(sound, sources, grammar)
        if rivals and len(found := dict(_alike(rivals, grammar, paradigms))) == len(rivals):
            grammar = replace(grammar, roots={**grammar.roots, **found})
    shared = dict(_alike(_as_affixes(grammar), grammar, paradigms))
    return replace(grammar, roots={**grammar.roots, **shared})


def _without(sound: str, sources: list[str], grammar: Grammar) -> Rivals:
    """Each root that has a sound, with what it comes from in its place, unless an affix has it."""
    if sound in (s for form in _affix_forms(grammar) for s in segments(form)):
        return {}
    roots = {name: segments(root.underlying) for name, root in grammar.roots.items()}
    return {
        name: ["".join(source if s == sound else s for s in root) for source in sources]
        for name, root in roots.items()
        if sound in root
    }


def _as_affixes(grammar: Grammar) -> Rivals:
    """A root may be a morph that is stored already: Tibetan d͡ʒu 'ten' is the /bd͡ʒu/ of 'forty'."""
    forms = _affix_forms(grammar)
    roots = ((name, root.underlying) for name, root in grammar.roots.items())
    return {name: [form for form in forms if root in form] for name, root in roots}


def _affix_forms(grammar: Grammar) -> list[str]:
    return [form for affix in grammar.affixes.values() for form in affix.forms]


def _alike(rivals: Rivals, grammar: Grammar, paradigms: Paradigms) -> Iterator[tuple[str, Root]]:
    """For each lexeme, the first of its rivals that gives the same words, if one does."""
    stored = {name: grammar.roots[name].underlying for name in rivals if rivals[name]}
    forms = [*stored.values(), *(form for name in stored for form in rivals[name] if form)]
    words = all_words(without_lexicon(grammar), forms)
    for name, old in stored.items():
        said = {tag: words[old][tag] for tag in paradigms[name]}.items()
        if new := next((form for form in rivals[name] if form and said <= words[form].items()), ""):
            yield name, Root(new)
