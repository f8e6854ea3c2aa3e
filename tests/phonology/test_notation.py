import pytest

from underform.phonology.classes import VOWELS, NaturalClass
from underform.phonology.harmony import Harmony
from underform.phonology.junctures import Condition
from underform.phonology.notation import harmony_notation, rewrite_notation
from underform.phonology.rewrites import Rewrite

AFTER_V, BEFORE_V = Condition("base1", VOWELS), Condition("affix1", VOWELS)
on = Condition.on


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        (Rewrite("right", 1, "j=", (AFTER_V, BEFORE_V)), "∅ → j / V + __ V"),
        (Rewrite("left", 1, "j=", (AFTER_V, on("affix1", "i"))), "∅ → j / i __ + V"),
        (Rewrite("right", 1, "", (on("affix1", "H"), on("tag", "aor"))), "H → ∅ / + __, in aor"),
        (Rewrite("right", -2, "", (on("base2", "u"), BEFORE_V)), "u → ∅ / __ X + V"),
        (Rewrite("left", -1, "b", (on("base1", "p"), on("tag", "pl"))), "p → b / + __, after pl"),
        (Rewrite("right", 0, "e", (on("base1", "s"),)), "∅ → e / s __ +"),
    ],
)
def test_rewrites(rule, expected):
    assert rewrite_notation([rule]) == expected


def test_changes_in_one_environment_share_a_line():
    rules = [Rewrite("right", -1, b, (on("base1", a), BEFORE_V)) for a, b in ("pb", "td")]
    assert rewrite_notation(rules) == "{p, t} → {b, d} / __ + V"


def test_disharmony_with_a_default():
    rule = Harmony(("L",), NaturalClass.of("lr"), "left", ("lat",), False, defaults={"L": "l"})
    assert harmony_notation(rule) == [
        "L → [−αlat] / [αlat] __  on the tier {l, r}",
        "otherwise L → l",
    ]
