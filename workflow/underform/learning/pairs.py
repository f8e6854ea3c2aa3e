"""Rules alone, from pairs of an underlying and a surface form."""

from dataclasses import replace

from underform.errors import UserError
from underform.grammar.derivation import derive
from underform.grammar.grammar import Grammar
from underform.grammar.shorthand.expansion import expand
from underform.grammar.shorthand.statements import Shorthand
from underform.grammar.words import Words
from underform.learning.ordering.learner import ordered_rules
from underform.learning.ordering.names import named
from underform.learning.tiers import Pairs, learn_harmonies
from underform.learning.tolerance import Tolerance
from underform.learning.vowels import harmonic_features
from underform.phonology.alignment import align
from underform.phonology.contrasts import reduce
from underform.phonology.features import Features
from underform.phonology.ipa import segments


def contrasts_of(words: Words, features: Features) -> Features:
    """A universal table cut down to what these words contrast. Harmonies need no more."""
    if features.contrastive or not features.archiphonemes:
        return features
    capitals, plain = features.archiphonemes, replace(features, archiphonemes={})
    reduced = reduce(plain, plain.rows, harmonic_features(words, plain), capitals.values())
    return replace(reduced, archiphonemes=capitals)


def learn_from_pairs(model: str, words: Words, features: Features, tolerance: Tolerance) -> Grammar:
    """Each pair is a word of one morph, whose root is the underlying form.

    The paper's learner fills the archiphonemes. `extended` then finds ordered rules for the rest.
    """
    if model not in ("paper", "extended"):
        raise UserError(f"pairs have no model {model!r}. Choose paper or extended.")
    grammar = Grammar(features)
    if features.archiphonemes:
        grammar = _harmonies(words, features, tolerance)
    if model == "paper":
        return grammar
    said, heard = derive(grammar, words).strings.words(), words.forms.decode(words.morphs[:, 0])
    rules = ordered_rules(list(zip(said, heard, strict=True)), grammar.features, tolerance)
    return replace(grammar, rules=named((*grammar.rules, *rules), grammar.features))


def _harmonies(words: Words, features: Features, tolerance: Tolerance) -> Grammar:
    forms = words.forms
    pairs = zip(forms.decode(words.root), forms.decode(words.morphs[:, 0]), strict=True)
    aligned = forms.encode(_overlay(*pair, features) for pair in pairs)
    underlying, surface = forms.spell(aligned[:, None]), forms.spell(words.morphs)
    coded = Pairs(features, forms.symbols, underlying.codes, surface.codes)
    shorthand = Shorthand(features, {}, harmonies=learn_harmonies(coded, tolerance))
    return expand(shorthand, roots=(), sides={}, prefixing=False)


def _overlay(underlying: str, surface: str, features: Features) -> str:
    """The surface form with the archiphonemes put back. Other differences are ignored.

    >>> features = Features((), dict.fromkeys("evlrka", ""), {"A": ("a", "e")})
    >>> _overlay("evlAr", "evler", features)
    'evlAr'
    """
    old, new = segments(underlying), segments(surface)
    same_length = len(old) == len(new)
    pairs = zip(old, new, strict=True) if same_length else align(old, new, features)[0]
    return "".join(a if b in features.members(a) else b for a, b in pairs if b)
