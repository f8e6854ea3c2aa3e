"""The segments and features that a text uses, and where each first stands."""

import re
from dataclasses import dataclass, field

from underform.grammar.lexicon import ROOT_COPY
from underform.grammar.text.lines import Line, Node
from underform.grammar.text.quoting import NOTHING, ZEROS, bare_if, quote, unquote
from underform.phonology.forms import BOUNDARY
from underform.phonology.ipa import normalise, segments

_FORM = re.compile(r'[^\s/,"%]+')


@dataclass
class Symbols:
    #: Those of the text's own feature table, and its archiphonemes. They stay as they are typed.
    declared: set[str] = field(default_factory=set)
    segments: dict[str, tuple[Line, Node]] = field(default_factory=dict)
    features: dict[str, tuple[Line, Node]] = field(default_factory=dict)
    #: Whether all letters stay as they are typed, as those of an inflection do.
    are_letters: bool = False

    def standard(self, typed: str) -> str:
        """With ɡ, ː and t͡ʃ for g, : and ʧ."""
        normal = typed if self.are_letters else normalise(typed)
        return typed if normal == typed or self.declared >= {*segments(typed)} else normal

    def read_form(self, written: str, line: Line, token: Node) -> str:
        form = unquote(written)
        if form == written:
            form = "-".join("" if m in ZEROS else self.standard(m) for m in form.split("-"))
        for segment in segments(form.replace(ROOT_COPY, "")):
            if segment == BOUNDARY:
                raise line.mistake("# is the edge of a word, and cannot be in a form.", token)
            if segment != "-":
                self.segments.setdefault(segment, (line, token))
        return form

    def write_form(self, form: str) -> str:
        morphs = form.split("-")
        if any(morph in ZEROS or self.standard(morph) != morph for morph in morphs):
            return quote(form)
        bare = "-".join(morph or NOTHING for morph in morphs)
        return bare if bare_if(_FORM, bare) == bare else quote(form)
