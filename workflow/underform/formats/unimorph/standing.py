"""How an inflection stands at one size of the vocabulary."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from underform.evaluation.development import Snapshot, Standing
from underform.grammar.inflection.constraints import PAIR, TRIPLE, triples_in
from underform.grammar.inflection.parts import Inflection, Option, bundle_of
from underform.grammar.inflection.patterns import pattern_of
from underform.grammar.inflection.search import Inflector
from underform.learning.tolerance import Tolerance


def snapshot(
    inflection: Inflection, heard: Sequence[tuple[str, str, str]], tolerance: Tolerance
) -> Snapshot:
    """`heard` has each word's lemma, form and cell.

    A pattern's scope is the words that would be given it if they were not recalled.
    """
    inflector, slips = Inflector(without_lexemes(inflection)), []
    scope, hits = Counter[str](), Counter[str]()
    said = inflector.best((lemma, bundle_of(cell)) for lemma, _, cell in heard)
    for (lemma, form, cell), best in zip(heard, said, strict=True):
        if best:
            rule = f"{cell}: {pattern_of(best.paths[0])}"
            scope[rule] += 1
            hits[rule] += best.form == form
            if best.form != form:
                slips.append((lemma, cell, form, best.form))
    return Snapshot(
        [Standing.of(rule, hits[rule], scope[rule], tolerance) for rule in scope], slips
    )


def without_lexemes(inflection: Inflection) -> Inflection:
    """The grammar of someone who recalls no word: every lemma is new to it.

    The constraints on patterns go too, since they favour what any one word showed.
    """

    def general(option: Option) -> Option:
        kept = (w for w in option.weights if not any(f.startswith("lexeme=") for f in w.conditions))
        return replace(option, weights=tuple(kept))

    choices = {name: tuple(map(general, options)) for name, options in inflection.choices.items()}
    return replace(
        inflection,
        choices=choices,
        lexemes={},
        listed={},
        constraints={n: w for n, w in inflection.constraints.items() if n in (PAIR, TRIPLE)},
        sequences=(*inflection.sequences, *sorted(triples_in(inflection.lexemes))),
    )
