"""Tags that look wrong: one tag for several affixes, or several tags for one."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain

import polars as pl

from underform.dataset.features import panphon
from underform.phonology.ipa import is_vowel, segments
from underform.stem import STEM

# A rarer morph is more likely a slip than an affix of its own.
MIN_WORDS, MIN_SHARE = 3, 0.1
MAX_FEATURES_APART = 2
MAX_MORPHS = 60


def odd_tags(words: pl.DataFrame) -> Iterator[str]:
    """Hints for the user to judge, from a word table in IPA."""
    morphs: defaultdict[str, Counter[str]] = defaultdict(Counter)
    prefixes = set()
    for segmentation, analysis in words.select("segmentation", "analysis").rows():
        tags = analysis.split("-")
        prefixes.update(tags[: tags.index(STEM)])
        for morph, tag in zip(segmentation.split("-"), tags, strict=True):
            morphs[tag][morph] += 1
    for tag in sorted(morphs.keys() - {STEM}):
        if len(forms := _unlike_forms(morphs[tag], tag in prefixes)) > 1:
            shown = ", ".join(form or "∅" for form in forms)
            yield f"{tag} looks like several affixes ({shown}). If so, tag each, or use drop_tags."
    yield from case_twins(words)


def case_twins(words: pl.DataFrame) -> Iterator[str]:
    spellings = defaultdict(list)
    for tag in sorted({tag for tags in words["analysis"].unique() for tag in tags.split("-")}):
        spellings[tag.lower()].append(tag)
    for tags in spellings.values():
        if len(tags) > 1:
            yield f"{' and '.join(tags)} differ only in case, and count as different affixes."


def _unlike_forms(morphs: Counter[str], prefix: bool) -> list[str]:
    """The commonest morph of each group that ordinary sound changes could relate."""
    groups: list[list[str]] = []
    for morph, _ in morphs.most_common(MAX_MORPHS):
        near = [group for group in groups if any(_alike(morph, other, prefix) for other in group)]
        groups = [group for group in groups if group not in near]
        groups.append([*chain(*near), morph])
    enough = max(MIN_WORDS, MIN_SHARE * morphs.total())
    large = (group for group in groups if sum(morphs[morph] for morph in group) >= enough)
    return sorted(max(group, key=morphs.__getitem__) for group in large)


def _alike(one: str, other: str, prefix: bool) -> bool:
    """Vowels may change, one segment may come and go next to the stem, and consonants may shift."""
    a, b = (segments(morph)[:: 1 if prefix else -1] for morph in (one, other))
    unlike = sum(not _close(x, y) for x, y in zip(a, b, strict=False))
    return abs(len(a) - len(b)) <= 1 and unlike <= (min(len(a), len(b)) > 2)


def _close(one: str, other: str) -> bool:
    if one == other or (is_vowel(one) and is_vowel(other)):
        return True
    rows = [panphon().rows.get(symbol, "") for symbol in (one, other)]
    return all(rows) and sum(x != y for x, y in zip(*rows, strict=True)) <= MAX_FEATURES_APART
