"""Poses the problems of problems.yaml. To write them all out for benchmarks/textbook.py:

python tests/learning/problems.py FOLDER
"""

import random
import sys
from dataclasses import replace
from pathlib import Path

import yaml

import underform
from underform.learning.paradigms.cells import all_words
from underform.phonology.ipa import segments

PROBLEMS = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
SOUNDS = {
    "C": "p t k b d ɡ s m n l r",
    "V": "a e i o u",
    "T": "p t k",
    "D": "b d ɡ",
    "R": "m n l r",
    "S": "s z ʃ ʒ",
    "H": "á é í ó ú",
    "L": "aː eː iː oː uː",
    "B": "a o u",
    "F": "æ ø y",
    "I": "i u",
}


def grammar_text(name, roots):
    problem = PROBLEMS[name]
    affixes = zip("ABCDE", problem["affixes"].split(), strict=False)
    sections = {
        "roots": [f"{lexeme} /{root}/" for lexeme, root in roots.items()],
        "affixes": [f"{t} {f}" for t, both in affixes for f in both.replace("--", "- -").split()],
        "cyclic rules": problem.get("cyclic", "").splitlines(),
        "rules": problem["rules"].splitlines(),
    }
    return "".join("\n  ".join([head, *lines]) + "\n" for head, lines in sections.items() if lines)


def pose(name, seed=0, rows=24):
    """The grid as a list of rows under a header, and each lexeme's underlying form."""
    problem, draw = PROBLEMS[name], random.Random(f"{name} {seed}")
    sounds, shapes = SOUNDS | problem.get("sounds", {}), problem["roots"].split() * rows
    roots = {
        f"w{number}": "".join(draw.choice(sounds.get(s, s).split()) for s in segments(shape))
        for number, shape in enumerate(shapes[:rows], 1)
    }
    grammar = underform.Model.from_text(grammar_text(name, roots)).grammar
    features = grammar.features.including(segments("".join(sounds.values()).replace(" ", "")))
    grid = [["lexeme", *grammar.affixes]]
    for lexeme, words in all_words(replace(grammar, features=features), list(roots)).items():
        blank = draw.sample(list(words), round(problem.get("blanks", 0) * len(words)))
        grid.append([lexeme, *("" if tag in blank else word for tag, word in words.items())])
    return grid, roots


def pose_pairs(name, rows):
    """Each word of the grid, after its underlying form."""
    (_, *grid), roots = pose(name, rows=rows)
    no_rules = replace(underform.Model.from_text(grammar_text(name, roots)).grammar, rules=())
    stored = all_words(no_rules, list(roots))
    pairs = (zip(stored[lexeme].values(), words, strict=True) for lexeme, *words in grid)
    return [pair for row in pairs for pair in row if pair[1]]


def write_all(folder):
    def write(path, rows):
        path.write_text("".join("\t".join(row) + "\n" for row in rows), "utf-8")

    (folder / "answers").mkdir(parents=True, exist_ok=True)
    answers = [("problem", "lexeme", "underlying")]
    for name in PROBLEMS:
        (grid, roots), stem = pose(name), name.replace(",", "").replace(" ", "-")
        write(folder / f"{stem}.tsv", grid)
        (folder / "answers" / f"{stem}.txt").write_text(grammar_text(name, roots), "utf-8")
        answers += [(stem, *root) for root in roots.items()]
    write(folder / "answers" / "roots.tsv", answers)


if __name__ == "__main__":
    write_all(Path(sys.argv[1]))
