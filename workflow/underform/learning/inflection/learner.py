"""The steps of learning, in order."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, zip_longest
from zlib import crc32

from msgspec.structs import replace

from underform.grammar.inflection.parts import Bundle, Inflection, cell_name
from underform.grammar.inflection.search import Candidate, Inflector
from underform.learning.inflection import costs
from underform.learning.inflection.fitting import fit
from underform.learning.inflection.framing import Triple
from underform.learning.inflection.held_out import confidence_from, trials, tuned


def learn_inflection(
    triples: Sequence[Triple], calibrate: bool = True
) -> tuple[Inflection, list[Candidate | None]]:
    """The grammar, and for each triple its likeliest derivation, if the choices have one.

    Where one cell of a lemma has several forms, the first is the one that comes out.

    >>> words = [("cat", "cats"), ("dog", "dogs"), ("pig", "pigs"), ("mouse", "mice")]
    >>> grammar, _ = learn_inflection([Triple(*pair, ("N", "PL")) for pair in words])
    >>> [Inflector(grammar).answers(lemma, ("N", "PL"))[0][0] for lemma in ["wug", "mouse"]]
    ['wugs', 'mice']
    """
    spread = _spread(triples)
    sample, rest = spread[: costs.SAMPLE], spread[costs.SAMPLE :]
    prices, tried = tuned(sample[: costs.TRIAL_WORDS], calibrate)
    inflection = fit(sample, prices)
    if calibrate:
        tried = trials(inflection, rest) if len(rest) >= costs.HELD_OUT else tried
        inflection = replace(inflection, confidence=confidence_from(tried))
    unmarked = {word: () for triple in triples for word in [triple.lemma, *triple.lemma.split(" ")]}
    features = tuple(sorted({feature for triple in triples for feature in triple.bundle}))
    inflection = replace(inflection, features=features, lexemes=unmarked | inflection.lexemes)
    derivations, listed = _checked(Inflector(inflection), triples)
    return replace(inflection, listed=listed), derivations


def _spread(triples: Sequence[Triple]) -> list[Triple]:
    """One form of each lemma, then a second, and so on. Each lemma starts at another cell."""
    forms = defaultdict[str, list[Triple]](list)
    for triple in dict.fromkeys(triples):
        forms[triple.lemma].append(triple)
    if len(triples) > costs.TRIAL_WORDS:  # Only some will be looked at, and files are often sorted.
        forms = defaultdict(list, sorted(forms.items(), key=lambda entry: crc32(entry[0].encode())))
    turned = (row[n % len(row) :] + row[: n % len(row)] for n, row in enumerate(forms.values()))
    return list(filter(None, chain.from_iterable(zip_longest(*turned))))


def _checked(
    inflector: Inflector, triples: Sequence[Triple]
) -> tuple[list[Candidate | None], dict[str, dict[str, str]]]:
    """Each word's derivation, and the words that have to be listed."""
    derivations, listed, cells = [], dict[str, dict[str, str]](), set[tuple[str, Bundle]]()
    for lemma, form, bundle in triples:
        found = inflector.candidates(lemma, bundle)
        if (not found or found[0].form != form) and (lemma, bundle) not in cells:
            listed.setdefault(lemma, {})[cell_name(bundle)] = form
        cells.add((lemma, bundle))
        right = [candidate for candidate in found if candidate.form == form]
        right = right or inflector.derivations_of(lemma, bundle, form, exact=False)
        derivations.append(right[0] if right else None)
    return derivations, dict(sorted(listed.items()))
