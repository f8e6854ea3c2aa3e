"""The underlying forms of roots, as the rest of the learner and then the grammar get them."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from msgspec import structs

from underform.grammar.grammar import Grammar
from underform.grammar.guessing import RankedRoots, entries_of
from underform.grammar.lexicon import Compounding, Guess, Outcome, Root
from underform.grammar.shorthand.expansion import SHORTEST_HEAD, SHORTEST_MODIFIER
from underform.grammar.words import Words
from underform.learning.extended.endings import endings_of
from underform.learning.extended.guesses import guesses_for
from underform.learning.extended.neutralisation import EXEMPT, Neutralisation, find_neutralisation
from underform.learning.ordering.names import named
from underform.learning.tolerance import Tolerance
from underform.phonology.classes import EDGE, NaturalClass
from underform.phonology.features import Features
from underform.phonology.ipa import segments
from underform.phonology.rules import UNCHANGED, Environment, Rule, Sound
from underform.phonology.strings import BOUNDARY


class UnderlyingRoots:
    """Russian xlep is /xleb/. A root that is heard only bare, as klup is here, gets a guess:

    >>> from underform.dataset.features import panphon
    >>> from underform.grammar.words import tagged_words
    >>> words = tagged_words(gen="xlep:xleb-a zup:zub-a sat:sad-a vos:voz-a sup-a", nom="klup-")
    >>> features = panphon().of(words.inventory)
    >>> bare = Grammar(features, {name: Root(name) for name in ("xlep", "sup", "klup")})
    >>> grammar = UnderlyingRoots(words, features, Tolerance()).entered_in(bare)
    >>> [(root.underlying, root.guessed) for root in grammar.roots.values()]
    [('xleb', False), ('sup', False), ('klub', True)]
    """

    def __init__(self, words: Words, features: Features, tolerance: Tolerance) -> None:
        self.words = words
        self.features = features
        #: For each word, its root's underlying form, and its stem before any neutralisation.
        self.underlying = words.root
        self.stems = words.morphs[:, words.stem]
        self.found: Neutralisation | None = None
        if (self.underlying == self.stems).all():
            return
        self.endings, of_word = endings_of(words, features)
        self.found = found = find_neutralisation(self.endings, features, tolerance)
        if not found:
            return
        #: The segments, and #, before which a root's ending is hidden.
        self.neutralising = {*found.before.extension(features, [BOUNDARY, *features.rows])}
        self.underlying, self.stems = self.underlying.copy(), self.stems.copy()
        for row in np.flatnonzero(words.forms.mask(found.hidden)[words.root]).tolist():
            end = self.endings[of_word[row]]
            self.underlying[row] = words.forms.add(found.underlying(end.root, end.root))
            if end.following in self.neutralising:
                self.stems[row] = words.forms.add(found.underlying(end.root, end.stem))

    def entered_in(self, grammar: Grammar) -> Grammar:
        """The grammar with these forms, the rule that hides them, and guesses for other roots."""
        if not (found := self.found):
            return grammar
        shown = {end.root for end in self.endings if end.following not in self.neutralising}
        rule = Rule((found.case(only_in_roots=self._affixes_end_in_targets(found)),))
        grammar = replace(
            grammar,
            rules=named((rule, *grammar.rules), grammar.features),
            guesses=tuple(self._guesses(found, shown)),
            compounding=grammar.compounding or self._compounding(),
        )
        return replace(grammar, roots=self._entries(grammar, found, shown))

    def _entries(self, grammar: Grammar, found: Neutralisation, shown: set[str]) -> dict[str, Root]:
        """A root that has not `shown` its ending is treated as a new root would be."""
        certain = {}
        for name, root in grammar.roots.items():
            if name in shown or name in found.hidden or name in found.exempt:
                marks = (*root.marks, EXEMPT) if name in found.exempt else root.marks
                certain[name] = Root(found.underlying(name, name), marks)
        forms = self.words.forms
        unsure = forms.encode(name for name in grammar.roots if name not in certain)
        guessed = entries_of(replace(grammar, roots=certain), forms, unsure)
        return {
            name: certain.get(name) or _with_guess(root, guessed.get(name, []))
            for name, root in grammar.roots.items()
        }

    def _affixes_end_in_targets(self, found: Neutralisation) -> bool:
        """If they do, and stay as they are, the rule must be kept to roots."""
        words = self.words
        suffixed = words.morphs[words.has_affix("right")]
        strings = words.forms.spell(suffixed)
        last = strings.symbols.decode(np.unique(strings.codes[strings.starts[:, -1] - 1]))
        return bool(found.changing(last, self.features))

    def _guesses(self, found: Neutralisation, shown: set[str]) -> Iterator[Guess]:
        last = {root: segments(root)[-1] for root in sorted(shown) if root}
        for cited in sorted({cited for cited, _ in found.hidden.values()}):
            if cited:
                alike = [root for root in last if last[root] == cited]
            else:  # A lost consonant may hide behind any vowel.
                alike = [root for root in last if self.features.is_vowel(last[root])]
            known = {
                root: found.hidden[root][1] if root in found.hidden else cited for root in alike
            }
            if known:
                yield from guesses_for(cited, known, self.features)
        if found.exempt:
            target = Sound(NaturalClass.of(found.changing(self.features.rows, self.features)))
            outcome = Outcome((UNCHANGED,), len(found.exempt), (EXEMPT,))
            yield Guess((target,), Environment(right=(Sound(EDGE),)), (outcome,))

    def _compounding(self) -> Compounding | None:
        prefixing = self.words.has_affix("left").any()
        return None if prefixing else Compounding(SHORTEST_HEAD, SHORTEST_MODIFIER)


def _with_guess(root: Root, guesses: RankedRoots) -> Root:
    if not guesses:
        return root
    likeliest, _ = guesses[0]
    return structs.replace(root, underlying=likeliest.underlying, guessed=len(guesses) > 1)
