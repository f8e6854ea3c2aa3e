import polars as pl

import underform
from underform.report.lexicon import rules, turning_points
from underform.report.results import Dataset

HISTORY = """seed size tag words exceptions threshold abstract
0 10 pl 7 4 3.6 true
0 20 pl 9 4 4.1 false
0 30 pl 10 5 4.3 true
0 40 pl 11 6 4.6 true
0 41 gen 7 4 3.6 true
0 50 gen 9 4 4.1 false
1 70 pl 8 4 3.8 true
"""


def test_an_affix_turns_abstract_when_it_does_so_for_good(tmp_path):
    (tmp_path / "paper").mkdir()
    (tmp_path / "paper/tolerance.tsv").write_text(HISTORY.replace(" ", "\t"))
    dataset = Dataset("toy", {"experiment": {"models": ["paper"]}}, tmp_path)
    assert turning_points(dataset).cells == [["pl", "2", "50", "30", "70", "9"]]


def test_an_example_shows_its_silent_morph(tmp_path):
    nouns = ["xlep xleb", "zup zub", "sat sad", "vos voz", "sup sup", "kot kot", "dom dom"]
    rows = [
        row
        for cited, stem in map(str.split, nouns)
        for row in [(cited, f"{cited}-∅", "Stem-NOM"), (cited, f"{stem}-a", "Stem-GEN")]
    ]
    words = pl.DataFrame(rows, ["root", "segmentation", "analysis"], orient="row")
    underform.learn(words).save(tmp_path / "extended/model.json")
    table = rules(Dataset("toy", {"experiment": {"models": ["extended"]}}, tmp_path))
    assert "xlep-∅, zup-∅" in table.cells[0]
