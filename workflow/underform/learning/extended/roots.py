"""The underlying forms of roots, as the rest of the learner and then the grammar get them."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from msgspec import structs

from underform.grammar.grammar import Grammar
from underform.grammar.guessing import entries_of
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
    def __init__(self, words: Words, features: Features, tolerance: Tolerance) -> None:
        self.words, self.features = words, features
        #: For each word, its root's underlying form, and its stem before any neutralisation.
        self.underlying, self.stems = words.root, words.morphs[:, words.stem]
        self.found: Neutralisation | None = None
        if (self.underlying == self.stems).all():
            return
        self.endings, of_word = endings_of(words, features)
        if not (found := find_neutralisation(self.endings, features, tolerance)):
            return
        self.found = found
        self.neutralising = {*found.before.extension(features, [BOUNDARY, *features.rows])}
        roots = (found.underlying(end.root, end.root) for end in self.endings)
        stems = (
            found.underlying(end.root, end.stem) if end.following in self.neutralising else end.stem
            for end in self.endings
        )
        self.underlying, self.stems = (
            words.forms.encode(forms)[of_word] for forms in (roots, stems)
        )

    def entered_in(self, grammar: Grammar) -> Grammar:
        """The grammar with these forms, the rule that hides them, and guesses for other roots."""
        if not (found := self.found):
            return grammar
        shown = {end.root for end in self.endings if end.following not in self.neutralising}
        certain = {
            name: Root(
                found.underlying(name, name), root.marks + (EXEMPT,) * (name in found.exempt)
            )
            for name, root in grammar.roots.items()
            if name in shown or name in found.hidden or name in found.exempt
        }
        rule = Rule((found.case(only_in_roots=self._affixes_end_in_targets(found)),))
        grammar = replace(
            grammar,
            rules=named((rule, *grammar.rules), grammar.features),
            guesses=tuple(self._guesses(found, shown)),
            compounding=grammar.compounding or self._compounding(),
        )
        forms, unsure = self.words.forms, [name for name in grammar.roots if name not in certain]
        guessed = entries_of(replace(grammar, roots=certain), forms, forms.encode(unsure))
        roots = {
            name: certain.get(name) or _with_guess(root, guessed.get(name, []))
            for name, root in grammar.roots.items()
        }
        return replace(grammar, roots=roots)

    def _affixes_end_in_targets(self, found: Neutralisation) -> bool:
        words = self.words
        suffixed = words.morphs[words.tagged[:, words.stem + 1 :].any(axis=1)]
        strings = words.forms.spell(suffixed)
        last = strings.symbols.decode(np.unique(strings.codes[strings.starts[:, -1] - 1]))
        return bool(found.changing(last, self.features))

    def _guesses(self, found: Neutralisation, shown: set[str]) -> Iterator[Guess]:
        last = {root: segments(root)[-1] for root in sorted(shown) if root}
        for cited in sorted({cited for cited, _ in found.hidden.values()}):
            alike = (
                r for r, s in last.items() if (s == cited if cited else self.features.is_vowel(s))
            )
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
        prefixing = self.words.tagged[:, : self.words.stem].any()
        return None if prefixing else Compounding(SHORTEST_HEAD, SHORTEST_MODIFIER)


def _with_guess(root: Root, candidates: list[tuple[Root, float]]) -> Root:
    if not candidates:
        return root
    return structs.replace(
        root, underlying=candidates[0][0].underlying, guessed=len(candidates) > 1
    )
