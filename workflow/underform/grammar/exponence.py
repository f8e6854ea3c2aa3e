"""Giving each tag of each word an underlying form."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from underform.grammar.cycle import Cycle
from underform.grammar.grammar import Grammar
from underform.grammar.lexicon import ROOT_COPY, Exponent
from underform.grammar.words import Queries
from underform.phonology.arrays import Ints, distinct
from underform.phonology.domain import Domain
from underform.phonology.matching import Reader
from underform.phonology.rules import SIDES, Case, Side
from underform.phonology.sites import Sites


class Exponence:
    """Of a tag's forms, the first that fits is chosen. Korean has -ka after a vowel, and else -i:

    >>> from underform import Model
    >>> korean = Model.from_text("affixes\\n  NOM -ka / V _\\n  NOM -i")
    >>> korean.predict([("so", "Stem-NOM"), ("mal", "Stem-NOM")])["prediction"].to_list()
    ['soka', 'mali']
    """

    def __init__(self, grammar: Grammar, queries: Queries, roots: Ints) -> None:
        """`roots` has the number of each word's underlying root."""
        self.queries = queries
        self.forms = queries.forms
        self.roots = roots
        affixes = [grammar.affixes.get(tag) for tag in queries.tags.names]
        #: For each side, the exponents of each tag.
        self.exponents = {side: [a.on(side) if a else [] for a in affixes] for side in SIDES}
        #: The words with a tag that has got no form.
        self.formless = np.zeros(len(queries), bool)

    def elsewhere_forms(self) -> Ints:
        """A table of morphs in which each affix has the last of its forms."""
        tagged, stem = self.queries.tagged, self.queries.stem
        prefixes = self._elsewhere_forms("left", tagged[:, :stem])
        suffixes = self._elsewhere_forms("right", tagged[:, stem + 1 :])
        return np.hstack([prefixes, self.roots[:, None], suffixes])

    def _elsewhere_forms(self, side: Side, tagged: Ints) -> Ints:
        forms = [exponents[-1].form if exponents else "" for exponents in self.exponents[side]]
        morphs = self.forms.encode("" if ROOT_COPY in form else form for form in forms)[tagged]
        for tag, form in enumerate(forms):
            if ROOT_COPY in form:
                rows, columns = (tagged == tag).nonzero()
                morphs[rows, columns] = self._form(form, rows)
        return morphs

    def choose(
        self, cycle: Cycle, morphs: Ints, domain_of: Callable[[Cycle], Domain]
    ) -> list[tuple[Exponent, Ints]]:
        """Write this cycle's forms into `morphs`. Return each conditional one, with its words."""
        exponents = self.exponents[cycle.side]
        tags = self.queries.tagged[cycle.rows, cycle.column]
        has_no_form = np.array([not of_tag for of_tag in exponents])
        self.formless[cycle.rows[has_no_form[tags]]] = True
        has_choice = np.array([bool(of_tag) and of_tag[0].is_conditional for of_tag in exponents])
        choosing = has_choice[tags]
        if not choosing.any():
            return []
        rows, tags = cycle.rows[choosing], tags[choosing]
        morphs[rows, cycle.column] = 0  # Empty, until its form is chosen.
        junctures = _junctures(domain_of(replace(cycle, rows=rows)), cycle.side)
        choices = []
        for tag in distinct(tags):
            waiting = tags == tag
            for exponent in exponents[tag]:
                chosen = _fitting(exponent, junctures, waiting.nonzero()[0])
                if not len(chosen):
                    continue
                waiting[chosen] = False
                morphs[rows[chosen], cycle.column] = self._form(exponent.form, rows[chosen])
                if exponent.is_conditional:
                    choices.append((exponent, rows[chosen]))
            self.formless[rows[waiting]] = True
        return choices

    def _form(self, form: str, rows: Ints) -> Ints | int:
        if ROOT_COPY not in form:
            return self.forms.add(form)
        roots = self.forms.decode(self.roots[rows])
        return self.forms.encode(form.replace(ROOT_COPY, root) for root in roots)


def _junctures(domain: Domain, side: Side) -> Sites:
    """The gap in each word where the affix is to go."""
    gaps = domain.strings.starts[:, domain.juncture]
    column = np.full(len(gaps), domain.juncture - 1 if side == "left" else domain.juncture)
    return Sites(domain, gaps, (np.arange(len(gaps)), column))


def _fitting(exponent: Exponent, junctures: Sites, among: Ints) -> Ints:
    environment, domain = exponent.environment, junctures.domain
    if not domain.is_open_to(environment):
        return among[:0]
    if environment.conditions:
        among = among[junctures.met(*environment.conditions)[among]]
    if len(among) and (environment.left or environment.right):
        case = Case((), (), environment)
        reader = Reader(domain, domain.alphabet.transparent(case))
        fitting = reader.case(case, junctures.positions[among]).site
        return among[distinct(fitting)]
    return among
