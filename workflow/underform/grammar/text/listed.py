"""The section `listed words`: those that the rest of the grammar does not derive."""

from collections.abc import Sequence

from underform.grammar.grammar import Grammar
from underform.grammar.text.lines import Line
from underform.grammar.text.quoting import lexeme, padded, unquote
from underform.grammar.text.section import Draft, Section
from underform.grammar.text.symbols import Symbols
from underform.stem import STEM

EXAMPLE = "go  Stem-PST  wɛn-t"


def _read(lines: Sequence[Line], draft: Draft) -> None:
    listed = draft.fields["listed"] = {}
    for line in lines:
        root, analysis, token = line.parse("listed_line", EXAMPLE).children
        tags = unquote(analysis).split("-")
        morphs = draft.symbols.read_form(token.strip("/"), line, token).split("-")
        if tags.count(STEM) != 1:
            raise line.mistake(f"an analysis has one {STEM}, as in {EXAMPLE}", analysis)
        if len(morphs) == 1:
            morphs = [morphs[0] if tag == STEM else "" for tag in tags]
        if len(morphs) != len(tags):
            raise line.mistake("give one morph a tag, or the word with no hyphen.", token)
        word = "-".join(morphs)
        if listed.setdefault(unquote(root), {}).setdefault("-".join(tags), word) != word:
            raise line.mistake("this word is already listed, with another form. Keep one.")


def _write(grammar: Grammar, symbols: Symbols) -> list[str]:
    return padded(
        [
            [lexeme(root), lexeme(analysis), symbols.write_form(morphs)]
            for root, words in grammar.listed.items()
            for analysis, morphs in words.items()
        ]
    )


LISTED_WORDS = Section("listed words", _read, _write)
