"""Inflection classes: the endings that lemmas often lose, such as Spanish -ar, -er and -ir."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from underform.grammar.inflection.letters import Shapes, base
from underform.grammar.inflection.parts import class_ending, part_of_speech
from underform.learning.inflection import costs
from underform.learning.inflection.cutting import Cut
from underform.learning.inflection.stems import Stem, Uncut


def class_endings(words: Iterable[tuple[Uncut, Cut]], shapes: Shapes) -> set[tuple[str, str]]:
    """Each with its part of speech.

    >>> def first_person(verb):
    ...     stem = Stem(0, 0, tuple(verb[:-2]))
    ...     return Uncut(verb, verb[:-2] + "o", ("V",), [stem]), Cut(stem, ("o",))
    >>> verbs = ["hablar", "cantar", "comer", "beber", "vivir"]
    >>> sorted(class_endings(map(first_person, verbs), Shapes("aeio")))
    [('V', 'ar'), ('V', 'er')]
    """
    having, losing = Counter[tuple[str, str]](), defaultdict[tuple[str, str], list[str]](list)
    cited = set[tuple[str, str]]()
    for (lemma, _, bundle, *_), cut in words:
        part, longest = part_of_speech(bundle), min(len(lemma) - 1, costs.LONGEST_CLASS_ENDING)
        having.update((part, lemma[-length:]) for length in range(1, longest + 1))
        cited.add((part, lemma))
        if 0 < len(lemma) - cut.stem.end <= longest:
            losing[part, lemma[cut.stem.end :]].append(lemma)
    found = set[tuple[str, str]]()
    for (part, ending), lemmas in sorted(losing.items(), key=lambda loss: len(loss[0][1])):
        # In Spanish -zar, the z is the root's: it is only spelled c in some cells.
        shorter = ((part, rest) for rest in _without_first_consonants(ending, shapes))
        is_subclass = any(s in found and 2 * having[part, ending] < having[s] for s in shorter)
        share = costs.SUBCLASS_SHARE if is_subclass else costs.CLASS_SHARE
        is_often_lost = len(lemmas) >= share * (having[part, ending] + 2)
        if is_often_lost and len(set(lemmas)) >= costs.CLASS_LEMMAS:
            found.add((part, ending))
    members = Counter((part, class_ending(lemma, part, found)) for part, lemma in cited)
    return {ending for ending in found if members[ending] >= costs.CLASS_LEMMAS}


def _without_first_consonants(ending: str, shapes: Shapes) -> list[str]:
    return [ending[at:] for at in range(1, len(ending)) if not shapes.vowels_in(ending[:at])]


def root_of(word: Uncut, endings: set[tuple[str, str]]) -> str:
    return word.lemma.removesuffix(class_ending(word.lemma, part_of_speech(word.bundle), endings))


def spares_ending(stem: Stem, word: Uncut, root: str) -> bool:
    """What a stem keeps of its class's ending is unchanged, but for accents.

    So Spanish hablase is habl-a-se, and no change of the r of hablar.
    """
    of_ending = stem.outcomes(word.lemma)[max(0, len(root) - stem.start) :]
    return all(len(new) == 1 and base(new) == base(old) for old, new in of_ending)
