"""The whole text: headings, each with its lines below it."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from difflib import get_close_matches

from underform.grammar.consistency import features_used, segments_used
from underform.grammar.grammar import Grammar
from underform.grammar.text import affixes, bundles, guesses, listed, origin, roots, rules, sounds
from underform.grammar.text.inflection import choices, constraints, lexicon, settings
from underform.grammar.text.lines import COMMENT, Line, TextError, lines_of
from underform.grammar.text.section import Draft, indented
from underform.grammar.text.symbols import Symbols
from underform.phonology.features import Features
from underform.phonology.ipa import normalise
from underform.phonology.rules import ANY_TAG
from underform.phonology.strings import BOUNDARY
from underform.stem import STEM

#: From segments and the names of features to a table that has as many of them as it can.
Universal = Callable[[Collection[str], Collection[str]], Features]

SECTIONS = [
    origin.LEARNED,
    settings.SETTINGS,
    lexicon.CLASSES,
    *choices.CHOICES,
    constraints.CONSTRAINTS,
    *constraints.WEIGHTED,
    sounds.ARCHIPHONEMES,
    bundles.BUNDLES,
    affixes.AFFIXES,
    rules.CYCLIC_RULES,
    rules.RULES,
    lexicon.LEXEMES,
    lexicon.LISTED_FORMS,
    constraints.SEQUENCES,
    guesses.GUESSES,
    roots.ROOTS,
    listed.LISTED_WORDS,
    affixes.ORDER,
    sounds.SPELLING,
    sounds.FEATURES,
]
HEADINGS = [section.heading for section in SECTIONS]


def write_grammar(grammar: Grammar, universal: Universal) -> str:
    """A feature table that is just what `universal` would give is left out.

    >>> from underform.dataset.open_features import universal
    >>> russian = read_grammar("roots\\n mushroom /grib/\\nrules\\n b->p/_#", universal)
    >>> print(write_grammar(russian, universal), end="")
    rules
      b → p / _ #
    <BLANKLINE>
    roots
      mushroom  /ɡrib/
    """
    table, used = grammar.features, segments_used(grammar)
    implied = _table_for(
        {*used, *table.rows}, features_used(grammar), table.archiphonemes, universal
    )
    spelled = any(normalise(segment) != segment for segment in {*used, *table.rows})
    symbols = Symbols({*table.archiphonemes, *(table.rows if table != implied or spelled else ())})
    parts = ((section.heading, indented(section.write(grammar, symbols))) for section in SECTIONS)
    return "\n".join("\n".join([heading, *lines, ""]) for heading, lines in parts if lines)


def read_grammar(text: str, universal: Universal) -> Grammar:
    """Raises `TextError` at the first mistake.

    >>> from underform.dataset.open_features import universal
    >>> text = "roots\\n  xleb\\naffixes\\n  GEN -a\\nrules\\n  devoicing: b → p / _ #"
    >>> russian = read_grammar(text, universal)
    >>> russian.affixes["GEN"].underlying, russian.rules[0].name
    ('a', 'devoicing')
    """
    # A word processor leaves no-break spaces. A name that needs one writes it as an escape.
    lines, draft = _lines_by_heading(text.replace("\u00a0", " ")), Draft()
    # Whether a letter is a segment, an archiphoneme or a class depends on these two.
    first = [sounds.FEATURES, sounds.ARCHIPHONEMES]
    for section in dict.fromkeys([*first, *SECTIONS]):
        if body := lines.get(section.heading):
            section.read(body, draft)
    grammar = replace(Grammar(sounds.NO_TABLE), **draft.fields)
    if not (table := grammar.features).names and not grammar.inflection:
        table = _table_for(
            draft.symbols.segments, features_used(grammar), table.archiphonemes, universal
        )
    grammar = replace(grammar, features=table)
    if mistakes := list(_undefined(grammar, draft, universal)):
        raise min(mistakes, key=lambda mistake: (mistake.line, mistake.column))
    return grammar


def _table_for(
    segments: Collection[str],
    names: Collection[str],
    archiphonemes: dict[str, tuple[str, ...]],
    universal: Universal,
) -> Features:
    table = universal([s for s in segments if s not in archiphonemes], sorted(names))
    return replace(table, archiphonemes=archiphonemes)


def _lines_by_heading(text: str) -> dict[str, list[Line]]:
    found: dict[str, list[Line]] = {}
    body = None
    for line in lines_of(text):
        if body is not None and (line.text[0].isspace() or not _looks_like_a_heading(line)):
            body.append(line)
        else:
            body = found.setdefault(_heading(line), [])
    if not found:
        raise TextError("there is no grammar here. Begin with a heading, such as `affixes`.", 1, 1)
    return found


def _words(line: Line) -> str:
    return " ".join(line.text.partition(COMMENT)[0].lower().split()).removesuffix(":")


def _looks_like_a_heading(line: Line) -> bool:
    """One or two words do. Any other line is taken for an entry that lacks its indent."""
    return _words(line) in HEADINGS or _words(line).replace(" ", "", 1).isalpha()


def _heading(line: Line) -> str:
    if (words := _words(line)) in HEADINGS:
        return words
    remedy = f"The headings are {', '.join(HEADINGS)}; indent what stands under them"
    raise line.mistake(f"{line.text.strip()!r:.40} is no heading. {_or(words, HEADINGS, remedy)}.")


def _undefined(grammar: Grammar, draft: Draft, universal: Universal) -> Iterator[TextError]:
    table = grammar.features
    further = Features((), {}) if table.contrastive else universal(draft.symbols.segments, ())
    for segment, (line, token) in draft.symbols.segments.items():
        if segment not in table and segment not in further and not grammar.inflection:
            remedy = (
                "Declare it under `archiphonemes`" if segment[0].isupper() else "Write it in IPA"
            )
            yield line.mistake(
                f"{segment!r} has no features. {remedy}, or give it a row under `features`.", token
            )
    for feature, (line, token) in draft.symbols.features.items():
        if not table.knows(feature):
            remedy = _or(feature, table.names, f"The features are {', '.join(table.names)}")
            yield line.mistake(f"there is no feature {feature!r}. {remedy}.", token)
    known = {
        "rule": [rule.name for rule in (*grammar.cyclic, *grammar.rules) if rule.name],
        "tag": [*grammar.affixes, STEM, BOUNDARY, ANY_TAG],
    }
    for (kind, name), line in draft.references.items():
        if kind in known and name not in known[kind]:
            remedy = _or(name, known[kind], "Add it, or take its name out here")
            yield TextError(
                f"there is no {kind} {name!r}. {remedy}.",
                line.number,
                line.text.rfind(name) + 1 or 1,
            )


def _or(name: str, known: Collection[str], remedy: str) -> str:
    """The nearest known name, or else the general remedy."""
    by_case = {other.lower(): other for other in known}
    near = get_close_matches(name.lower(), by_case, 1, cutoff=0.5)
    return f"Perhaps you mean {by_case[near[0]]!r}" if near else remedy
