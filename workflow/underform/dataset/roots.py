"""Which morph is the root, in words glossed as linguists gloss: kitab-ı, book-ACC.

Each morph gets a score from its gloss's look and from what the same morph is in the table's other
words. So `and` is the affix of DEM1-GEN-and, and `plu` that of house-plu beside a bare `house`.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import polars as pl

from underform.dataset.glosses import Look, fuses_stem, is_stem, look_of
from underform.dataset.likeness import resemble
from underform.stem import STEM

NO_ROOT = "the root cannot be told from the glosses: tag it Stem, or give it in a `root` column"
TWO_ROOTS = "a compound with an affix between its roots"
FUSED = "a tag is joined to Stem: write Stem-PL, with ∅ for a silent morph"

# On the scale of `Look`. The `root` column outweighs any look, and the other words most looks.
IS_THE_ROOT, LIKE_THE_ROOT, OPEN_CLASS, BOUND, OTHER_WORDS = 10, 3, 5, -2, 4
#: How far the root must lead the next morph.
MARGIN = 1
#: Each round lets a word that was settled settle others.
ROUNDS = 4


class Morph(NamedTuple):
    form: str
    gloss: str


class Word(NamedTuple):
    root: str
    morphs: tuple[Morph, ...]


def tag_roots(words: pl.DataFrame) -> pl.DataFrame:
    """Give each word one `Stem` tag or a `fault`, and the root's own gloss as `root_gloss`.

    >>> swahili = pl.DataFrame({"root": "", "segmentation": ["wa-toto"], "analysis": ["PL-child"]})
    >>> tag_roots(swahili).select("analysis", "root_gloss").row(0)
    ('PL-Stem', 'child')
    """
    analyses = words["analysis"].unique()
    if all(analysis.split("-").count(STEM) == 1 for analysis in analyses):
        return words.with_columns(root_gloss=pl.lit(""))
    rows = words.select("root", "segmentation", "analysis").rows()
    parsed = {
        row: Word(row[0], tuple(map(Morph, row[1].split("-"), row[2].split("-"))))
        for row in dict.fromkeys(rows)
    }
    places = find_roots(parsed.values())
    retagged = {row: _retag(word, places[word]) for row, word in parsed.items()}
    schema = dict.fromkeys(["segmentation", "analysis", "root_gloss", "fault"], pl.String)
    return words.with_columns(pl.DataFrame([retagged[row] for row in rows], schema, orient="row"))


def find_roots(table: Iterable[Word]) -> dict[Word, list[int]]:
    """The place of each word's root: none if it is unclear, and several in a compound."""
    places = {w: [i for i, morph in enumerate(w.morphs) if is_stem(morph.gloss)] for w in table}
    untagged = [word for word, stems in places.items() if not stems]
    variety, bound = _open_classes(untagged), _bound(untagged)
    first_sight = {word: _first_sight(word, variety, bound) for word in untagged}
    for _ in range(ROUNDS):
        roles = Roles(places)
        found = {word: roles.choose(word, scores) for word, scores in first_sight.items()}
        if found.items() <= places.items():
            break
        places = places | found
    roles = Roles(places)
    doubtful = (word for word in untagged if not _by_category(word, places[word], variety))
    return places | {word: [] for word in doubtful if roles.has_second_root(word)}


def _by_category(word: Word, roots: list[int], variety: dict[str, int]) -> bool:
    """Where roots are glossed by their category, a word among the glosses is an affix's name."""
    return any(word.morphs[i].gloss in variety for i in roots)


class Roles:
    """How often each morph is a root, and how often an affix, in the words settled so far."""

    def __init__(self, places: dict[Word, list[int]]) -> None:
        self.places = places
        self.counts = Counter(
            (morph, i in roots)
            for word, roots in places.items()
            for i, morph in enumerate(word.morphs)
            if roots
        )

    def elsewhere(self, word: Word, place: int) -> float:
        """From −1, for a morph that is an affix in many other words, to 1 for a root."""
        morph, roots = word.morphs[place], self.places[word]
        root = self.counts[morph, True] - (place in roots)
        affix = self.counts[morph, False] - (bool(roots) and place not in roots)
        return (root - affix) / (root + affix + 1)

    def choose(self, word: Word, scores: dict[int, float]) -> list[int]:
        if len(scores) < 2:
            return list(scores)
        totals = ((score + OTHER_WORDS * self.elsewhere(word, i), i) for i, score in scores.items())
        (best, place), (second, _), *_ = sorted(totals, reverse=True)
        return [place] if best >= 0 and best - second >= MARGIN else []

    def has_second_root(self, word: Word) -> bool:
        """As in black-hen: a morph is glossed with a word, and no other word has it as an affix."""
        return not word.root and any(
            look_of(morph.gloss) is Look.LEXICAL and self.elsewhere(word, i) >= 0
            for i, morph in enumerate(word.morphs)
            if morph.form and i not in self.places[word]
        )


def _first_sight(word: Word, variety: dict[str, int], bound: set[Morph]) -> dict[int, float]:
    """The score of each morph that has a sound, before other words are settled."""
    forms = sorted(variety.get(morph.gloss, 1) for morph in word.morphs)

    def score(morph: Morph) -> float:
        is_open = len(forms) > 1 and variety.get(morph.gloss, 0) >= 2 * forms[-2]
        like = bool(word.root) and resemble(morph.form, word.root)
        given = IS_THE_ROOT if morph.form == word.root else LIKE_THE_ROOT * like
        look = look_of(morph.gloss)
        is_open &= look is not Look.GRAMMATICAL
        return look.value + given + OPEN_CLASS * is_open + BOUND * (morph in bound)

    return {i: score(morph) for i, morph in enumerate(word.morphs) if morph.form}


def _open_classes(words: list[Word]) -> dict[str, int]:
    """Glosses such as SUBST, with the number of their forms: more than the glosses beside them."""
    forms: defaultdict[str, set[str]] = defaultdict(set)
    beside: defaultdict[str, set[str]] = defaultdict(set)
    for word in words:
        glosses = {morph.gloss for morph in word.morphs}
        for form, gloss in word.morphs:
            forms[gloss].add(form)
            beside[gloss] |= glosses
    return {gloss: len(seen) for gloss, seen in forms.items() if len(seen) > len(beside[gloss])}


def _bound(words: list[Word]) -> set[Morph]:
    """Morphs that are glossed with a word, but never stand alone and lean on several others."""
    hosts: defaultdict[Morph, set[str]] = defaultdict(set)
    for word in words:
        lexical = [morph for morph in word.morphs if look_of(morph.gloss) is Look.LEXICAL]
        for morph in lexical:
            hosts[morph].update(other.gloss for other in lexical if other != morph)
    free = {word.morphs[0] for word in words if len(word.morphs) == 1}
    return {morph for morph, glosses in hosts.items() if len(glosses) > 1} - free


def _retag(word: Word, roots: list[int]) -> tuple[str, str, str, str | None]:
    forms, tags = map(list, zip(*word.morphs, strict=True))
    if fault := _fault(tags, roots):
        return "-".join(forms), "-".join(tags), "", fault
    span = slice(roots[0], roots[-1] + 1)
    gloss = "" if is_stem(tags[span.start]) else tags[span.start]
    forms[span], tags[span] = ["".join(forms[span])], [STEM]
    return "-".join(forms), "-".join(tags), gloss, None


def _fault(tags: list[str], roots: list[int]) -> str | None:
    if any(map(fuses_stem, tags)):
        return FUSED
    if not roots:
        return NO_ROOT
    return TWO_ROOTS if roots[-1] - roots[0] >= len(roots) else None
