"""The section `bundles`: how a lemma and its features give a root and tags."""

from collections.abc import Iterator, Sequence

from underform.grammar.grammar import Grammar
from underform.grammar.morphology import Citation, Meaning, Morphology
from underform.grammar.text.lines import Line, Node
from underform.grammar.text.quoting import (
    batches,
    label,
    labels,
    lexeme,
    quote,
    read_labels,
    unquote,
)
from underform.grammar.text.section import Draft, Section
from underform.grammar.text.symbols import Symbols
from underform.grammar.writing import Writing
from underform.stem import STEM

EXAMPLE = "tag PL for {N, PL} unless DAT"


def _read(lines: Sequence[Line], draft: Draft) -> None:
    template, listed, citations = dict[str, Meaning](), dict[str, str](), dict[str, Citation]()
    features, writing = tuple[str, ...](), Writing()
    for line in lines:
        tree = line.parse("bundle_line", EXAMPLE)
        match tree.data, tree.children:
            case "tag", [tag, needs, unless]:
                template[unquote(tag)] = Meaning(_labels(needs), _labels(unless))
            case "bundle", [bundle, analysis]:
                listed[";".join(sorted(unquote(bundle).split(";")))] = unquote(analysis)
            case "citation", [part, *forms]:
                prefixes = (unquote(form[:-1]) for form in forms if not form.startswith("-"))
                suffixes = (unquote(form[1:]) for form in forms if form.startswith("-"))
                citations[unquote(part)] = Citation(tuple(prefixes), tuple(suffixes))
            case "features", _:
                features += _labels(tree)
            case _:
                writing = Writing(True, _labels(tree))
    morphology = draft.fields["morphology"] = Morphology(
        citations, template, listed, features, writing
    )
    if not morphology.has_one_stem():
        raise lines[0].mistake(f"each analysis needs one root. Add the line `tag {STEM}`.")


def _labels(tree: Node) -> tuple[str, ...]:
    return tuple(name for child in tree.children for name in read_labels(child))


def _write(grammar: Grammar, symbols: Symbols) -> Iterator[str]:
    if not (morphology := grammar.morphology):
        return
    for part, cited in morphology.citations.items():
        affixes = [
            *(f"{_form(f)}-" for f in cited.prefixes),
            *(f"-{_form(f)}" for f in cited.suffixes),
        ]
        if affixes:
            yield f"lemmas of {lexeme(part)} lose {', '.join(affixes)}"
    for tag, meaning in morphology.template.items():
        parts = {"for": meaning.needs, "unless": meaning.unless}
        yield " ".join(
            ["tag", lexeme(tag), *(f"{k} {labels(names)}" for k, names in parts.items() if names)]
        )
    for bundle, analysis in morphology.listed.items():
        yield f"bundle {lexeme(bundle)} is {lexeme(analysis)}"
    yield from (f"features {{{line}}}" for line in batches(map(label, morphology.features)))
    if morphology.writing.long:
        twice = morphology.writing.twice
        yield "long sounds are doubled" + (f", but not {labels(twice)}" if twice else "")


def _form(form: str) -> str:
    return form if form.isalpha() else quote(form)


BUNDLES = Section("bundles", _read, _write)
