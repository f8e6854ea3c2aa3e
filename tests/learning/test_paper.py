import numpy as np
import polars as pl
import pytest

from underform.dataset.features import panphon, read_features
from underform.dataset.study import load_table, prepare
from underform.evaluation.design import Checkpoint, Design, Material
from underform.evaluation.experiment import Experiment
from underform.grammar.text.rules import write_rule
from underform.grammar.words import tagged_words
from underform.learning.tolerance import Tolerance
from underform.learning.vowels import harmonic_features
from underform.phonology.ipa import normalise


def test_after_three_words_the_plural_is_concrete_and_eller_is_lexicalised(learn, table_1):
    model = learn("paper", table_1[:3])
    assert model["pl"] == "lɑr"
    assert model.grammar.listed == {"el": {"Stem-pl": "el-ler"}}
    assert model.says("el", "pl") == "eller"
    assert model.says("ip", "pl") == "iplɑr"


def test_after_nine_words_the_plural_is_abstract_and_the_genitive_is_not(learn, table_1):
    model = learn("paper", table_1)
    assert (model["pl"], model["gen"]) == ("lAr", "in")
    assert model.grammar.features.archiphonemes == {"A": ("e", "ɑ")}
    assert [line for rule in model.grammar.rules for line in write_rule(rule)] == [
        "vowel harmony: A → [αback] / [αback] _, on the tier V, left to right"
    ]
    assert model.says("kol", "pl-gen") == "kollɑrin"


def test_an_affix_can_turn_concrete_again(learn, table_1):
    more = [(f"{a}o{b}", f"{a}o{b}-lɑr", "Stem-pl") for a in "bdks" for b in "lrz"]
    assert learn("paper", table_1 + more)["pl"] == "lɑr"


def test_a_tie_goes_to_the_form_that_sorts_last(learn):
    assert learn("paper", "el-ler pl; kol-lor pl")["pl"] == "lor"


def test_the_threshold_decides(learn, table_1):
    assert learn("paper", table_1[:3], threshold="0")["pl"] == "lAr"
    assert learn("paper", table_1, threshold="n")["pl"] == "lɑr"


def test_the_baselines_make_that_decision_in_advance(learn, table_1):
    assert learn("concrete", table_1)["pl"] == "lɑr"
    assert learn("abstract", table_1)["gen"] == "Hn"


def datives(roots, buffer):
    return [(r, f"{r}-{buffer}{'e' if 'e' in r else 'a'}", "Stem-dat") for r in roots.split()]


def test_the_commonest_length_is_underlying(learn):
    plain, glided = datives("el ses bel dal kar tas", ""), datives("de ne sa ma", "j")
    assert learn("paper", plain + glided)["dat"] == "A"
    assert learn("paper", plain[2:5] + glided + datives("te ka", "j"))["dat"] == "jA"


def test_buffer_consonants_do_not_become_an_archiphoneme(learn):
    rows = datives("el ses dal kar", "") + datives("de ne sa", "j") + datives("te ka ma", "n")
    assert learn("paper", rows)["dat"] == "A"


def test_one_irregular_word_does_not_make_a_consonant_abstract(learn):
    roots = [f"{a}{v}{b}" for a in "bdkstm" for v in "iu" for b in "lrzkt"]
    rows = [(r, f"{r}-{r[1]}n", "Stem-gen") for r in roots] + [("ben", "ben-im", "Stem-gen")]
    model = learn("paper", rows)
    assert (model.says("sil", "gen"), model.says("ben", "gen")) == ("silin", "benim")


@pytest.mark.parametrize("corpus", ["childes", "morpho"])
def test_it_matches_the_authors_code_on_his_word_orders(shared, corpus):
    def reference(name):
        table = pl.read_csv(shared / "reference" / f"{name}.tsv", separator="\t")
        return table.filter(corpus=corpus)

    published = shared / "corpora" / "published"
    study = prepare(load_table(published / f"{corpus}.txt", None), published / "ipa.txt")
    material = Material(study.words, np.arange(len(study.words)))
    experiment = Experiment(material, read_features(published / "ipa.txt"), Design(), Tolerance())
    streams, affixes, gaps, same = reference("streams"), reference("affixes"), [], []
    for seed, size, accuracy in reference("curves").select("seed", "size", "accuracy").rows():
        learned = study.types[streams.filter(seed=seed)["line"].to_numpy()[:size] - 2]
        tested = ~np.isin(np.arange(len(study.words)), learned)
        (trial,) = experiment.run("paper", [Checkpoint(seed, learned, tested)])
        gaps.append(abs(trial.scores["accuracy"] - accuracy))
        his = affixes.filter(seed=seed, size=size).select("tag", "underlying", "abstract").rows()
        for tag, form, abstract in his:
            same.append(trial.grammar.is_abstract(tag) == abstract)
            assert abstract or trial.grammar.affixes[tag].underlying == normalise(form)
    print(f"{corpus}: mean gap {np.mean(gaps):.5f}, most {max(gaps):.4f}, same {np.mean(same):.4f}")
    assert np.mean(same) >= 0.99
    assert np.mean(gaps) < 0.01


def test_the_feature_that_vowels_agree_in_is_kept_only_where_they_do():
    harmonic = tagged_words(gen="dal-ɯn kɯz-ɯn kol-un ev-in ip-in ɡøz-yn", pl="kuʃ-lar ɡyl-ler")
    fixed = tagged_words(ki="dal-ki kɯz-ki kol-ki ev-ki ip-ki ɡøz-ki")
    table = panphon().of({*harmonic.inventory, *fixed.inventory})
    assert (harmonic_features(harmonic, table), harmonic_features(fixed, table)) == (["back"], [])
