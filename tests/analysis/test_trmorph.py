from collections import defaultdict

import polars as pl
import pytest

from underform.analysis.analysers import missing
from underform.analysis.choice import analyse_sample
from underform.sheets import read_table

READINGS = [
    ("kız-ım", "kız<N><p1s>"),
    ("kız-ım", "kız<N><0><V><cpl:pres><1s>"),
    ("kitab-ı", "kitap<N><acc>"),
    ("kitab-ı", "kitap<N><acc><0><V><cpl:pres><3s>"),
    ("gel", "gel<V><imp><2s>"),
    ("gel-sin", "gel<V><opt><3s>"),
    ("gel-me-m", "gel<V><neg><aor><1s>"),
    ("ev-leri", "ev<N><pl><p3p>"),
    ("gül-e", "Gül<N:prop><dat>"),
    ("gül-e", "gül<N><dat>"),
    ("mart-'-a", "mart<N><dat><0><V><cpl:pres><1s>"),
]


@pytest.fixture
def settings(listed, tmp_path):
    """Two small transducers with TRmorph's names and notation."""
    listed(READINGS, "segment-only.fst")
    cuts = [(cut, cut.replace("-", "")) for cut, _ in READINGS]
    listed([*cuts, ("kitap-'-ı", "kitabı")], "segment.fst")
    return {"name": "trmorph", "folder": str(tmp_path)}


def test_morphs_pair_with_the_tags_that_have_a_sound(settings, chosen):
    assert missing(settings) == []
    assert chosen(
        settings, "kızım", "kitabı", "gel", "gelsin", "gelmem", "evleri", "güle", "mart'a", "yok"
    ) == [
        "kız kız-ım Stem-p1s",
        "kitap kitab-ı Stem-acc",
        "gel gel Stem",
        "gel gel-sin Stem-3s",
        "gel gel-me-m Stem-neg-1s",
        "ev ev-leri Stem-p3p",
        "gül gül-e Stem-dat",
    ]


@pytest.mark.parametrize(
    ("folder", "problem"), [(None, "folder is not set"), ("x", "or x/segment.fst")]
)
def test_what_is_missing_is_said_with_the_way_round_it(monkeypatch, folder, problem):
    monkeypatch.setenv("PATH", "")
    [message] = missing({"name": "trmorph", "folder": folder})
    for part in (problem, "apt install foma", "trmorph=FOLDER", "analyser=zemberek"):
        assert part in message


def test_trmorphs_recorded_output_gives_the_authors_morphs(shared, monkeypatch):
    def replay(transducer, keys, **_):
        recorded = defaultdict(dict)
        for line in (
            (shared / f"trmorph/childes.{transducer.stem}.txt").read_text("utf-8").splitlines()
        ):
            if line and not line.endswith("+?"):
                recorded[line.split("\t")[0]][line.split("\t")[1]] = 0
        return ((key, recorded[key]) for key in keys)

    for module in ("transducer", "trmorph"):
        monkeypatch.setattr(f"underform.analysis.{module}.lookup", replay)
    author = read_table(shared / "corpora/published/childes.txt", ["word", "analysis"])
    ours = analyse_sample({"name": "trmorph"}, author["word"].unique().to_list())
    assert (ours["segmentation"].str.replace_all("-", "") == ours["word"]).all()
    both = author.join(ours, "word")
    morphs = [pl.col(name).str.count_matches("-") for name in ("analysis", "analysis_right")]
    assert len(both) >= 0.995 * len(author)
    assert both.select((morphs[0] == morphs[1]).mean()).item() >= 0.9
