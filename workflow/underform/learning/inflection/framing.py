"""Which part of each lemma its form inflects."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from underform.grammar.inflection import phrases
from underform.grammar.inflection.parts import Bundle, part_of_speech
from underform.grammar.inflection.phrases import Frame
from underform.learning.inflection import costs


class Triple(NamedTuple):
    lemma: str
    form: str
    bundle: Bundle


class HeardPhrase(NamedTuple):
    triple: Triple
    particle: str
    frame: Frame
    #: Whether the form shows that it has this frame. One that equals its lemma does not.
    is_sure: bool
    heads: list[Triple]


def find_particles(triples: Sequence[Triple]) -> dict[str, tuple[str, ...]]:
    """Beginnings of lemmas that turn up as the form's last word, with the rest before them.

    >>> find_particles([Triple("absagen", "sagt ab", ("V",)), Triple("zugeben", "gab zu", ("V",))])
    {'V': ('ab', 'zu')}
    """
    moved = []
    for lemma, form, bundle in triples:
        *before, last = form.split(" ")
        has_moved = before and phrases.particle_of(lemma, [last]) and not form.startswith(last)
        if has_moved and lemma[len(last)] == before[-1][:1]:  # The rest begins as it did.
            moved.append((part_of_speech(bundle), last))
    parts = Counter(part for part, _ in moved)
    return {
        part: tuple(sorted({particle for host, particle in moved if host == part}))
        for part in sorted(parts)
        if parts[part] >= costs.MOVED_PARTICLES
    }


def framed(triples: Sequence[Triple], particles: dict[str, tuple[str, ...]]) -> list[HeardPhrase]:
    """A form that fits two frames gets the commoner. One that fits none is left out.

    >>> (phrase,) = framed([Triple("antaa ilmi", "en anna ilmi", ("V",))], particles={})
    >>> phrase.frame.role, phrase.heads
    ('first', [Triple(lemma='antaa', form='en anna', bundle=('V',))])
    """
    found = []
    for triple in triples:
        part = part_of_speech(triple.bundle)
        particle = phrases.particle_of(triple.lemma, particles.get(part, ()))
        readings = phrases.readings(triple.lemma, triple.form, particle)
        found.append((triple, part, particle, readings[:1] if particle else readings))
    usual = Counter((part, ways[0][0].role) for _, part, _, ways in found if len(ways) == 1)
    result = []
    for triple, part, particle, readings in found:
        if readings:
            frame, forms = max(readings, key=lambda reading: usual[part, reading[0].role])
            pairs = zip(frame.heads(triple.lemma, particle), forms, strict=True)
            heads = [Triple(lemma, form, triple.bundle) for lemma, form in pairs]
            result.append(HeardPhrase(triple, particle, frame, len(readings) == 1, heads))
    return result
