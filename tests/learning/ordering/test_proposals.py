"""The changes that a mistake suggests, and the rules that are proposed for a change."""

from underform.learning.ordering.repairs import Repairs
from underform.phonology.rules import Changed

from .languages import descent, hypothesis, pairs_in, spoken_by


def proposed(pairs, only_known=False):
    """For the change that would mend most."""
    start = hypothesis(pairs)
    proposer = descent(start).proposer
    best = proposer.estimates(start.fit)[0]
    found = proposer.hypotheses(best.change, best.chosen, start, 0, only_known)
    return [str(longer.order[0]) for longer in found]


def repairs_for(underlying, derived, heard):
    sounds = hypothesis([(underlying, heard), (derived, heard)]).sample.derivations.sounds
    repairs = Repairs(sounds)
    return [repairs.changes[n] for n in repairs.of(*map(sounds.pack, (underlying, derived, heard)))]


def test_a_change_may_get_to_a_segment_before_the_rule_that_spoils_it():
    assert (Changed(values=("-voi",)),) in [c.output for c in repairs_for("lob", "lov", "lop")]


def test_tone_is_taken_only_from_a_vowel():
    changes = repairs_for("tomá", "tomá", "toma")
    assert {c.source.tier for c in changes if c.source and c.output[0].variables} == {"vowel"}


def test_where_known_processes_fit_exactly_they_are_all_that_is_proposed():
    assert proposed(pairs_in("zub>zup sad>sat lob>lop zuba sada dom")) == [
        "[−son] → [−voi] / _ #",
        "[−son] → [−voi] / _ {C, #}",
    ]


def test_a_change_with_too_many_exceptions_gets_no_rule():
    assert proposed(pairs_in("zub>zup sad>sat " * 6 + "zub sad"))
    assert not proposed(pairs_in("zub>zup sad>sat " * 6 + "zub sad " * 5))


def test_the_conditions_are_sought_from_more_than_one_start():
    pairs = spoken_by("[-son +cor] → [-voi] / V[+back] _ #", "CVD", 40, D="bdzvɡ")
    assert proposed(pairs)[0] == "[+cor] → [−voi] / V[+back] _"


def test_a_process_may_be_narrowed_by_two_conditions_of_which_neither_pays_alone():
    rule = "[−son −cont] → [−voi] / V[+hi] _ #"
    assert proposed(spoken_by(rule, "CVD CVDV", 40, D="bdzvɡ"))[0] == rule


def test_a_trigger_is_named_by_the_value_that_it_gives():
    assert proposed(spoken_by("s → z / _ V b", "sVC sVb CVs", 12)) == ["C → [+voi] / _ V [+voi]"]


def test_a_harmony_is_also_proposed_for_every_vowel():
    harmony = "→ [αback βround] / V[αback βround] C* _"
    pairs = spoken_by(f"V[+hi] {harmony}", "CVCV CVCVCV", 20)
    assert proposed(pairs) == [f"V[+hi] {harmony}", f"V {harmony}"]


def test_a_segment_that_is_looked_past_is_called_a_vowel_where_it_always_is_one():
    assert proposed(spoken_by("t → s / _ V l", "tVl tVC CVtVl CVtVC"))[0].endswith("/ _ V l")
