"""From triples to letters, classes, rules and weighted choices."""

from collections.abc import Sequence

from underform.grammar.inflection.letters import Shapes, bases
from underform.grammar.inflection.parts import Inflection, InflectionClass
from underform.learning.inflection import costs
from underform.learning.inflection.alignment import find_stem
from underform.learning.inflection.analysis import analyse
from underform.learning.inflection.choices import with_choices
from underform.learning.inflection.exceptions import with_rules
from underform.learning.inflection.framing import Triple, find_particles, framed
from underform.learning.inflection.irregulars import without_irregulars, without_suppletion
from underform.learning.inflection.stems import Uncut
from underform.phonology.vowels import find_vowels


def fit(triples: Sequence[Triple], prices: costs.Prices) -> Inflection:
    """A grammar with no listed forms yet.

    >>> verbs = {"machen": "gemacht", "sagen": "gesagt", "holen": "geholt", "legen": "gelegt"}
    >>> german = fit([Triple(*pair, ("PTCP", "V")) for pair in verbs.items()], costs.USUAL_PRICES)
    >>> [(class_.name, class_.paradigm["PTCP;V"][0].exponents) for class_ in german.classes]
    [('V-en', 'ge-~-t')]
    """
    spelled = {word for lemma, form, _ in triples for word in f"{lemma} {form}".split()}
    vowels = "".join(find_vowels(map(bases, spelled)))
    shapes, particles = Shapes(vowels), find_particles(triples)
    frames = framed(triples, particles)
    heads = (head for phrase in frames for head in phrase.heads if head.form)
    lined_up = [Uncut(*head, [find_stem(head.lemma, head.form, shapes)]) for head in heads]
    words, harmony, archiphonemes, endings = analyse(
        without_suppletion(lined_up), vowels, prices.morph_bonus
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
    ruled, regular_words = with_rules(bare, without_irregulars(words))
    return with_choices(ruled, regular_words, frames, prices)
