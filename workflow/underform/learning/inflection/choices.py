"""From analysed words to the grammar's choices: their options first, and then their weights."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from underform.grammar.inflection import phrases
from underform.grammar.inflection.changes import STAYS, is_substitution
from underform.grammar.inflection.derivation import Deriver
from underform.grammar.inflection.drafts import Path
from underform.grammar.inflection.facts import hyphenated
from underform.grammar.inflection.parts import (
    BEGINNING,
    CHANGE,
    ENDING,
    HEAD,
    PARTICLE,
    PLACE,
    Bundle,
    Inflection,
    Option,
    Weight,
    template_of,
)
from underform.grammar.inflection.slots import PREFIX, SUFFIX, Slot, side_of
from underform.grammar.inflection.word import Word, loss_of, stem_mark
from underform.learning.inflection import costs
from underform.learning.inflection.analysis import Segmented
from underform.learning.inflection.conditions import Decision
from underform.learning.inflection.costs import Prices
from underform.learning.inflection.framing import HeardPhrase
from underform.learning.inflection.junctures import juncture_weights
from underform.learning.inflection.meanings import affix_options
from underform.learning.inflection.paradigms import classes_with_paradigms, sequences_heard
from underform.learning.inflection.syncretism import syncretism_weights
from underform.learning.inflection.weighing import weigh


def with_choices(
    bare: Inflection, words: Sequence[Segmented], frames: Sequence[HeardPhrase], prices: Prices
) -> Inflection:
    """`bare` has its letters, classes and rules. It gets its choices, and its lexemes' marks."""
    marks = defaultdict[str, list[tuple[Bundle, list[str]]]](list)
    for analysis in words:
        marks[analysis.lemma].append((analysis.bundle, _marks(analysis)))
    deriver = Deriver(bare)
    asked = [deriver.word(w.lemma, w.bundle, _others(marks[w.lemma], w.bundle)) for w in words]
    deriver = Deriver(replace(bare, choices=_options(deriver, words, asked)))
    decisions, paths = _frame_decisions(frames), []
    for analysis, word in zip(words, asked, strict=True):
        path, made = _derived(deriver, analysis, word)
        paths.append(path)
        for (name, _), decision in zip(path.steps, made, strict=True):
            decisions[name].append(decision)
    choices = {
        name: _weighed(deriver, name, made, prices) for name, made in decisions.items() if made
    }
    weighed = replace(bare, choices=choices)
    used = {fact for weight in weighed.weights() for fact in weight.conditions}
    lexemes = {
        lemma: tuple(m for m in _others(heard, None) or () if _is_needed(m, used))
        for lemma, heard in sorted(marks.items())
    }
    classes = classes_with_paradigms(paths)
    return replace(
        weighed,
        lexemes=lexemes,
        classes=classes,
        sequences=sequences_heard(paths),
        junctures=juncture_weights((path.morphs for path in paths), deriver.shapes),
        syncretism=syncretism_weights(classes),
    )


def _marks(word: Segmented) -> list[str]:
    """The changes in its stem, the suffix next to that, and any prefix in the innermost slot."""
    changes = enumerate(word.changes, word.start)
    stem = [stem_mark(at, change) for at, change in changes if change != STAYS]
    suffixes = [hyphenated(SUFFIX, suffix) for suffix in word.suffixes if suffix]
    prefixes = [hyphenated(PREFIX, prefix) for prefix in word.prefixes[:1] if prefix]
    return [*stem, *suffixes[:1], *prefixes]


def _is_needed(mark: str, conditions: set[str]) -> bool:
    """That of a stem always is. That of an affix is kept only if some weight asks for it."""
    return mark.partition(":")[0].isdecimal() or f"marked={mark}" in conditions


def _others(heard: list[tuple[Bundle, list[str]]], but: Bundle | None) -> tuple[str, ...] | None:
    """A word is learned with the marks of the lexeme's other cells, as it would be asked."""
    others = [marks for bundle, marks in heard if bundle != but]
    return tuple(sorted({mark for marks in others for mark in marks})) if others else None


def _script(analysis: Segmented, word: Word) -> Iterator[tuple[str, str]]:
    """Each choice that the word makes, and its option."""
    yield from _filled_slots(SUFFIX, analysis.suffixes, word.bundle)
    yield ENDING, loss_of(len(analysis.lost), word)
    yield from _filled_slots(PREFIX, analysis.prefixes, word.bundle)
    yield BEGINNING, str(analysis.start)
    yield from ((CHANGE, change) for change in reversed(analysis.changes))
    yield from analysis.sounds


def _filled_slots(side: str, affixes: tuple[str, ...], bundle: Bundle) -> list[tuple[str, str]]:
    words = template_of(bundle)
    return [(Slot(side, n, words).name, affix) for n, affix in enumerate(affixes, 1)][::-1]


def _options(
    deriver: Deriver, words: Sequence[Segmented], asked: Sequence[Word]
) -> dict[str, tuple[Option, ...]]:
    """Those of each choice that were heard, the commonest first."""
    heard = defaultdict[str, list[tuple[str, Bundle]]](list)
    targets = defaultdict[str, set[str]](set)
    for analysis, word in zip(words, asked, strict=True):
        for choice, option in _script(analysis, word):
            heard[choice].append((option, word.bundle))
        for letter, change in zip(word.lemma[analysis.start :], analysis.changes, strict=False):
            if change != STAYS and not is_substitution(change):
                targets[change].add(deriver.shapes.of(letter))

    def plain(choice: str, uses: list[tuple[str, Bundle]]) -> tuple[Option, ...]:
        names = [name for name, _ in Counter(option for option, _ in uses).most_common()]
        if choice != CHANGE:
            return tuple(map(Option, names))
        return tuple(_stem_change(name, targets[name]) for name in names)

    return {
        choice: affix_options(uses) if side_of(choice) else plain(choice, uses)
        for choice, uses in heard.items()
    }


def _stem_change(name: str, targets: set[str]) -> Option:
    """A lexeme that was heard with a change is likely to have it again.

    That is given beforehand, since few lexemes are heard twice with any one change.
    """
    given = () if name == STAYS else (Weight((f"heard={name}",), costs.HEARD_CHANGE),)
    return Option(name, given, targets="".join(sorted(targets)))


def _derived(deriver: Deriver, analysis: Segmented, word: Word) -> tuple[Path, list[Decision]]:
    """The derivation that the analysis calls for, and what was known at each of its steps."""
    draft, steps, decisions = deriver.start(word), [], []
    for _, option in _script(analysis, word):
        options = deriver.options(word, draft)
        facts = deriver.facts(word, draft) if len(options) > 1 else set()
        steps.append((draft.choice, option))
        decisions.append(Decision(facts, word.bundle, options, option))
        draft = deriver.after(word, draft, option)
    return Path(word, tuple(steps), deriver.morphs(word, draft), draft), decisions


def _frame_decisions(frames: Sequence[HeardPhrase]) -> defaultdict[str, list[Decision]]:
    found = defaultdict[str, list[Decision]](list)
    for (lemma, _, bundle), particle, (role, place), is_sure, heads in frames:
        if is_sure and (particle or " " in lemma):
            facts = phrases.frame_facts(lemma, bundle, particle)
            found[PARTICLE if particle else HEAD].append(Decision(facts, bundle, (), role))
        if role in (phrases.FIRST, phrases.LAST) and " " in heads[0].form:
            facts = phrases.frame_facts(lemma, bundle, particle) | {f"head={role}"}
            found[PLACE].append(Decision(facts, bundle, (), place))
    for decisions in found.values():
        options = sorted({decision.taken for decision in decisions})
        decisions[:] = [decision._replace(options=options) for decision in decisions]
    return found


def _weighed(
    deriver: Deriver, name: str, decisions: list[Decision], prices: Prices
) -> tuple[Option, ...]:
    if name in deriver.inflection.archiphonemes:
        is_vowel = deriver.shapes.is_vowel(name)
        templates = costs.VOWEL_CONDITIONS if is_vowel else costs.CONSONANT_CONDITIONS
    else:
        templates = costs.CONDITIONS[side_of(name) or name]
    options = deriver.inflection.choices.get(name) or tuple(map(Option, decisions[0].options))
    return weigh(decisions, options, templates, prices)
