"""The extended model, step by step."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from underform.grammar.grammar import Grammar
from underform.grammar.shorthand.statements import (
    AffixForms,
    Alternant,
    Rewrite,
    Shorthand,
    SlotCondition,
)
from underform.grammar.words import Words
from underform.learning.extended.alternations import find_archiphonemes
from underform.learning.extended.archiphonemes import merge_rules
from underform.learning.extended.conditions import sound_classes
from underform.learning.extended.decomposition import Decomposition
from underform.learning.extended.infixes import Infixes
from underform.learning.extended.juncture_rules import Allomorphy, Decision, JunctureLearner
from underform.learning.extended.marked_roots import mark_roots
from underform.learning.extended.merging import with_cases_merged
from underform.learning.extended.metathesis import without_metathesis
from underform.learning.extended.minor_rules import trusted
from underform.learning.extended.paying import Worded, paying
from underform.learning.extended.roots import UnderlyingRoots
from underform.learning.extended.stress import without_stress
from underform.learning.extended.tokens import Tokens
from underform.learning.extended.tone import without_moved_tones
from underform.learning.extended.whole_words import Undoing, shortest, with_word_rules
from underform.learning.extended.wording import with_edges_restored, without_fillers
from underform.learning.lexicon import count_allomorphs, grammar_of
from underform.learning.listing import commonest_variants
from underform.learning.tolerance import Tolerance
from underform.phonology.arrays import distinct
from underform.phonology.features import Features
from underform.phonology.ipa import segments


def learn_extended(words: Words, features: Features, tolerance: Tolerance) -> Grammar:
    """Underlying forms and rules, from words that come cut into morphs.

    >>> from underform.dataset.features import panphon
    >>> from underform.grammar.words import tagged_words
    >>> words = tagged_words(
    ...     pl="dal-lar kol-lar kɯz-lar ev-ler ip-ler jyz-ler oda-lar kedi-ler",
    ...     dat="dal-a kol-a ev-e ip-e oda-ja kapɯ-ja kedi-je",
    ... )
    >>> grammar = learn_extended(words, panphon().of(words.inventory), Tolerance())
    >>> {tag: affix.underlying for tag, affix in grammar.affixes.items()}
    {'dat': 'A', 'pl': 'lAr'}
    >>> [rule.name for rule in (*grammar.cyclic, *grammar.rules)]
    ['start of a suffix', 'vowel harmony']
    """
    if infixes := Infixes.of(words, tolerance):
        return infixes.entered_in(learn_extended(infixes.bare, features, tolerance))
    for stressed in _analyses(without_stress(words, tolerance), features, tolerance):
        return stressed
    undoings = [*without_moved_tones(words), *without_metathesis(words)]
    rivals = _analyses(undoings, features, tolerance)
    return shortest([_learn_segments(words, features, tolerance), *rivals], words)


def _analyses(
    undoings: Iterable[Undoing], features: Features, tolerance: Tolerance
) -> Iterator[Grammar]:
    """A grammar for each process that is undone in the words, if rules can redo it."""
    for undone in undoings:
        words = undone.words()
        wider = features.including(words.inventory)
        known = all(symbol in wider for symbol in words.inventory)
        if known and (rules := undone.rules(wider, tolerance)):
            yield undone.entered_in(_learn_segments(words, wider, tolerance), rules)


def _learn_segments(heard: Words, features: Features, tolerance: Tolerance) -> Grammar:
    # A grammar gives one form for a word, so a rarer variant is wrong whatever the rules are.
    words = heard.take(commonest_variants(heard))
    tokens = Tokens(words)
    concrete = features.with_syllabicity()
    archiphonemes, features = find_archiphonemes(tokens, concrete, tolerance)
    roots = UnderlyingRoots(words, concrete, tolerance)
    parts = Decomposition(tokens, roots, archiphonemes, features)

    used = {s for form in words.forms.decode(distinct(parts.shapes)) for s in segments(form)}
    archiphonemes = [archiphoneme for archiphoneme in archiphonemes if archiphoneme.name in used]
    features = concrete.with_archiphonemes({a.name: a.members for a in archiphonemes})
    harmonies = merge_rules(archiphonemes, features)
    harmonies = [mark_roots(rule, words, parts.shapes, features) for rule in harmonies]

    affixes, rewrites = _learn_junctures(parts, heard, features, tolerance)
    grammar = grammar_of(Shorthand(features, affixes, tuple(rewrites), tuple(harmonies)), heard)
    grammar = with_edges_restored(roots.entered_in(grammar), words)
    grammar = without_fillers(with_cases_merged(grammar, words.inventory))
    return with_word_rules(grammar, words, tolerance)


def _learn_junctures(
    parts: Decomposition, heard: Words, features: Features, tolerance: Tolerance
) -> tuple[dict[str, AffixForms], list[Rewrite]]:
    words, replays = parts.words, parts.replays()
    inventory = (*words.inventory, *features.archiphonemes)
    sounds = sound_classes(features, inventory, tuple(words.forms.symbols.names))
    changes: list[Decision] = []
    choices: list[Allomorphy] = []
    for replay in replays:
        learner = JunctureLearner(replay, sounds, tolerance, len(words))
        edge = learner.affix_edge()
        changes += filter(None, [edge, *learner.base_sites()])
        choices += learner.affix_forms(edge)
    decisions = changes + [choice.others for choice in choices if choice.others]
    trusting = trusted([share for made in decisions for share in made.minor.confirmations()])
    lists = paying([(made.minor.data, made.clauses(trusting)) for made in decisions])
    rewrites = [
        Rewrite(made.side, site, *clause)
        for made, clauses in zip(changes, lists, strict=False)
        if (site := made.minor.data.site) is not None
        for clause in clauses
    ]
    return _affixes(choices, iter(lists[len(changes) :]), heard), rewrites


def _affixes(
    choices: list[Allomorphy], others: Iterator[list[Worded]], words: Words
) -> dict[str, AffixForms]:
    """`others` has the further forms of each affix that has any."""
    heard, affixes = count_allomorphs(words), dict[str, AffixForms]()
    for choice in choices:
        tag, clauses = choice.tag, next(others) if choice.others else []
        alternants = tuple(Alternant(tag, choice.side, *clause) for clause in clauses)
        affix = AffixForms(choice.form, heard[tag], alternants)
        affixes[tag] = _circumfix(tag, affix, affixes[tag]) if tag in affixes else affix
    return dict(sorted(affixes.items()))


def _circumfix(tag: str, prefix: AffixForms, suffix: AffixForms) -> AffixForms:
    """One entry for a tag that is heard on both sides of the stem."""
    forms = [*prefix.alternants, Alternant(tag, "left", prefix.underlying, ())]
    before = (
        replace(a, conditions=(*a.conditions, SlotCondition.on("side", "left"))) for a in forms
    )
    return replace(suffix, alternants=(*before, *suffix.alternants))
