"""The steps of learning, in order."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, zip_longest
from zlib import crc32

from msgspec.structs import replace

from underform.grammar.inflection.candidates import Candidate
from underform.grammar.inflection.parts import Bundle, Inflection, cell_name
from underform.grammar.inflection.search import Inflector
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
    >>> asked = [("wug", ("N", "PL")), ("mouse", ("N", "PL"))]
    >>> [found[0][0] for found in Inflector(grammar).answers(asked)]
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
    """One form of each lemma, then a second, and so on. Each lemma starts at another cell.

    >>> forms = {"sing": ["sings", "sang"], "walk": ["walks", "walked"]}
    >>> [t.form for t in _spread([Triple(v, form, ()) for v in forms for form in forms[v]])]
    ['sings', 'walked', 'sang', 'walks']
    """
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
    ranked = inflector.ranked((lemma, bundle) for lemma, _, bundle in triples)
    for (lemma, form, bundle), found in zip(triples, ranked, strict=True):
        if (not found or found[0].form != form) and (lemma, bundle) not in cells:
            listed.setdefault(lemma, {})[cell_name(bundle)] = form
        cells.add((lemma, bundle))
        derivations.append(next((word for word in found if word.form == form), None))
    unlikely = (triple for triple, found in zip(triples, derivations, strict=True) if not found)
    sought = inflector.derivations([(t.lemma, t.bundle, t.form) for t in unlikely], exact=False)
    return [found or next(sought) for found in derivations], dict(sorted(listed.items()))
