"""The segments and features that a text uses, and where each first stands."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from underform.grammar.lexicon import ROOT_COPY
from underform.grammar.text.lines import Line, Node
from underform.grammar.text.quoting import NOTHING, ZEROS, bare_if, quote, unquote
from underform.phonology.ipa import normalise, segments, segments_in
from underform.phonology.strings import BOUNDARY

_FORM = re.compile(r'[^\s/,"%]+')
_QUOTE_OR_ZERO = re.compile(f'["{"".join(ZEROS)}]')

#: A line, and a token or a column in it.
Place = tuple[Line, Node]


@dataclass
class Symbols:
    #: Those of the text's own feature table, and its archiphonemes. They stay as they are typed.
    declared: set[str] = field(default_factory=set)
    segments: dict[str, Place] = field(default_factory=dict)
    features: dict[str, Place] = field(default_factory=dict)
    #: Whether all letters stay as they are typed, as those of an inflection do.
    are_letters: bool = False

    def standard(self, typed: str) -> str:
        """With ɡ, ː and t͡ʃ for g, : and ʧ."""
        normal = typed if self.are_letters else normalise(typed)
        return typed if normal == typed or self.declared >= {*segments(typed)} else normal

    def read_form(self, written: str, line: Line, token: Node) -> str:
        return self.read_forms([written], lambda _: (line, token))[0]

    def read_forms(self, written: Sequence[str], place_of: Callable[[int], Place]) -> list[str]:
        """The forms that are meant. Their segments are noted, each at its first place.

        A lexicon may have 100,000 forms, so they are read together.

        >>> symbols = Symbols()
        >>> symbols.read_forms(["grib", "sa:t-0", '"g"'], lambda number: (Line(number, ""), None))
        ['ɡrib', 'saːt-', 'g']
        >>> symbols.segments["aː"][0].number
        1
        """
        normal = normalise("\n".join(written)).split("\n")
        forms = [
            self._meant(typed) if typed != usual or _QUOTE_OR_ZERO.search(typed) else typed
            for typed, usual in zip(written, normal, strict=True)
        ]
        spoken = [form.replace(ROOT_COPY, "") for form in forms]
        used = segments_in(spoken) - {"-"}
        if BOUNDARY in used:
            line, token = place_of(_first_with(BOUNDARY, spoken))
            raise line.mistake("# is the edge of a word, and cannot be in a form.", token)
        for segment in sorted(used - self.segments.keys()):
            self.segments[segment] = place_of(_first_with(segment, spoken))
        return forms

    def _meant(self, typed: str) -> str:
        if typed.startswith('"'):
            return unquote(typed)
        return "-".join("" if m in ZEROS else self.standard(m) for m in typed.split("-"))

    def write_form(self, form: str) -> str:
        morphs = form.split("-")
        if any(morph in ZEROS or self.standard(morph) != morph for morph in morphs):
            return quote(form)
        bare = "-".join(morph or NOTHING for morph in morphs)
        return bare if bare_if(_FORM, bare) == bare else quote(form)


def _first_with(segment: str, forms: Sequence[str]) -> int:
    having = (at for at, form in enumerate(forms) if segment in form and segment in segments(form))
    return next(having, 0)
