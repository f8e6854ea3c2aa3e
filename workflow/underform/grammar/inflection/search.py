"""The likeliest words for lemmas and their features, each with its derivations.

Rules apply to many words at once, so asking many at once is far quicker than one at a time.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice

from underform.grammar.inflection.candidates import Candidate, candidates, with_form
from underform.grammar.inflection.parts import Bundle, Inflection, cell_name
from underform.grammar.inflection.paths import Chooser, DerivedPhrase
from underform.grammar.inflection.surface import surfaces

#: A derivation that is under this share of the likeliest's probability is not followed up.
ONLY_BEST, NARROW, WIDE, FAINT = 1.0, 0.35, 0.005, 1e-9
#: So many queries meet the rules at once.
BATCH = 500

#: A lemma and its features.
Query = tuple[str, Bundle]


class Inflector:
    """
    >>> from underform import Model
    >>> text = "inflection\\n features PL\\nsuffixes\\n -e\\n -en\\n  +2 if ending=ung"
    >>> german = Inflector(Model.from_text(text).grammar.inflection)
    >>> [(form, round(p, 2)) for form, p in next(german.answers([("Übung", ("PL",))], top=2))]
    [('Übungen', 0.88), ('Übunge', 0.12)]
    >>> print(*next(german.derivations([("Übung", ("PL",), "Übunge")])).morphs)
    Übung-e
    """

    def __init__(self, inflection: Inflection) -> None:
        self.inflection, self.chooser = inflection, Chooser(inflection)
        self._features = set(inflection.features)
        self._form_shows_choices = inflection.rules_only_fill()

    def answers(self, queries: Sequence[Query], top: int = 1) -> Iterator[list[tuple[str, float]]]:
        """For each, up to `top` words, with the probability that each is right."""
        derived = [query for query in queries if not self.listed(*query)]
        narrow, wide = self.ranked(derived), self.ranked(derived, WIDE)
        for lemma, bundle in queries:
            if listed := self.listed(lemma, bundle):
                yield [(listed, 1)]
            else:
                found = _with_runners_up(next(narrow), next(wide) if top > 1 else [])[:top]
                yield [(form, self.calibrated(max(chance, 0), bundle)) for form, chance in found]

    def ranked(self, queries: Iterable[Query], least: float = NARROW) -> Iterator[list[Candidate]]:
        """What the constraints take from some words is shared out among all that were found."""
        for found in self._finished(self.chooser.likeliest(*query, least) for query in queries):
            before, after = sum(c.chance for c in found), sum(c.probability for c in found)
            yield [c._replace(probability=c.probability * before / (after or 1)) for c in found]

    def best(self, queries: Iterable[Query]) -> Iterator[Candidate | None]:
        return (found[0] if found else None for found in self.ranked(queries))

    def derivations(
        self, words: Sequence[tuple[str, Bundle, str]], exact: bool = True
    ) -> Iterator[Candidate | None]:
        """Of each form, however unlikely. Unless `exact`, only its likeliest derivation counts."""
        # The likeliest may leave to the rules what the form has as an exception.
        has_exceptions = self.inflection.rules and self.inflection.chosen_archiphonemes()
        least = WIDE if exact or has_exceptions else ONLY_BEST
        aimed = self._finished(self.chooser.towards(*word, least) for word in words)
        for (lemma, bundle, form), found in zip(words, aimed, strict=True):
            if self._form_shows_choices:
                yield with_form(form, found)
            else:  # A rule may have made the form, so the search cannot be aimed at its letters.
                unaimed = partial(self._among_likeliest, lemma, bundle, form)
                yield unaimed(WIDE) or with_form(form, found) or unaimed(FAINT)

    def may_give(self, lemma: str, bundle: Bundle, form: str) -> bool:
        """A quick test. If it fails, no cell of this part of speech has the form."""
        return not self._form_shows_choices or self.chooser.can_spell(lemma, bundle, form)

    def _among_likeliest(
        self, lemma: str, bundle: Bundle, form: str, least: float
    ) -> Candidate | None:
        return with_form(form, next(self.ranked([(lemma, bundle)], least)))

    def _finished(self, searches: Iterator[list[DerivedPhrase]]) -> Iterator[list[Candidate]]:
        """The words of each search, once the rules have applied."""
        while batch := list(islice(searches, BATCH)):
            heads = (head for search in batch for phrase in search for head in phrase.heads)
            surface = surfaces(self.inflection, (d.path.morphs for head in heads for d in head))
            yield from (candidates(search, surface) for search in batch)

    def written(self, form: str) -> str:
        """With its accents stored as the data stores them."""
        letters = self.inflection.uncomposed
        for letter in sorted(letters, key=len, reverse=True):
            form = form.replace(letter, "".join(map(chr, letters[letter])))
        return form

    def listed(self, lemma: str, bundle: Bundle) -> str | None:
        return self.inflection.listed.get(lemma, {}).get(cell_name(bundle))

    def unheard(self, bundle: Bundle) -> list[str]:
        return [feature for feature in bundle if feature not in self._features]

    def calibrated(self, probability: float, bundle: Bundle) -> float:
        confidence = self.inflection.confidence
        return (
            confidence.ceiling
            * math.pow(probability, confidence.power)
            * confidence.unheard ** len(self.unheard(bundle))
        )


def _with_runners_up(narrow: list[Candidate], wide: list[Candidate]) -> list[tuple[str, float]]:
    """The first answer is the same however many are asked for."""
    if not narrow:
        return []
    first, most = narrow[0].form, narrow[0].probability
    others = [rival for rival in wide if rival.form != first]
    share = min(1, (1 - most) / (sum(rival.probability for rival in others) or 1))
    return [
        (first, most),
        *((rival.form, min(rival.probability * share, most)) for rival in others),
    ]
