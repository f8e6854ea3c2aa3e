"""Keeping a search to the derivations that may still give one form."""

from collections.abc import Iterator, Sequence

from underform.grammar.inflection.changes import changed
from underform.grammar.inflection.copies import filled
from underform.grammar.inflection.derivation import Deriver
from underform.grammar.inflection.drafts import DONE, Draft
from underform.grammar.inflection.letters import abstraction
from underform.grammar.inflection.parts import BEGINNING, CHANGE, ENDING
from underform.grammar.inflection.slots import PREFIX, SUFFIX, side_of
from underform.grammar.inflection.word import Word


class Goal:
    """Choices settle a word from both edges, so each has to match what is left in between.

    >>> from underform import Model
    >>> deriver = Deriver(Model.from_text("suffixes\\n -e\\n -en\\n -n\\n -s").grammar.inflection)
    >>> word = deriver.word("Bahn", (), marks=None)
    >>> sorted(Goal("Bahnen", word, deriver).admitted(deriver.start(word), ["e", "en", "n", "s"]))
    ['en', 'n']
    >>> Goal("Bahnen", word, deriver).is_reachable(), Goal("Bähne", word, deriver).is_reachable()
    (True, False)
    """

    def __init__(self, form: str, word: Word, deriver: Deriver) -> None:
        self._form, self._word, self._deriver = form, word, deriver
        self._abstracted = abstraction(deriver.inflection.archiphonemes)

    def admitted(self, draft: Draft, options: Sequence[str]) -> set[str]:
        """The options of the next choice that fit the part of the form that is still unsettled."""
        prefixes, _, suffixes = self._deriver.morphs(self._word, draft)
        end = len(self._form) - len(draft.stem) - sum(map(len, suffixes))
        unsettled = self._form[sum(map(len, prefixes)) : end]
        if side := side_of(draft.choice):
            return set(self._affixes_in(unsettled, side, options))
        return {option for option in options if self._fits(draft, option, unsettled)}

    def is_reachable(self) -> bool:
        """Whether any choices give the form, however unlikely, and whatever its archiphonemes."""
        deriver, word = self._deriver, self._word
        waiting, seen = [deriver.start(word)], set[object]()
        while waiting:
            draft = waiting.pop()
            if draft.choice == DONE or draft.choice in deriver.inflection.archiphonemes:
                return True
            # Drafts that have settled the same letters of the form have the same future.
            lengths = (len("".join(part)) for part in deriver.morphs(word, draft))
            if (state := (draft.choice, draft.start, draft.end, draft.at, *lengths)) not in seen:
                seen.add(state)
                options = self.admitted(draft, deriver.options(word, draft))
                waiting += (deriver.after(word, draft, option) for option in options)
        return False

    def _affixes_in(self, unsettled: str, side: str, options: Sequence[str]) -> Iterator[str]:
        abstract = unsettled.translate(self._abstracted)
        for option in options:
            affix = filled(option, self._word.root, self._deriver.shapes)
            if side == PREFIX and unsettled.startswith(affix):
                yield option
            if side == SUFFIX and abstract.endswith(affix.translate(self._abstracted)):
                yield option

    def _fits(self, draft: Draft, option: str, unsettled: str) -> bool:
        if draft.choice == CHANGE:
            letters = changed(option, self._word.lemma[draft.at - 1]) or ""
            is_first = draft.at - 1 == draft.start
            return unsettled == letters if is_first else unsettled.endswith(letters)
        if draft.choice == BEGINNING:
            return int(option) < draft.end or not unsettled
        if draft.choice == ENDING or option == draft.choice:
            return True
        _, rest = self._deriver.around_archiphoneme(self._word, draft)
        return self._form[-len(rest) :].startswith(option)
