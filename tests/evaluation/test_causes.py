"""Each kind of error gets its own cause, and the morph at fault."""

import pytest

from underform import Model
from underform.evaluation.causes import Cause, diagnose
from underform.grammar.derivation import derive
from underform.grammar.words import encode_words

GRAMMAR = """
archiphonemes
  A = {a, e}
  D = {d, t}

affixes
  pl    -lAr
  dat   -A
  ki    -ki
  fut   -Ad͡ʒAk
  past  -Di
  aor   -ir

rules
  A → [αback] / [αback] _, on the tier V, left to right

listed words
  ben  Stem-dat  ban-a

features
  also ɰ y j z o b p s
"""


@pytest.mark.parametrize(
    ("root", "heard", "tags", "cause", "culprit"),
    [
        ("ev", "ev-siz", "without", Cause.UNSEEN, "without"),
        ("ben", "ben-e", "dat", Cause.TWO_ANSWERS, "Stem"),
        ("dyn", "dyn-ky", "ki", Cause.CONCRETE, "ki"),
        ("saat", "saat-ler-e", "pl-dat", Cause.EXCEPTION, "pl"),
        ("el", "el-di", "past", Cause.NO_RULE, "past"),
        ("oda", "oda-ja", "dat", Cause.LENGTH, "dat"),
        ("kitap", "kitab-a", "dat", Cause.STEM, "Stem"),
        ("ol", "ol-ad͡ʒaɰ-a", "fut-dat", Cause.INNER, "fut"),
        ("ol", "ol-z", "aor", Cause.OTHER_FORM, "aor"),
    ],
)
def test_the_cause_of_an_error(root, heard, tags, cause, culprit):
    grammar = Model.from_text(GRAMMAR).grammar
    words = encode_words([root], [heard], [f"Stem-{tags}"], [1])
    assert diagnose(grammar, words, derive(grammar, words)) == [(cause, culprit)]
