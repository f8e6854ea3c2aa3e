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
from underform.phonology.ipa import segments_in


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
    if stressed := next(_analyses(without_stress(words, tolerance), features, tolerance), None):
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
    """Steps 2 to 7 of docs/extended.md."""
    # A grammar gives one form for a word, so a rarer variant is wrong whatever the rules are.
    words = heard.take(commonest_variants(heard))
    tokens = Tokens(words)
    concrete = features.with_syllabicity()

    # Harmony, then the underlying forms of roots and of affixes.
    archiphonemes, features = find_archiphonemes(tokens, concrete, tolerance)
    roots = UnderlyingRoots(words, concrete, tolerance)
    parts = Decomposition(tokens, roots, archiphonemes, features)

    # Only the archiphonemes that some morph has are kept.
    used = segments_in(words.forms.decode(distinct(parts.shapes)))
    archiphonemes = [archiphoneme for archiphoneme in archiphonemes if archiphoneme.name in used]
    features = concrete.with_archiphonemes({a.name: a.members for a in archiphonemes})
    harmonies = merge_rules(archiphonemes, features)
    harmonies = [mark_roots(rule, words, parts.shapes, features) for rule in harmonies]

    affixes, rewrites = _learn_junctures(parts, heard, features, tolerance)
    grammar = grammar_of(Shorthand(features, affixes, tuple(rewrites), tuple(harmonies)), heard)
    grammar = roots.entered_in(grammar)

    # These three only state the same grammar more plainly.
    grammar = with_edges_restored(grammar, words)
    grammar = with_cases_merged(grammar, words.inventory)
    grammar = without_fillers(grammar)
    return with_word_rules(grammar, words, tolerance)


def _learn_junctures(
    parts: Decomposition, heard: Words, features: Features, tolerance: Tolerance
) -> tuple[dict[str, AffixForms], list[Rewrite]]:
    """The forms of the affixes, and the rules where morphs meet."""
    words, sides = parts.words, parts.junctures()
    inventory = (*words.inventory, *features.archiphonemes)
    sounds = sound_classes(features, inventory, tuple(words.forms.symbols.names))
    changes: list[Decision] = []
    allomorphy: list[Allomorphy] = []
    for junctures in sides:
        learner = JunctureLearner(junctures, sounds, tolerance, len(words))
        if edge := learner.affix_edge():
            changes.append(edge)
        changes += learner.base_sites()
        allomorphy += learner.affix_forms(edge)

    # Marks, and what a list of tags costs, depend on all the decisions together.
    decisions = changes + [affix.others for affix in allomorphy if affix.others]
    trusting = trusted([share for made in decisions for share in made.minor.confirmations()])
    worded = paying([(made.minor.data, made.clauses(trusting)) for made in decisions])
    clauses_of = dict(zip(decisions, worded, strict=True))
    rewrites = []
    for change in changes:
        site = change.minor.data.site
        assert site is not None
        rewrites += [Rewrite(change.side, site, *clause) for clause in clauses_of[change]]
    return _affixes(allomorphy, clauses_of, heard), rewrites


def _affixes(
    allomorphy: list[Allomorphy], clauses_of: dict[Decision, list[Worded]], words: Words
) -> dict[str, AffixForms]:
    heard = count_allomorphs(words)
    affixes: dict[str, AffixForms] = {}
    for found in allomorphy:
        tag = found.tag
        clauses = clauses_of[found.others] if found.others else []
        alternants = tuple(Alternant(tag, found.side, *clause) for clause in clauses)
        affix = AffixForms(found.form, heard[tag], alternants)
        affixes[tag] = _circumfix(tag, affix, affixes[tag]) if tag in affixes else affix
    return dict(sorted(affixes.items()))


def _circumfix(tag: str, prefix: AffixForms, suffix: AffixForms) -> AffixForms:
    """One entry for a tag that is heard on both sides of the stem."""
    forms = [*prefix.alternants, Alternant(tag, "left", prefix.underlying, ())]
    before = (
        replace(a, conditions=(*a.conditions, SlotCondition.on("side", "left"))) for a in forms
    )
    return replace(suffix, alternants=(*before, *suffix.alternants))
