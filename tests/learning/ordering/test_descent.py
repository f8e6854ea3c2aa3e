"""Which rule is added next, where it goes, and how a list of rules is tidied."""

from underform.learning.ordering.revision import revised, without_idle_rules

from .languages import descent, hypothesis, pairs_in, rules_of

DEVOICING = "[−son] → [−voi] / _ #"
RUSSIAN = pairs_in("zub>zup sad>sat rod>rot lob>lop raz>ras zuba sada dom val")
POLISH = pairs_in("bob>bup lod>lut voz>vus rod>rut bot lot rok vos sad>sat bobɨ lodɨ dom")
#: Raising feeds assibilation, which feeds voicing.
CHAIN = ["e → i / _ #", "t → [+cont] / _ i", "s → [+voi] / V _ V"]
FED = pairs_in("ate>azi ote>ozi ante>ansi anti>ansi unti>unsi ale>ali asa>aza osu>ozu anta antu")
FED += pairs_in("ata otu uto epa aki upi")


def with_one_more_rule(start):
    search = descent(start)
    search.budget.left = 0
    return search.descend(start)


def test_a_rule_that_spoils_nothing_goes_before_one_that_saves_more_but_spoils_some():
    devoiced, left_voiced = pairs_in("zub>zup") * 12, pairs_in("zub zub zub")
    raised = pairs_in("ane>ani ale>ali ame>ami one>oni ole>oli ome>omi eli")
    [first] = rules_of(with_one_more_rule(hypothesis(devoiced + left_voiced + raised)))
    assert "[+hi]" in first


def test_a_new_rule_is_put_between_the_one_that_feeds_it_and_the_one_that_it_feeds():
    assert not with_one_more_rule(hypothesis(FED, CHAIN[0], CHAIN[2])).fit.wrong


def test_a_feeding_order_that_is_upside_down_is_put_right():
    start = hypothesis(FED, CHAIN[2], CHAIN[1], CHAIN[0])
    assert start.fit.wrong
    assert not revised(start, descent(start).proposer).fit.wrong


def test_a_rule_that_could_not_be_learned_again_is_still_moved():
    """Its trigger is the fourth segment to the left, which is beyond the search's reach."""
    pairs = pairs_in("mante>mansi malte>malsi monte>monsi lante lalte lonte anti>ansi ulti>ulsi")
    start = hypothesis(pairs, CHAIN[1], "e → i / m V C C _")
    assert start.fit.wrong
    assert not revised(start, descent(start).proposer).fit.wrong


def test_a_rule_that_does_nothing_is_dropped():
    start = hypothesis(RUSSIAN, "u → o / _ m", DEVOICING)
    assert rules_of(without_idle_rules(start)) == [DEVOICING]


def test_a_rule_that_is_right_but_long_is_learned_again():
    start = hypothesis(RUSSIAN, "{b, d, z} → [−voi] / C V _ #")
    assert rules_of(descent(start).descend(start)) == [DEVOICING]


def test_two_rules_for_one_change_become_one():
    start = hypothesis(RUSSIAN, "b → [−voi] / _ #", "{d, z} → [−voi] / _ #")
    assert rules_of(revised(start, descent(start).proposer)) == [DEVOICING]


def test_a_rule_is_learned_again_where_its_trigger_is_not_yet_hidden():
    start = hypothesis(POLISH, DEVOICING, "o → [+hi] / C _ C #")
    assert not revised(start, descent(start).proposer).fit.wrong


def test_a_process_with_several_conditions_of_its_own_is_not_taken_for_a_known_one():
    start = hypothesis(pairs_in("mib>mip " * 4 + "mub mid lib lub mud lid mab"))
    assert not descent(start, cautious=True, only_known=True).descend(start).order
    assert not descent(start, cautious=True).descend(start).fit.wrong
