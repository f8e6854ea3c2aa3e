"""What the words showed: each class's patterns in each cell, and which letters stand together."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from underform.grammar.inflection.constraints import triples_in
from underform.grammar.inflection.drafts import Path
from underform.grammar.inflection.parts import InflectionClass, Pattern, cell_name, part_of_speech
from underform.grammar.inflection.patterns import pattern_of


def classes_with_paradigms(paths: Sequence[Path]) -> tuple[InflectionClass, ...]:
    """The largest first, by part of speech."""
    cells = defaultdict[tuple[str, str], dict[str, Counter[str]]](dict)
    lexemes = defaultdict[tuple[str, str], set[str]](set)
    for path in paths:
        word = path.word
        key = part_of_speech(word.bundle), word.lemma[len(word.root) :]
        cells[key].setdefault(cell_name(word.bundle), Counter())[pattern_of(path)] += 1
        lexemes[key].add(word.lemma)
    return tuple(
        InflectionClass(
            *key,
            len(lexemes[key]),
            {
                cell: tuple(Pattern(*counted) for counted in patterns.most_common())
                for cell, patterns in sorted(cells[key].items())
            },
        )
        for key in sorted(cells, key=lambda key: (key[0], -len(lexemes[key]), key[1]))
    )


def sequences_heard(paths: Sequence[Path]) -> tuple[str, ...]:
    """Of three letters. Those in lemmas are left out, since the grammar lists the lemmas."""
    in_forms = triples_in("".join(path.morphs.words()) for path in paths)
    in_lemmas = triples_in(path.word.lemma for path in paths)
    return tuple(sorted(in_forms - in_lemmas))
