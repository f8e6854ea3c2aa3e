"""A curve tests again only the words that a change in the grammar can reach."""

from dataclasses import replace

import numpy as np
import pytest

from underform import Model
from underform.evaluation.design import Design, Material
from underform.evaluation.experiment import Experiment
from underform.evaluation.revision import affected
from underform.grammar.words import tagged_words
from underform.learning.tolerance import Tolerance

GRAMMAR = "roots\n  top /top/\n\naffixes\n  acc -i\n  pl -ler\n\nrules\n  b → p / _ #\n"
WORDS = {"acc": "top-i ev-i karatop-i", "pl": "top-ler ev-ler"}


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("/top/", "/top/\n  ev /ev/", []),
        ("-ler", "-lar", ["top-ler", "ev-ler"]),
        ("/top/", "/tob/", ["top-i", "top-ler"]),
        ("rules", "listed words\n  ev Stem-pl ev-le\n\nrules", " ".join(WORDS.values()).split()),
        ("b → p", "d → t", " ".join(WORDS.values()).split()),
    ],
)
def test_the_words_that_a_change_reaches(old, new, expected):
    before, after = (Model.from_text(text).grammar for text in (GRAMMAR, GRAMMAR.replace(old, new)))
    words, after = tagged_words(**WORDS), replace(after, features=before.features)
    assert words.take(affected(before, after, words)).segmentations() == expected


def test_a_changed_root_reaches_its_compounds():
    rule = "compounds follow a head of 3 or more segments, after 3 or more letters"
    text = f"{GRAMMAR}\nguesses\n  {rule}\n"
    grammars = (Model.from_text(t).grammar for t in (text, text.replace("/top/", "/tob/")))
    assert affected(*grammars, tagged_words(acc="karatop-i")).all()


@pytest.mark.parametrize("model", ["paper", "extended"])
def test_grades_that_are_carried_over_are_those_of_a_fresh_test(model):
    rng = np.random.default_rng(0)
    roots = ["".join(map(rng.choice, map(list, ["ptk", "ae", "ptkl"] * 2))) for _ in range(60)]
    vowel = {root: root[-2] if rng.random() < 0.9 else "e" for root in roots}
    cells = {c: " ".join(f"{r}-{c}{vowel[r]}" for r in vowel) for c in "lmnr"}
    # Some queries have a second answer, which is wrong where the first is listed.
    words = tagged_words(**cells | {"l": cells["l"] + "".join(f" {r}-tl{r[-2]}" for r in roots)})
    features = Model.from_text("affixes\n  all -aeklmnprt\n").grammar.features
    material, design = Material(words, np.arange(len(words))), Design(step=10, limit=150)
    experiment = Experiment(material, features, design, Tolerance())
    for trial in experiment.run(model, experiment.checkpoints(0) + experiment.checkpoints(1)):
        fresh = experiment.scorer.test(trial.grammar)
        assert trial.scores["exceptions"] == trial.grammar.size().exceptions
        assert (trial.grades.exact == fresh.exact).all()
        assert (trial.grades.lenient == fresh.lenient).all()
