"""Reading a morphology off a word table that has lemmas and features, induced or corrected."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np

from underform.grammar.morphology import Bundle, Citation, Meaning, Morphology, part_of_speech
from underform.learning.tagging.bundles import Bundles
from underform.stem import STEM

#: What it costs, in nats, to list a bundle that the template gets wrong.
LISTING = 30
#: Only the commonest so many are tried as the affixes that lemmas are cited with.
MOST_AFFIXES = 50


def morphology_of(words: Sequence[tuple[str, Bundle, str, str]]) -> Morphology:
    """From each word's lemma, bundle, root and analysis.

    >>> cells = {"V;3": "Stem", "V;3;PST": "Stem-di", "V;1": "Stem-m", "V;1;PST": "Stem-di-m"}
    >>> turkish = morphology_of([("gelmek", (*c.split(";"),), "gel", cells[c]) for c in cells])
    >>> {tag: str(meaning) for tag, meaning in turkish.template.items()}
    {'Stem': 'always', 'di': 'PST', 'm': '1'}
    >>> turkish.root("sevmek", ("V",))
    'sev'
    """
    if not words:
        return Morphology({}, {STEM: Meaning()})
    commonest: dict[Bundle, list[str]] = {}
    heard = Counter((bundle, analysis) for _, bundle, _, analysis in words)
    for (bundle, analysis), _ in heard.most_common():
        commonest.setdefault(bundle, analysis.split("-"))
    tags, known = _order(list(commonest.values())), Bundles(commonest)
    used = np.array([[tag in analysis for analysis in commonest.values()] for tag in tags])
    meanings = known.best(np.where(used, LISTING, -LISTING).astype(np.float32))
    template = dict(zip(tags, meanings, strict=True)) | {STEM: Meaning()}
    citations = _citations((part_of_speech(b), lemma, root) for lemma, b, root, _ in words)
    regular = Morphology(citations, template)
    listed = {
        ";".join(sorted(bundle)): "-".join(analysis)
        for bundle, analysis in commonest.items()
        if regular.analysis(bundle) != "-".join(analysis)
    }
    return replace(regular, listed=listed, features=tuple(sorted(known.features)))


def _order(analyses: list[list[str]]) -> list[str]:
    """Tags that never meet go by how far along their words they stand."""
    before = Counter(pair for tags in analyses for pair in combinations(tags, 2))
    places = defaultdict(list)
    for tags in analyses:
        stem = tags.index(STEM)
        for at, tag in enumerate(tags):
            on_its_side = len(tags) - 1 - stem if at > stem else stem
            places[tag].append((at - stem) / (1 + on_its_side))
    rest, order = sorted(places, key=lambda tag: (float(np.mean(places[tag])), tag)), []
    # Next comes the tag that was least often heard after one that is still to be placed.
    waiting = {tag: sum(before[other, tag] for other in rest if other != tag) for tag in rest}
    while rest:
        order.append(first := min(rest, key=waiting.__getitem__))
        rest.remove(first)
        for tag in rest:
            waiting[tag] -= before[first, tag]
    return order


def _citations(entries: Iterable[tuple[str, str, str]]) -> dict[str, Citation]:
    """From each word's part of speech, lemma and root."""
    by_part = defaultdict[str, list[tuple[str, str]]](list)
    for part, lemma, root in dict.fromkeys(entries):
        by_part[part].append((lemma, root))
    citations = {part: _citation(lexemes) for part, lexemes in by_part.items()}
    return {part: cited for part, cited in citations.items() if cited != Citation()}


def _citation(lexemes: list[tuple[str, str]]) -> Citation:
    """An affix counts where most of the lemmas that have it lose it."""
    lost = Counter[tuple[str, str]]()
    for lemma, root in lexemes:
        before, found, after = lemma.partition(root)
        lost.update([("before", before), ("after", after)] if found else [])
    affixes = {"before": list[str](), "after": list[str]()}
    for (side, affix), losing in sorted(lost.most_common(MOST_AFFIXES)):
        has = str.startswith if side == "before" else str.endswith
        if affix and 2 * losing > sum(has(lemma, affix) for lemma, _ in lexemes):
            affixes[side].append(affix)
    return Citation(tuple(affixes["before"]), tuple(affixes["after"]))
