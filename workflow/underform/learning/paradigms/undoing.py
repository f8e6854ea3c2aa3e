"""Working back from a row's words to the roots that could have given them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from rapidfuzz.distance.Levenshtein import distance

from underform.grammar.grammar import Grammar
from underform.grammar.lexicon import ROOT_COPY
from underform.learning.ordering import bounds
from underform.learning.ordering.sounds import Sounds
from underform.learning.paradigms.accents import with_accents
from underform.learning.paradigms.candidates import UnderlyingForms
from underform.learning.paradigms.cells import Paradigms, inflect, without_lexicon
from underform.learning.paradigms.stems import COPY, stems, without_a_span
from underform.phonology.alignment import align
from underform.phonology.ipa import segments
from underform.phonology.rules import SIDES, Tags

#: Some forms for each lexeme.
Forms = dict[str, list[str]]


def fitting_roots(grammar: Grammar, paradigms: Paradigms) -> Forms:
    """For each lexeme, the underlying forms from which its words come with the fewest mistakes.

    Russian /sad/ shows that a t may come from d, so prut fits two forms.

    >>> from underform import Model
    >>> text = "roots\\n  sad\\n  rup\\naffixes\\n  nom -∅\\nrules\\n  d → t / _ #"
    >>> fitting_roots(Model.from_text(text).grammar, {"pond": {"nom": "prut"}})
    {'pond': ['prut', 'prud']}
    """
    rules = without_lexicon(grammar)
    sources, untried = _changes_made(grammar), _concrete_forms(grammar, paradigms)
    mistakes: dict[str, dict[str, int]] = {lexeme: {} for lexeme in paradigms}
    for undone in range(bounds.UNDONE + 1):
        cells = [(n, form, tag) for n in untried for form in untried[n] for tag in paradigms[n]]
        said = inflect(rules, (cell[1:] for cell in cells)).strings.words() if cells else []
        for (name, form, tag), word in zip(cells, said, strict=True):
            wrong = distance(segments(word), segments(paradigms[name][tag]))
            mistakes[name][form] = mistakes[name].get(form, 0) + wrong
        # A form that fits already may hide two changes. Only one that does not is taken further.
        untried = {
            name: [form for form in _undone(tried, sources) if form not in tried]
            for name, tried in mistakes.items()
            if undone < 2 or min(tried.values())
        }
    least = {name: min(tried.values()) for name, tried in mistakes.items()}
    return {name: [f for f in tried if tried[f] == least[name]] for name, tried in mistakes.items()}


def _concrete_forms(grammar: Grammar, paradigms: Paradigms) -> Forms:
    """What is left of each row's words without their affixes, and the composites of those stems."""
    heard = (s for row in paradigms.values() for word in row.values() for s in segments(word))
    sounds = Sounds(grammar.features, with_accents({*heard}))
    composites = UnderlyingForms(sounds).composites

    def edges(tag: str) -> Iterator[str]:
        for side in SIDES:
            forms = [e.form for e in grammar.affixes[tag].exponents if (e.side or "right") == side]
            yield COPY.join(map(sounds.pack, "".join(forms[-1:]).split(ROOT_COPY)))

    affixes = {tag: tuple(edges(tag)) for tag in grammar.affixes}
    roots = Forms()
    for name, words in paradigms.items():
        cuts = [stems(sounds.pack(word), *affixes[tag]) for tag, word in words.items()]
        forms = [*composites(tuple(dict.fromkeys(cut[0] for cut in cuts))), *chain(*cuts)]
        for tag, cut in zip(words, cuts, strict=True):
            forms += (form for stem in cut for form in without_a_span(stem, _added(grammar, tag)))
        stored = [grammar.roots[name].underlying] if name in grammar.roots else []
        roots[name] = list(dict.fromkeys([*map(sounds.unpack, forms), *stored]))
    return roots


def _added(grammar: Grammar, tag: str) -> set[int]:
    """The lengths of any infixes and copies that this tag brings."""
    return {
        len(case.output)
        for rule in grammar.cyclic
        for case in rule.cases
        for condition in case.environment.conditions
        if not case.target and isinstance(condition, Tags) and (tag,) in condition.patterns
    }


def _changes_made(grammar: Grammar) -> dict[str, list[str]]:
    """For each segment that is heard, and for none, what else it comes from in the lexicon."""
    every = ((root.underlying, tag) for root in grammar.roots.values() for tag in grammar.affixes)
    if not (cells := list(islice(every, bounds.KNOWN_WORDS))):
        return {}
    rules = without_lexicon(grammar)
    before, after = (inflect(g, cells).strings for g in (replace(rules, rules=()), rules))
    morphs = (zip(before.morphs(row), after.morphs(row), strict=True) for row in range(len(cells)))
    features, sources = grammar.features.including(after.symbols.names[1:]), dict[str, set[str]]()
    for stored, said in {(tuple(stored), tuple(said)) for stored, said in chain(*morphs)}:
        for old, new in align(stored, said, features)[0]:
            sources.setdefault(new, set()).add(old)
    return {new: sorted(olds - {new}) for new, olds in sources.items()}


def _undone(mistakes: dict[str, int], sources: dict[str, list[str]]) -> list[str]:
    """The best forms so far, each with one change undone.

    >>> _undone({"prut": 0}, {"t": ["d"], "u": ["o"]})
    ['prot', 'prud']
    """
    forms: list[str] = []
    for form in sorted(mistakes, key=mistakes.__getitem__)[: bounds.BEST_FORMS]:
        symbols = segments(form)
        for at in range(len(symbols) + 1):
            before, rest = "".join(symbols[:at]), symbols[at:]
            forms += (before + lost + "".join(rest) for lost in sources.get("", ()))
            changed = sources.get(rest[0], ()) if rest else ()
            forms += (before + old + "".join(rest[1:]) for old in changed)
    return list(dict.fromkeys(filter(None, forms)))
