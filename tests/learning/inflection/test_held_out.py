"""Which prices a language gets, and how many of its words each step looks at."""

from itertools import product

import pytest

from underform.grammar.inflection.parts import Inflection, InflectionClass, Pattern
from underform.learning.inflection import costs, held_out, learner, syncretism
from underform.learning.inflection.framing import Triple

LEMMAS = ["".join(letters) for letters in product(*["ptkbdgmnlrs", "aiu"] * 2, "ptkmnl")]
PLURALS = [Triple(lemma, lemma + "ox", ("N", "PL")) for lemma in LEMMAS]


@pytest.mark.parametrize(("more_right", "chosen"), [(1, 0), (3, 1)])
def test_the_longer_grammar_must_gain_more_than_chance_would_give(more_right, chosen, monkeypatch):
    def tried(triples, fold, prices):
        is_longer = prices == costs.PRICES[1]
        trials = [(1.0, word < 80 + more_right * is_longer) for word in range(100)]
        return held_out._Tried(prices, 900 if is_longer else 300, trials)

    monkeypatch.setattr(held_out, "_without", tried)
    assert held_out.tuned(PLURALS[:400], calibrate=False)[0] == costs.PRICES[chosen]


def test_confidence_is_fitted_only_where_there_are_words_to_hold_out():
    few, more = (learner.learn_inflection(PLURALS[:: len(PLURALS) // n])[0] for n in (20, 40))
    assert (few.confidence.ceiling, few.confidence.power) == (0.9, 1.2)
    assert more.confidence.ceiling == 1


def test_of_very_many_words_each_step_looks_at_only_some(monkeypatch):
    sizes = []

    def tuned(triples, calibrate):
        sizes.append(len(triples))
        return costs.USUAL_PRICES, []

    monkeypatch.setattr(learner, "tuned", tuned)
    monkeypatch.setattr(
        learner, "fit", lambda triples, _: sizes.append(len(triples)) or Inflection()
    )
    monkeypatch.setattr(learner, "_checked", lambda *_: ([], {}))
    learner.learn_inflection(PLURALS, calibrate=False)
    sizes.append(len(held_out.trials(Inflection(features=("N", "PL")), PLURALS[:2000])))
    assert sizes == [1250, 5000, 1000]


def test_of_very_many_cells_only_some_pairs_are_compared_for_syncretism():
    cells = {f"{number:03}": (Pattern(f"~-{number % 2}", 1),) for number in range(1000)}
    cells |= {"999;near": cells["999"]}
    pairs = syncretism._pairs([InflectionClass("V", "", 1, cells)])
    assert len(pairs) == 3000
    assert not any("differs=near" in pair.facts for pair in pairs)
