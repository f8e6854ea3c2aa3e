"""The extended model, step by step."""

from dataclasses import replace

import numpy as np

from underform.learning.extended.alternations import find_archiphonemes, merge_rules
from underform.learning.extended.conditions import SoundClasses
from underform.learning.extended.evidence import Analysis
from underform.learning.extended.juncture_rules import JunctureLearner
from underform.learning.extended.marked_roots import mark_roots
from underform.learning.extended.tokens import Tokens
from underform.learning.grammar import Grammar
from underform.learning.lexicon import Affix, Alternant, count_allomorphs
from underform.learning.tolerance import Tolerance
from underform.learning.words import Words
from underform.phonology.classes import NaturalClass
from underform.phonology.features import Features
from underform.phonology.ipa import segments
from underform.phonology.junctures import Condition
from underform.phonology.rewrites import Rewrite


def learn_extended(words: Words, features: Features, tolerance: Tolerance) -> Grammar:
    tokens = Tokens(words)
    archiphonemes, features = find_archiphonemes(tokens, features.with_syllabicity(), tolerance)
    analysis = Analysis(tokens, archiphonemes, features)
    used = {
        symbol
        for form in words.forms.decode(np.unique(analysis.shapes))
        for symbol in segments(form)
    }
    archiphonemes = [archiphoneme for archiphoneme in archiphonemes if archiphoneme.name in used]
    harmonies = tuple(
        mark_roots(rule, words, analysis.shapes, features)
        for rule in merge_rules(archiphonemes, features)
    )
    sides = analysis.evidence()
    inventory = [*words.inventory, *(archiphoneme.name for archiphoneme in archiphonemes)]
    sounds = SoundClasses(features, inventory, words.forms.symbols)
    heard = count_allomorphs(words)
    affixes: dict[str, Affix] = {}
    rewrites: list[Rewrite] = []
    for evidence in sides:
        learner = JunctureLearner(evidence, sounds, tolerance)
        rewrites += [*learner.affix_rules(), *learner.base_rules()]
        for tag, (form, alternants) in learner.affix_forms().items():
            affix = Affix(form, heard[tag], tuple(alternants))
            affixes[tag] = _circumfix(tag, affix, affixes[tag]) if tag in affixes else affix
    return Grammar(features, dict(sorted(affixes.items())), tuple(rewrites), harmonies)


def _circumfix(tag: str, prefix: Affix, suffix: Affix) -> Affix:
    """One entry for a tag that is heard on both sides of the stem."""
    left = Condition("side", NaturalClass.of(["left"]))
    before = [*prefix.alternants, Alternant(tag, "left", prefix.underlying, ())]
    own = (replace(alternant, conditions=(*alternant.conditions, left)) for alternant in before)
    return replace(suffix, alternants=(*own, *suffix.alternants))
