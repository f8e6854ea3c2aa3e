"""Small languages for the tests of ordered rules."""

import random

from underform import Model
from underform.dataset.features import panphon
from underform.dataset.open_features import opened
from underform.grammar.derivation import derive
from underform.grammar.grammar import Grammar
from underform.grammar.text.rules import read_rules
from underform.grammar.words import encode_queries
from underform.learning.ordering.changes import Change
from underform.learning.ordering.descent import Descent
from underform.learning.ordering.learner import ordered_rules
from underform.learning.ordering.proposals import Proposer
from underform.learning.ordering.sample import Sample
from underform.learning.tolerance import Tolerance
from underform.phonology.classes import CONSONANTS, VOWELS
from underform.phonology.ipa import segments

SOUNDS = {"C": "ptkbdsmnl", "V": "aeiou"}


def features_of(pairs):
    return opened(panphon().of({s for pair in pairs for form in pair for s in segments(form)}))


def spoken_by(rules, shapes, count=60, seed=0, **sounds):
    """Random forms of these shapes, each with what the rules make of it."""
    draw, sounds = random.Random(seed), SOUNDS | sounds
    forms = [
        "".join(draw.choice(sounds.get(letter, letter)) for letter in shape)
        for shape in (shapes.split() * count)[:count]
    ]
    model = Model.from_text("\n  ".join(["roots", *dict.fromkeys(forms)]) + "\nrules\n  " + rules)
    return [*zip(forms, model.predict([(f, "Stem") for f in forms])["prediction"], strict=True)]


def pairs_in(text):
    """`xleb>xlep` is a pair, and a word that stands alone does not change."""
    return [(word.split(">")[0], word.split(">")[-1]) for word in text.split()]


def hypothesis(pairs, *rules):
    sample = Sample.of_pairs(pairs, features_of(pairs))
    members = sample.derivations.sounds.recogniser.members

    def priced(rule):
        [case] = rule.cases
        of_vowels = case.target and members(case.target[0].among) <= members(VOWELS)
        kind = VOWELS if of_vowels else CONSONANTS if case.target else None
        return sample.derivations.priced(rule, Change(kind, case.output))

    return sample.hypothesis(tuple(map(priced, read_rules(rules))))


def descent(start, cautious=False, only_known=False):
    return Descent(Proposer(start.sample.derivations, Tolerance()), cautious, only_known)


def rules_of(found):
    return [*map(str, found.order)]


def learned(pairs):
    return ordered_rules(pairs, features_of(pairs), Tolerance())


def mistakes(rules, pairs):
    """The pairs that these rules get wrong."""
    queries = encode_queries([underlying for underlying, _ in pairs], ["Stem"] * len(pairs))
    said = derive(Grammar(features_of(pairs), rules=rules), queries).strings.words()
    return [pair for pair, word in zip(pairs, said, strict=True) if word != pair[1]]
