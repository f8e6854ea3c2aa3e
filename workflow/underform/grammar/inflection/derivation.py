"""The order of a word's choices: what is asked next, and what each answer does.

The choices go from the word's edges inwards, so that each knows what stands beyond it: the slots
for suffixes, the ending that the lemma loses, the slots for prefixes, the beginning that it loses,
then each letter of the stem from the right. Last, from the left, any archiphoneme that has
exceptions is either spelled out or left to the rules.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache, partial
from itertools import pairwise

from underform.grammar.inflection.changes import STAYS, changed
from underform.grammar.inflection.copies import COPIES, filled
from underform.grammar.inflection.drafts import DONE, Draft, Morphs
from underform.grammar.inflection.facts import EDGE, affix_facts, following_facts, preceding_facts
from underform.grammar.inflection.letters import Shapes
from underform.grammar.inflection.parts import (
    BEGINNING,
    CHANGE,
    ENDING,
    Bundle,
    Inflection,
    class_ending,
    part_of_speech,
    template_of,
)
from underform.grammar.inflection.slots import NOMINALS, PREFIX, SUFFIX, VERBS, inwards, side_of
from underform.grammar.inflection.sounds import SoundSite, sound_sites, with_sounds
from underform.grammar.inflection.word import Word, letters_lost, loss_of

#: What the first choice follows.
_START = ""


class Deriver:
    """The learner and the search both go through this, so that they ask the same questions.

    >>> from underform import Model
    >>> german = Model.from_text("suffixes\\n -e\\nstem changes\\n stays\\n gains ◌̈").grammar
    >>> deriver = Deriver(german.inflection)
    >>> word = deriver.word("Ast", (), marks=None)
    >>> draft = deriver.start(word)
    >>> for option in ["e", "0", "0", "stays", "stays", "gains ̈"]:
    ...     choice, draft = draft.choice, deriver.after(word, draft, option)
    ...     print(f"{choice}: {deriver.morphs(word, draft)}")
    suffix 1: Ast-e
    ending: Ast-e
    beginning: Ast-e
    change: Ast-e
    change: Ast-e
    change: Äst-e
    """

    def __init__(self, inflection: Inflection) -> None:
        self.inflection = inflection
        self.shapes = Shapes(inflection.vowels, inflection.archiphonemes, inflection.harmony)
        self._harmonic = "".join(inflection.archiphonemes.values())
        self._chosen = frozenset(inflection.chosen_archiphonemes())
        self._endings = {(class_.part, class_.ending) for class_ in inflection.classes}
        self._orders = {words: _order(inflection, words) for words in (VERBS, NOMINALS)}
        self._names = {
            name: [o.name for o in options] for name, options in inflection.choices.items()
        }
        self._has_copies = any(c in affix.name for _, affix in inflection.affixes() for c in COPIES)
        # The search asks the same again and again.
        self._affix_facts = lru_cache(2**15)(partial(affix_facts, shapes=self.shapes))
        self._following_facts = lru_cache(2**14)(partial(following_facts, shapes=self.shapes))
        self._changes = cache(self._changes_open_to)

    def word(self, lemma: str, bundle: Bundle, marks: Iterable[str] | None) -> Word:
        ending = class_ending(lemma, part_of_speech(bundle), self._endings)
        return Word(lemma, bundle, ending, marks, self.shapes)

    def start(self, word: Word) -> Draft:
        """A word none of whose inflectional features was ever heard is its lemma."""
        inflectional, whole = set(word.bundle) - {part_of_speech(word.bundle)}, len(word.lemma)
        if inflectional and inflectional.isdisjoint(self.inflection.features):
            return Draft(DONE, end=whole, at=whole)
        return Draft(self._orders[template_of(word.bundle)][_START], end=whole, at=whole)

    def facts(self, word: Word, draft: Draft) -> set[str]:
        """All that the weights of the next choice may ask about."""
        if draft.choice in self._chosen:
            return self._facts_for_sound(word, draft)
        affixes = self._affix_facts(draft.prefixes, draft.suffixes)
        if draft.choice != CHANGE:
            return word.outline | affixes
        return affixes.union(
            word.site(draft.at - 1),
            self._following_facts(draft.stem + "".join(draft.suffixes[::-1])),
            (f"lost={word.lemma[draft.end :] or EDGE}", f"changed={draft.last_change}"),
            ["stem-final=yes" if draft.at == draft.end else "stem-final=no"],
        )

    def _facts_for_sound(self, word: Word, draft: Draft) -> set[str]:
        """An archiphoneme sees the letters before it, its own suffix and those beyond."""
        before, _ = self.around_archiphoneme(word, draft)
        outer = draft.suffixes[: len(draft.suffixes) - self._sound_site(draft).suffix]
        preceding = preceding_facts(before, self._harmonic, self.shapes)
        return {*word.identity, *preceding, *self._affix_facts(draft.prefixes, outer)}

    def options(self, word: Word, draft: Draft) -> Sequence[str]:
        """Those that are open here. A grammar that lacks a choice has the one that does nothing."""
        if draft.choice == CHANGE:
            return self._changes(word.lemma[draft.at - 1])
        names = self._names.get(draft.choice, [])
        if draft.choice == ENDING:
            return [n for n in names if letters_lost(n, word) is not None] or [loss_of(0, word)]
        if draft.choice == BEGINNING:
            return [name for name in names if int(name) <= draft.end] or ["0"]
        return names or list(self.inflection.archiphonemes[draft.choice])

    def _changes_open_to(self, letter: str) -> list[str]:
        options, kind = self.inflection.choices.get(CHANGE, ()), self.shapes.of(letter)
        fitting = (o.name for o in options if not o.targets or kind in o.targets)
        return [change for change in fitting if changed(change, letter) is not None] or [STAYS]

    def after(self, word: Word, draft: Draft, option: str) -> Draft:
        """The draft once this option is taken."""
        choice, suffixes, prefixes, start, end, at, stem, last, sounds = draft
        if (side := side_of(choice)) == SUFFIX:
            suffixes = (*suffixes, option) if option else suffixes
        elif side == PREFIX:
            prefixes = (*prefixes, option) if option else prefixes
        elif choice == ENDING:
            end = at = len(word.lemma) - (letters_lost(option, word) or 0)
        elif choice == BEGINNING:
            start = int(option)
        elif choice == CHANGE:
            at, stem = at - 1, (changed(option, word.lemma[at - 1]) or "") + stem
            last = last if option == STAYS else option
        else:
            sounds += option
        following = self._orders[template_of(word.bundle)].get(choice) or (
            CHANGE if at > start else self._next_archiphoneme(suffixes, sounds)
        )
        return Draft(following, suffixes, prefixes, start, end, at, stem, last, sounds)

    def _next_archiphoneme(self, suffixes: tuple[str, ...], sounds: str) -> str:
        unchosen = sound_sites(suffixes, self._chosen)[len(sounds) :]
        return unchosen[0].archiphoneme if unchosen else DONE

    def _sound_site(self, draft: Draft) -> SoundSite:
        return sound_sites(draft.suffixes, self._chosen)[len(draft.sounds)]

    def around_archiphoneme(self, word: Word, draft: Draft) -> tuple[str, str]:
        """The word before the archiphoneme that is being chosen, and from that on."""
        _, suffix, letter = self._sound_site(draft)
        suffixes = with_sounds(draft.suffixes, draft.sounds, self._chosen)
        rest = filled("".join(suffixes[suffix:])[letter:], word.root, self.shapes)
        return "".join(self.morphs(word, draft).words()).removesuffix(rest), rest

    def morphs(self, word: Word, draft: Draft) -> Morphs:
        """As they stand: the letters that are not yet settled are the lemma's."""
        prefixes, suffixes = draft.prefixes, with_sounds(draft.suffixes, draft.sounds, self._chosen)
        if self._has_copies:
            prefixes = tuple(filled(prefix, word.root, self.shapes) for prefix in prefixes)
            suffixes = tuple(filled(suffix, word.root, self.shapes) for suffix in suffixes)
        return Morphs(prefixes, word.lemma[draft.start : draft.at] + draft.stem, suffixes)


def _order(inflection: Inflection, words: str) -> dict[str, str]:
    """The choice that follows each of those at the word's edges."""
    suffixes, prefixes = (inwards(inflection.choices, side, words) for side in (SUFFIX, PREFIX))
    return dict(pairwise([_START, *suffixes, ENDING, *prefixes, BEGINNING]))
