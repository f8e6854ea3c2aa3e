import numpy as np

from underform.evaluation.scoring import Scorer
from underform.grammar.words import encode_words

HEARD_AND_SAID = {
    ("ev-im", "ev-im"): True,
    ("at-im", "ad-em"): True,
    ("su-m", "su-im"): True,
    ("el-im", "el-in"): False,
    ("ip-im", "ip-"): False,
    ("ka-", "ga-"): True,
    ("ko-", "ko-m"): False,
}


def test_a_zero_allomorph_does_not_make_the_lenient_score_vacuous():
    heard, said = zip(*HEARD_AND_SAID, strict=True)
    n = len(heard)
    both = encode_words(["x"] * 2 * n, heard + said, ["Stem-p1s"] * 2 * n, [1] * 2 * n)
    grades = Scorer(both.take(slice(n))).grade(both.forms.spell(both.morphs[n:]), np.ones(n, bool))
    assert grades.lenient.tolist() == list(HEARD_AND_SAID.values())
