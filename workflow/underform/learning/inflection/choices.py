"""From analysed words to the grammar's choices: their options first, and then their weights."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from underform.grammar.inflection import phrases
from underform.grammar.inflection.derivation import Deriver
from underform.grammar.inflection.drafts import Path
from underform.grammar.inflection.parts import (
    HEAD,
    PARTICLE,
    PLACE,
    Inflection,
    Option,
)
from underform.grammar.inflection.slots import side_of
from underform.grammar.inflection.word import Word
from underform.learning.inflection import condition_kinds
from underform.learning.inflection.analysis import Segmented
from underform.learning.inflection.costs import Prices
from underform.learning.inflection.decisions import Decision
from underform.learning.inflection.framing import HeardPhrase
from underform.learning.inflection.junctures import juncture_weights
from underform.learning.inflection.marks import Marks
from underform.learning.inflection.options import heard_options, steps_of
from underform.learning.inflection.paradigms import classes_with_paradigms, sequences_heard
from underform.learning.inflection.syncretism import syncretism_weights
from underform.learning.inflection.weighing import weigh


def with_choices(
    bare: Inflection, words: Sequence[Segmented], frames: Sequence[HeardPhrase], prices: Prices
) -> Inflection:
    """`bare` has its letters, classes and rules. It gets its choices, and its lexemes' marks."""
    marks, deriver = Marks(words), Deriver(bare)
    # A word is learned with the marks of the lexeme's other cells, as it would be asked.
    asked = [deriver.word(w.lemma, w.bundle, marks.of(w.lemma, but=w.bundle)) for w in words]
    deriver = Deriver(replace(bare, choices=heard_options(deriver.shapes, words, asked)))
    paths, in_words = _derived(deriver, words, asked)
    decisions = _frame_decisions(frames) | in_words
    choices = {name: _weighed(deriver, name, made, prices) for name, made in decisions.items()}
    weighed, classes = replace(bare, choices=choices), classes_with_paradigms(paths)
    return replace(
        weighed,
        lexemes=marks.needed_by(weighed.weights()),
        classes=classes,
        sequences=sequences_heard(paths),
        junctures=juncture_weights((path.morphs for path in paths), deriver.shapes),
        syncretism=syncretism_weights(classes),
    )


def _derived(
    deriver: Deriver, words: Sequence[Segmented], asked: Sequence[Word]
) -> tuple[list[Path], dict[str, list[Decision]]]:
    """The derivations that the analyses call for; and by choice, what was known at each step."""
    paths, decisions = [], defaultdict[str, list[Decision]](list)
    for analysis, word in zip(words, asked, strict=True):
        draft, steps = deriver.start(word), []
        for _, option in steps_of(analysis, word):
            options = deriver.options(word, draft)
            facts = deriver.facts(word, draft) if len(options) > 1 else set()
            steps.append((draft.choice, option))
            decisions[draft.choice].append(Decision(facts, word.bundle, options, option))
            draft = deriver.after(word, draft, option)
        paths.append(Path(word, tuple(steps), deriver.morphs(word, draft), draft))
    return paths, decisions


def _frame_decisions(frames: Sequence[HeardPhrase]) -> dict[str, list[Decision]]:
    """Which word of a lemma inflects, and where its other words or its particle go."""
    found = defaultdict[str, list[Decision]](list)
    for (lemma, _, bundle), particle, (role, place), is_sure, heads in frames:
        if is_sure and (particle or " " in lemma):
            facts = phrases.frame_facts(lemma, bundle, particle)
            found[PARTICLE if particle else HEAD].append(Decision(facts, bundle, (), role))
        if role in (phrases.FIRST, phrases.LAST) and " " in heads[0].form:
            facts = phrases.frame_facts(lemma, bundle, particle) | {f"head={role}"}
            found[PLACE].append(Decision(facts, bundle, (), place))
    options = {name: sorted({d.taken for d in made}) for name, made in found.items()}
    return {name: [d._replace(options=options[name]) for d in found[name]] for name in found}


def _weighed(
    deriver: Deriver, name: str, decisions: list[Decision], prices: Prices
) -> tuple[Option, ...]:
    if name in deriver.inflection.archiphonemes:
        is_vowel = deriver.shapes.is_vowel(name)
        kinds = (
            condition_kinds.VOWEL_CONDITIONS if is_vowel else condition_kinds.CONSONANT_CONDITIONS
        )
    else:
        kinds = condition_kinds.CONDITIONS[side_of(name) or name]
    options = deriver.inflection.choices.get(name) or tuple(map(Option, decisions[0].options))
    return weigh(decisions, options, kinds, prices)
