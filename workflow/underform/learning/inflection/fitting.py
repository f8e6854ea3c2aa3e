"""From triples to letters, classes, rules and weighted choices."""

from collections import Counter
from collections.abc import Sequence
from itertools import product

from underform.grammar.inflection.letters import Shapes, bases
from underform.grammar.inflection.parts import Inflection, InflectionClass
from underform.grammar.inflection.slots import PREFIX, SUFFIX
from underform.learning.inflection import costs
from underform.learning.inflection.analysis import Segmented, analyse
from underform.learning.inflection.choices import with_choices
from underform.learning.inflection.exceptions import with_rules
from underform.learning.inflection.framing import Triple, find_particles, framed
from underform.learning.inflection.stems import find_stem
from underform.learning.inflection.ways import Uncut
from underform.phonology.vowels import find_vowels


def fit(triples: Sequence[Triple], prices: costs.Prices) -> Inflection:
    spelled = {word for lemma, form, _ in triples for word in f"{lemma} {form}".split()}
    vowels = "".join(find_vowels(map(bases, spelled)))
    shapes, particles = Shapes(vowels), find_particles(triples)
    frames = framed(triples, particles)
    heads = (head for phrase in frames for head in phrase.heads if head.form)
    lined_up = [Uncut(*head, [find_stem(head.lemma, head.form, shapes)]) for head in heads]
    words, harmony, archiphonemes, endings = analyse(
        _without_strays(lined_up), vowels, prices.morph_bonus
    )
    bare = Inflection(
        features=tuple(sorted({feature for triple in triples for feature in triple.bundle})),
        vowels=vowels,
        harmony=harmony,
        archiphonemes=archiphonemes,
        classes=tuple(InflectionClass(*ending) for ending in sorted(endings)),
        particles=particles,
        constraints=dict(costs.CONSTRAINTS),
    )
    return with_choices(*with_rules(bare, _without_oddities(words)), frames, prices)


def _without_oddities(words: list[Segmented]) -> list[Segmented]:
    """Spanish cupo is better listed than given a change of a to up that nothing else has.

    In a cell that is seldom heard, an affix of one lexeme may be the regular one. So may a change,
    unless the words are many.
    """
    having = {(piece, word.lemma) for word in words for piece in _affixes(word) | _changes(word)}
    lexemes_with = Counter(piece for piece, _ in having)
    cells, lexemes = Counter(w.bundle for w in words), Counter(w.lemma for w in words)

    def is_odd(word: Segmented) -> bool:
        is_well_known = cells[word.bundle] >= costs.WELL_KNOWN_CELL
        suspects = _changes(word) if is_well_known or len(words) >= costs.MANY_WORDS else set()
        suspects |= _affixes(word) if is_well_known else set()
        return any(lexemes_with[piece] == 1 for piece in suspects)

    return [w for w in words if lexemes[w.lemma] >= costs.WELL_KNOWN_LEXEME or not is_odd(w)]


def _affixes(word: Segmented) -> set[object]:
    return {*product([PREFIX], word.prefixes), *product([SUFFIX], word.suffixes)}


def _changes(word: Segmented) -> set[object]:
    return {*word.changes, word.start}


def _without_strays(words: list[Uncut]) -> list[Uncut]:
    """A form unlike its lemma, with no other form to bear it out, teaches nothing: it is listed."""
    heard = Counter(word.lemma for word in words)

    def is_stray(word: Uncut) -> bool:
        lemma, stem = word.lemma, word.stems[0]
        pairs = zip(lemma[stem.start :], stem.letters, strict=False)
        shared = sum(new[:1] == old for old, new in pairs)
        return shared < costs.STRAY_SHARE * min(len(lemma), len(word.form))

    return [word for word in words if heard[word.lemma] > 1 or not is_stray(word)]
