"""Classes of affixes that call for special forms of the affixes after them."""

from collections.abc import Iterable, Iterator

from underform.learning.extended.observations import Observations
from underform.learning.extended.thresholds import FEW_AFFIXES
from underform.phonology.arrays import distinct
from underform.stem import STEM

#: The tags of the morphs that a form has been added to.
Hosts = frozenset[str]


def hosts_of_special_forms(choice: Observations) -> Iterator[Hosts]:
    """For each form that is heard only after affixes, and never where the elsewhere form is."""
    tags, inner = choice.junctures.tags, choice.junctures.columns["inner"]
    usual = {STEM, *tags.decode(inner[choice.heard == choice.default])}
    for form in distinct(choice.heard):
        if (hosts := frozenset(tags.decode(inner[choice.heard == form]))).isdisjoint(usual):
            yield hosts


def host_classes(heard: Iterable[Hosts]) -> list[list[str]]:
    """Join the sets of hosts that overlap.

    Turkish says -k for "we" and -n for "you" after the past and the conditional, but -iz and -sin
    elsewhere. Whoever has heard gel-di-k, gel-di-n and gel-se-n expects gel-se-k.

    >>> we, you, let_us = {"past", "cpl:past"}, {"past", "cond"}, {"opt"}
    >>> host_classes(map(frozenset, [we, you, let_us]))
    [['cond', 'cpl:past', 'past']]
    """
    classes: list[Hosts] = []
    for hosts in heard:
        overlapping = [known for known in classes if known & hosts]
        classes = [known for known in classes if not known & hosts] + [hosts.union(*overlapping)]
    return [sorted(hosts) for hosts in classes if len(hosts) >= FEW_AFFIXES]
