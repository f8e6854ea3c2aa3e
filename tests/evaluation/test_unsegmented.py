import underform

pytest_plugins = ["tests.invented"]


def test_test_words_teach_the_segmentation_nothing(triples, sheet):
    test = sheet(*(f"{root}|{root}fo|N;SG;VOC" for root in ["bula", "kile", "sapa", "tul"]))
    evaluation = underform.Evaluation.of(triples, format="unimorph", test=test, order="file")
    tables = evaluation.details()
    assert tables["predictions"]["prediction"].to_list() == ["bula", "kile", "sapa", "tul"]
    assert tables["curve"]["accuracy"].to_list() == [0]


def test_a_word_that_cannot_be_cut_counts_as_wrong(triples, sheet):
    test = sheet("bulap|bulaplar|N;PL;NOM", "bulap|zifez|N;PL;LOC")
    curve = underform.evaluate(triples, format="unimorph", test=test, order="file")
    assert curve["accuracy"].to_list() == [0.5]
