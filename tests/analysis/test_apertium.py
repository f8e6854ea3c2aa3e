import re
import subprocess
import sys
from shutil import which

import polars as pl
import pytest

from underform.analysis.candidates import candidates
from underform.analysis.choice import every_reading

ENTRIES = {
    "casas": ["casa<n><pl>", "casar<vblex><p2>"],
    "dilo": ["decir<vblex><imp>+lo<prn><enc>"],
    "lima": ["lima<np>"],
    "sin": ["sin<pr>"],
    "sin casas": ["sin casas<adv>"],
}


def readings(settings, *words):
    corpus = pl.DataFrame({"word": words, "frequency": "4"})
    kept, dropped = every_reading(corpus, candidates(settings, list(words)))
    rows = kept.select("word", "lemma", "features", "frequency").rows()
    return rows, dict(dropped.select("word", "reason").rows())


@pytest.mark.skipif(not which("lt-comp"), reason="needs lttoolbox")
def test_every_reading_of_each_word_shares_its_count(tmp_path):
    def side(text):
        text = text.replace("<", '[s n="').replace(">", '"/>').replace("[", "<")
        return text.replace("+", "<j/>").replace("n casas", "n<b/>casas")

    pairs = ((side(word), side(entry)) for word in ENTRIES for entry in ENTRIES[word])
    entries = "".join(f"<e><p><l>{word}</l><r>{entry}</r></p></e>" for word, entry in pairs)
    names = sorted(set(re.findall("<(.*?)>", str(ENTRIES))))
    tags = "".join(f'<sdef n="{name}"/>' for name in names)
    (tmp_path / "a.dix").write_text(
        f"<dictionary><alphabet>acdilmnosz</alphabet><sdefs>{tags}</sdefs>"
        f'<section id="main" type="standard">{entries}</section></dictionary>'
    )
    subprocess.run(["lt-comp", "lr", "a.dix", "a.bin"], cwd=tmp_path, check=True)
    settings = {"name": "apertium", "file": str(tmp_path / "a.bin")}
    kept, dropped = readings(settings, "sin", "casas", "a/b", "zzz", "sin'casas", "lima", "dilo")
    assert kept == [
        ("sin", "sin", "pr", 4),
        ("casas", "casa", "n;pl", 2),
        ("casas", "casar", "vblex;p2", 2),
        ("dilo", "decir", "vblex;imp;Clitic=lo.enc", 4),
    ]
    assert dropped == dict.fromkeys(["a/b", "zzz", "sin'casas"], "no analysis") | {
        "lima": "a tag in the analyser's leave_out: np"
    }


def test_a_command_may_print_lemmas_and_tags():
    script = r"input(); print('word\tlemma\ttags\nwent\tgo\tV+Past')"
    settings = {"name": "command", "run": [sys.executable, "-c", script], "unsegmented": True}
    assert readings(settings, "went")[0] == [("went", "go", "V;Past", 4)]


@pytest.mark.skipif(not which("foma"), reason="needs foma")
def test_a_transducer_may_give_lemmas_and_tags(tmp_path):
    commands = ["-e", 'regex [{go} "+V" "+Past"] : {went};', "-e", "save stack a.fst", "-s"]
    subprocess.run(["foma", *commands], cwd=tmp_path, check=True, capture_output=True)
    settings = {"name": "transducer", "file": str(tmp_path / "a.fst"), "unsegmented": True}
    assert readings(settings, "went")[0] == [("went", "go", "V;Past", 4)]
