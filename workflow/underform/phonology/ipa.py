"""IPA text: one spelling for each sound, and where one segment ends and the next begins."""

import re
import unicodedata
from collections.abc import Collection
from functools import cache, lru_cache
from itertools import filterfalse

TIE = "\u0361"
LOOKALIKES = {
    "g": "ɡ",
    ":": "ː",
    "ʧ": "t͡ʃ",
    "ʤ": "d͡ʒ",
    "ʦ": "t͡s",
    "ʣ": "d͡z",
    "ʨ": "t͡ɕ",
    "ʥ": "d͡ʑ",
    "\u035c": TIE,
}

#: Syllable break, stress, linking, downstep and upstep, and the rise and fall of intonation.
PROSODY = ".ˈˌ‿ꜜꜛ↗↘"
TONE_LETTERS, TONE_NUMBERS = "˩˨˧˦˥", "¹²³⁴⁵⁶⁷⁸⁹⁰"
# A contour may be glottalised (˦ˀ˥), or have its sandhi form after it (²¹⁴⁻³⁵).
_PITCH = TONE_LETTERS + TONE_NUMBERS
_TONE = f"[{_PITCH}](?:[{_PITCH}ˀ]|⁻[{_PITCH}])*"

#: Acute, grave and circumflex: stress or tone.
ACCENTS = "\u0301\u0300\u0302"

_VOWEL_LETTERS = "iyɨʉɯuɪʏʊeøɘɵɤoəɚɛœɜɝɞʌɔæɐaɶɑɒᵻᵿɩɷᴀᴇɿʅǝ"
_SYLLABIC = re.compile("[\u0329\u030d]")
_NON_SYLLABIC = re.compile("\u032f|y\u0311")

# Combining marks, modifier letters and subscripts, without the tie bar and the stress marks.
_DIACRITIC = "[\u0300-\u0360\u0362-\u036f"
_DIACRITIC += "\u02b0-\u02c7\u02c9-\u02cb\u02cd-\u02e4˭\u1d2c-\u1d6a\u1d9b-\u1dffⁱⁿ₀-₉]"
_NASAL, _OBSTRUENT = "[ⁿᵐᵑᶮᶯᶬᶰ]", "[pbtdʈɖcɟkɡqɢɓɗfvszʃʒʂʐɕʑxɣθðrǀǁǂǃʘ]"
# What leans on the next letter where there is none before it: ᵐb, ʰt, ˀa.
_ONSET = f"(?:{_NASAL}|[ʰʱˀ])(?!{_DIACRITIC}|[{_PITCH}ˈˌ])(?=[^\\W\\d_])"
# After a vowel too, prenasalisation and preaspiration belong to the consonant.
_VOWEL = f"[{_VOWEL_LETTERS}àáâãäèéêëìíîïòóôõöùúûüāēīōūǎěǐǒǔẽĩũ]"
_LEANING = f"(?:{_NASAL}|ʰ){_OBSTRUENT}"
_LETTER = f"(?:{_VOWEL}(?:(?!{_LEANING}){_DIACRITIC})*|.{_DIACRITIC}*)"
_SEGMENT = re.compile(f"{_TONE}|[{PROSODY}\n]|(?:{_ONSET})?{_LETTER}(?:{TIE}{_LETTER})*")
_JOINING = re.compile(f"{_DIACRITIC[:-1]}{TIE}{_PITCH}]")
_MARK = re.compile(f"{_TONE}|[{PROSODY}1-9]")
_PART = re.compile(f"({_DIACRITIC}*)(.?)(.*)", re.DOTALL)


def normalise(text: str) -> str:
    """Spell each sound one way: composed, with ɡ, ː and tied affricates."""
    text = unicodedata.normalize("NFD", text)
    for lookalike, standard in LOOKALIKES.items():
        text = text.replace(lookalike, standard)
    return unicodedata.normalize("NFC", text)


@lru_cache(maxsize=4096)
def unaccented(form: str) -> str:
    """
    >>> unaccented("kúːmàp")
    'kuːmap'
    """
    bare = re.sub(f"[{ACCENTS}]", "", unicodedata.normalize("NFD", form))
    return unicodedata.normalize("NFC", bare) or form


def segments(text: str) -> list[str]:
    """Split normalised IPA, keeping length, affricates, diacritics and tone contours whole.

    >>> segments("ˈt͡sʰaː.ᵐba˦ˀ˥")
    ['ˈ', 't͡sʰ', 'aː', '.', 'ᵐb', 'a', '˦ˀ˥']
    """
    return _SEGMENT.findall(text) if _JOINING.search(text) else list(text)


def segments_in(forms: Collection[str]) -> set[str]:
    """Every segment that any of the forms has.

    >>> sorted(segments_in(["at", "t͡ʃaː"]))
    ['a', 'aː', 't', 't͡ʃ']
    """
    joined = set(filter(_JOINING.search, forms))
    letters = set("".join(filterfalse(joined.__contains__, forms)))
    return letters.union(segments("\n".join(joined))) - {"\n"}


def parts(segment: str) -> list[tuple[str, str, str]]:
    """Each tied letter of a segment, between the diacritics before it and those after it.

    >>> parts("ⁿd͡zʲ")
    [('ⁿ', 'd', ''), ('', 'z', 'ʲ')]
    """
    tied = unicodedata.normalize("NFD", segment).split(TIE)
    return [_PART.findall(part)[0] for part in tied]


@cache
def is_mark(segment: str) -> bool:
    """Whether this marks a syllable, stress or tone, and is no sound in the row of sounds."""
    return bool(_MARK.fullmatch(segment))


@cache
def is_vowel(segment: str) -> bool:
    """Whether the segment can be the nucleus of a syllable."""
    tied = parts(segment)
    if any(letter and _SYLLABIC.search(after) for _, letter, after in tied):
        return True
    vowels = [letter + after for _, letter, after in tied if letter and letter in _VOWEL_LETTERS]
    return not all(map(_NON_SYLLABIC.search, vowels))
