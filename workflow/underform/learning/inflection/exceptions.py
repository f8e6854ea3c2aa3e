"""Which of the sounds that words have for their archiphonemes are left to the rule."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from underform.grammar.inflection.drafts import Morphs
from underform.grammar.inflection.parts import Inflection
from underform.grammar.inflection.surface import small, surfaces
from underform.learning.inflection.analysis import Segmented
from underform.learning.inflection.filling import filling_rules
from underform.learning.inflection.triggers import Site


def with_rules(bare: Inflection, words: Sequence[Segmented]) -> tuple[Inflection, list[Segmented]]:
    """Where the rule is right, a word now chooses the archiphoneme itself.

    One that has no exception in any word is no longer a choice at all.

    >>> def plural(noun, sound):
    ...     unchanged = ("stays",) * len(noun)
    ...     return Segmented(noun, ("PL",), (), ("lAr",), 0, unchanged, (("A", sound),))
    >>> back = [plural(noun, "a") for noun in "at dal bal baş taş kaş yaş kar kız sınıf".split()]
    >>> front = [plural(noun, "e") for noun in "el diş iş ip dil ev saat".split()]
    >>> _, words = with_rules(Inflection(vowels="aeiı", archiphonemes={"A": "ae"}), back + front)
    >>> [(word.lemma, word.sounds) for word in words[-2:]]
    [('ev', (('A', 'A'),)), ('saat', (('A', 'e'),))]
    """
    sites = [list(_sites(word, bare)) for word in words]
    ruled = replace(bare, rules=filling_rules([site for row in sites for site in row], bare))
    probes = {site: Morphs((), site.before, (site.name,)) for row in sites for site in row}
    said = surfaces(ruled, probes.values())
    regular = {site for site, probe in probes.items() if said[probe].suffixes == (site.sound,)}
    irregular = {site.name for site in probes.keys() - regular}

    def choices(row: list[Site]) -> tuple[tuple[str, str], ...]:
        asked = (site for site in row if site.name in irregular)
        return tuple((site.name, site.name if site in regular else site.sound) for site in asked)

    return ruled, [w._replace(sounds=choices(row)) for w, row in zip(words, sites, strict=True)]


def _sites(word: Segmented, inflection: Inflection) -> Iterator[Site]:
    before, sounds = "".join(reversed(word.prefixes)) + word.stem, iter(word.sounds)
    for letter in "".join(word.suffixes):
        sound = letter
        if letter in inflection.archiphonemes:
            _, sound = next(sounds)
            yield Site(letter, small(before), sound)
        before += sound
