import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from underform.dataset.features import panphon
from underform.evaluation.correlations import correlations
from underform.learning.peers import PEERS, peer_scores
from underform.learning.reliability import confidence
from underform.phonology.ipa import normalise, segments

VOICELESS, VOICED = (
    ["mis", "tap", "kik", "luf", "pus", "dip"],
    ["hum", "sin", "rub", "fil", "duz", "pan"],
)
STRONG = ["siŋ", "riŋ", "spriŋ", "kliŋ"]
VERBS = (
    [(v, v + "t") for v in VOICELESS]
    + [(v, v + "d") for v in VOICED]
    + [(v, v.replace("i", "a")) for v in STRONG]
)


def scores(peer, pairs, *lemmas):
    features = panphon().of({s for word in (*sum(pairs, ()), *lemmas) for s in segments(word)})
    return peer_scores(
        peer, [(a, "PST", b) for a, b in pairs], [(own, "PST") for own in lemmas], features
    )


@pytest.mark.parametrize("peer", PEERS)
def test_the_best_form_follows_the_like_words(peer):
    best = [max(own, key=own.get) for own in scores(peer, VERBS, "kus", "rum", "friŋ")]
    assert best == ["kust", "rumd", "fraŋ"]


def test_a_rule_keeps_to_the_features_that_its_words_share():
    (voiceless,) = scores("minimal-generalisation", VERBS, "zop")
    assert voiceless["zopt"] == confidence(6, 6)
    assert "zopd" not in voiceless or voiceless["zopd"] < 0.5


def test_one_word_makes_no_rule_but_is_an_analogy():
    assert scores("minimal-generalisation", [("sit", "sat")], "zit") == [{}]
    assert scores("analogy", [("sit", "sat")], "zit") == [{"zat": 1}]


@pytest.mark.parametrize("peer", PEERS)
def test_a_circumfix_is_two_changes(peer):
    (own,) = scores(peer, [(f"{v}en", f"ɡe{v}t") for v in VOICELESS + VOICED], "kulen")
    assert max(own, key=own.get) == "ɡekult"


WORD = st.text("aistn", max_size=5)


@pytest.mark.parametrize("peer", PEERS)
@given(
    pairs=st.lists(st.tuples(WORD.filter(bool), WORD), min_size=1, max_size=12),
    one=WORD,
    other=WORD,
)
def test_a_score_is_a_share_and_owes_nothing_to_other_queries(peer, pairs, one, other):
    pairs = [*pairs, ("aistn", "aistn")]
    (alone,), (beside, _) = scores(peer, pairs, one), scores(peer, pairs, one, other)
    assert alone == pytest.approx(beside)
    assert all(0 <= score <= 1 + 1e-9 for score in alone.values())


def test_minimal_generalisation_gives_its_published_correlations(shared):
    """Those of the regulars and the irregulars, which are published as 0.70 and 0.51."""
    words = (shared / "wugs/albright-hayes-words.tsv").read_text(encoding="utf-8").splitlines()
    items = pl.read_csv(shared / "wugs/albright-hayes-ratings.tsv", separator="\t")
    pairs = [tuple(normalise(line).split("\t")[:2]) for line in words]
    found = scores("minimal-generalisation", pairs, *map(normalise, items["lemma"]))
    score = [own.get(normalise(form), 0.0) for own, form in zip(found, items["form"], strict=True)]
    pearson = correlations(items.with_columns(score=pl.Series(score)), ["kind"])["pearson"]
    assert pearson[1:].to_list() == pytest.approx([0.70, 0.51], abs=0.09)


def test_a_rare_circumfix_is_a_change_of_its_own():
    """One word in seven has it, so ɡe- is not offered apart from its -t."""
    pairs = [*((f"{v}en", f"{v}t") for v in VOICELESS), ("humen", "ɡehumt")]
    (found,) = scores("analogy", pairs, "kulen")
    assert not any(form.startswith("ɡe") for form in found)


def test_only_the_best_forms_of_the_two_parts_of_a_circumfix_are_combined():
    ends = [consonant + vowel for consonant in "ptkbd" for vowel in "aiu"]
    (found,) = scores("analogy", [("humen", f"ɡehum{end}") for end in ends], "kulen")
    assert len(found) == 12


def test_a_rule_inside_the_word_must_cover_a_tenth_of_the_words_with_its_change():
    """Just two words in -iŋk have i → a, beside many in -im. No other word has it."""
    onsets = [a + b for a in "ptkbdfs" for b in ("", "r", "l", "w", "j", "n")]
    others = [(onset + end, f"{onset}{end}t") for onset in onsets for end in ("in", "imp", "ind")]
    island = [("driŋk", "draŋk"), ("triŋk", "traŋk")]

    def score(like_swim):
        pairs = [*((f"{onset}im", f"{onset}am") for onset in onsets[:like_swim]), *island, *others]
        return scores("minimal-generalisation", pairs, "striŋk")[0]["straŋk"]

    assert score(like_swim=42) < score(like_swim=20) == confidence(2, 2)
