import random

from tests.grammar.parsing.grammars import random_grammar, words_of

from underform import Model
from underform.grammar.parsing.search import Bounds, Parser, Parses


def check(seed):
    """How many analyses had to be found, and how many of them a bound stood in the way of."""
    text = random_grammar(seed)
    model = Model.from_text(text)
    words = words_of(model.grammar)
    sample = random.Random(seed).sample(sorted(words), min(len(words), 12))
    parser = Parser(model.grammar, Bounds(fewest=300, most=300, in_vain=300))
    excused, found = 0, []
    for word, parses in zip(sample, parser.parse(sample), strict=True):
        for root, analysis in words[word] - set(parses.found):
            tags = analysis.split("-")
            repeats = parses.endless and len(set(tags)) < len(tags)
            assert parses.unfinished or repeats, f"{word} is {root} {analysis} in\n{text}"
            excused += 1
        found += [(word, query) for query in parses.found]
    if found:
        predicted = model.predict([query for _, query in found])["prediction"]
        assert predicted.to_list() == [word for word, _ in found], text
    return sum(len(words[word]) for word in sample), excused


def test_random_grammars_parse_what_they_derive_and_nothing_else():
    wanted, excused = map(sum, zip(*map(check, range(30)), strict=True))
    assert wanted > 300
    assert excused < wanted / 5


def parsed(text, word, **bounds):
    grammar = Model.from_text(text).grammar
    return next(Parser(grammar, Bounds(**bounds) if bounds else Bounds.of(grammar)).parse([word]))


HOMOPHONES = "roots\n  t /t/\naffixes\n  A -a\n  B -a\n"


def test_a_search_that_is_not_cut_short_has_every_analysis():
    parses = parsed(HOMOPHONES, "t" + "a" * 10)
    assert len(set(parses.found)) == 2**10
    assert not parses.unfinished
    assert not parses.endless


def test_a_search_that_is_cut_short_says_so():
    parses = parsed(HOMOPHONES, "t" + "a" * 30, fewest=150, most=150)
    assert len(parses.found) == 150
    assert parses.unfinished


def test_a_word_of_too_many_morphs_ends_the_search():
    assert parsed(HOMOPHONES, "t" + "a" * 100, most=100) == Parses([], True, True)


def test_an_affix_is_silent_at_most_once():
    parses = parsed("roots\n  t /t/\naffixes\n  SG -∅\n  NOM -∅\n", "t")
    analyses = ["Stem", "Stem-NOM", "Stem-SG", "Stem-NOM-SG", "Stem-SG-NOM"]
    assert parses == Parses([("t", analysis) for analysis in analyses], endless=True)


def test_an_order_that_was_heard_comes_first_and_the_others_after_it():
    order = "order\n  # then Stem\n  Stem then B\n  B then A\n  A then #\n"
    parses = parsed(HOMOPHONES + order, "taa")
    assert parses.found[0] == ("t", "Stem-B-A")
    assert len(parses.found) == 4


def heard(*affixes):
    """Affixes with the forms that were heard, and how often."""
    return "affixes\n" + "".join(f"  {line}\n    (heard as: {forms})\n" for line, forms in affixes)


def test_a_tag_that_was_heard_after_the_root_goes_before_a_commoner_one_that_was_not():
    affixes = heard(("A -a", "a 100"), ("B -a", "a 10"), ("C -i", "i 100"))
    order = "order\n  # then Stem\n  Stem then B, C\n  A then #\n  B then #\n"
    assert parsed(f"roots\n  t\n{affixes}{order}", "ta").found[0] == ("t", "Stem-B")


def test_an_affix_that_was_heard_in_this_form_goes_before_one_that_was_not():
    affixes = heard(("A -e", "e 20"), ("B -i", "i 10"))
    assert parsed(f"roots\n  t\n{affixes}rules\n  e → i / t _", "ti").found[0] == ("t", "Stem-B")


def test_a_root_that_has_not_changed_goes_before_one_that_has():
    found = parsed("roots\n  rod\n  rot\nrules\n  d → t / _ #", "rot").found
    assert found == [("rot", "Stem"), ("rod", "Stem")]


def test_a_listed_word_goes_before_a_derived_one():
    found = parsed("roots\n  ɡo\n  wet\nlisted words\n  ɡo Stem wet", "wet").found
    assert found == [("ɡo", "Stem"), ("wet", "Stem")]


ANY_ORDER = "order\n  # then Stem\n  Stem then A, B\n  A then A, B, #\n  B then A, B, #\n"


def test_analyses_that_are_nearly_as_likely_as_the_best_are_all_found():
    affixes = heard(("A -a", "a 40"), ("B -a", "a 10"))
    assert len(parsed(f"roots\n  t\n{affixes}{ANY_ORDER}", "t" + "a" * 8).found) == 2**8


def test_a_very_unlikely_analysis_is_found_where_there_are_few():
    affixes = heard(("A -a", "a 1000000000"), ("B -a", "a 1"))
    assert len(parsed(f"roots\n  t\n{affixes}{ANY_ORDER}", "taa").found) == 4


def test_a_word_is_not_given_up_after_hundreds_of_wrong_candidates():
    affixes = heard(("A -e", "a 40"), ("B -a", "a 10"))
    text = f"roots\n  t\n{affixes}{ANY_ORDER}rules\n  e → a / k _"
    assert parsed(text, "t" + "a" * 9).found == [("t", "Stem" + "-B" * 9)]
