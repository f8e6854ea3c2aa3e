"""What a gloss says of its morph by its look alone: book is a root's, and ACC an affix's."""

import re
from enum import Enum
from functools import cache

import polars as pl

from underform.files import RESOURCES, read_yaml
from underform.stem import STEM

# What joins the meanings of one morph, as in go.PST and GEN;SG.
_JOINTS = re.compile(r"[.:;,_+/\\>()\[\]\s]+")
_PERSON = re.compile(r"[123](sg?|du?|pl?)[a-z]?")
_VOWEL, _DIGIT = re.compile("[aeiouy]"), re.compile("[0-9]")


class Look(Enum):
    """Each value is how strongly the look speaks for a root."""

    LEXICAL = 4.0
    CATEGORY = 3.5  # Just under, since N is also neuter and V a noun class.
    HOMOGRAPH = 2.5  # top, sing: a word or a label.
    PRONOUN = 2.0
    PARTICLE = 1.0
    LABEL = 0.0  # An abbreviation that is not listed.
    GRAMMATICAL = -1.0


@cache
def look_of(gloss: str) -> Look:
    """As a rule, that of the gloss's first part.

    >>> [look_of(gloss).name for gloss in ["go.PST", "N", "DEM1.SG", "also", "p1s", "gen"]]
    ['LEXICAL', 'CATEGORY', 'PRONOUN', 'PARTICLE', 'LABEL', 'GRAMMATICAL']
    """
    looks = [_look_of_part(part) for part in parts_of(gloss)]
    if not looks:
        return Look.CATEGORY  # ??? stands for any root that is not known.
    # In DEM.N or cv:erek, what follows an abbreviation only qualifies it.
    return max(looks, key=lambda look: look.value) if looks[0] is Look.PARTICLE else looks[0]


def parts_of(gloss: str) -> list[str]:
    return [part for part in _JOINTS.split(gloss) if any(map(str.isalnum, part))]


def is_stem(tag: str) -> bool:
    return tag.lower() == STEM.lower()


def fuses_stem(tag: str) -> bool:
    """Stem.PL names an affix, and gives it no morph."""
    return not is_stem(tag) and STEM in tag and STEM in parts_of(tag)


def stem_of(segmentation: pl.Expr | None = None) -> pl.Expr:
    """The morph that is tagged `Stem`."""
    morphs = pl.col("segmentation") if segmentation is None else segmentation
    place = pl.col("analysis").str.split("-").list.eval(pl.element() == STEM).list.arg_max()
    return morphs.str.split("-").list.get(place, null_on_oob=True)


@cache
def _look_of_part(part: str) -> Look:
    name, listed = part.lower().strip("0123456789"), _listed()
    if _PERSON.fullmatch(part.lower()):
        return Look.PRONOUN
    # A capital I is also a noun class, and A an agent.
    if name in listed and not (part.isupper() and part in ("I", "A")):
        is_label = part.isupper() and listed[name] in (Look.PARTICLE, Look.HOMOGRAPH)
        return Look.LABEL if is_label else listed[name]
    is_word = not name.isascii() or (_VOWEL.search(name) and not _DIGIT.search(name))
    return Look.LEXICAL if is_word and not part.isupper() and not part[0].isdigit() else Look.LABEL


@cache
def _listed() -> dict[str, Look]:
    lists = read_yaml(RESOURCES / "glosses.yaml")
    looks = {"categories": Look.CATEGORY, "homographs": Look.HOMOGRAPH, "pronouns": Look.PRONOUN}
    looks |= {"particles": Look.PARTICLE, "grammatical": Look.GRAMMATICAL}
    return {gloss: look for name, look in looks.items() for gloss in lists[name].split()}
