import shlex
from pathlib import Path

import psutil
import pytest

from underform.analysis import command
from underform.analysis.analysers import analyser, missing
from underform.errors import UserError

PLURALS = """
print("Word,Segmentation,Gloss")
for word in sys.stdin.read().split():
    stem = word.removesuffix("lar")
    print(f"{word},{word},Stem" if stem == word else f"{word},{stem}=lar,Stem=PL")
"""


def test_a_command_reads_words_and_prints_a_table(script, chosen, tmp_path):
    path = script(PLURALS, "my analyser")
    settings = {"name": "command", "run": shlex.join([path, "x" * 300])}
    assert (missing(settings), analyser(settings).files()) == ([], [Path(path)])
    assert chosen(settings, "kızlar", "$(ls);a") == ["kız kız-lar Stem-PL", "$(ls);a $(ls);a Stem"]


def test_rows_are_matched_by_their_morphs_and_checked_one_by_one(script, chosen, reasons):
    table = "root\tsegmentation\tanalysis\nev\tev-∅\tStem-sg\nsu\tsu-yu\tStem\nel\tel\tStem"
    settings = {"name": "command", "run": [script(f"print({table!r})")]}
    assert chosen(settings, "ev", "suyu", "yok") == ["ev ev-∅ Stem-sg"]
    assert reasons(settings, "suyu") == {"suyu": "morphs and tags do not pair up: su-yu and Stem"}


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (
            "print('x' * 10**6, file=sys.stderr); sys.exit('no lexicon')",
            "status 1. It said: no lexicon",
        ),
        ("print('ev ev Stem')", "the output of .*analyse: no column is named 'segmentation'"),
        ("print('segmentation,analysis\\nEV,Stem')", "answered for 'EV', which was not asked"),
        ("while True: print('ev' * 1000)", "printed over 1 MB"),
    ],
)
def test_a_command_that_misbehaves_gets_a_message(script, chosen, monkeypatch, code, message):
    monkeypatch.setattr(command, "MAX_MEGABYTES", 1)
    with pytest.raises(UserError, match=message):
        chosen({"name": "command", "run": [script(code)]}, "ev")


def test_a_hung_command_is_stopped_with_its_children(script, chosen, tmp_path):
    note = tmp_path / "child"
    code = f"if pid := os.fork(): open({str(note)!r}, 'w').write(str(pid))\ntime.sleep(60)"
    with pytest.raises(UserError, match=r"printed nothing for 2 s.*`timeout`"):
        chosen({"name": "command", "run": [script(code)], "timeout": 2}, "ev")
    children = [p for p in psutil.process_iter() if p.pid == int(note.read_text())]
    _, alive = psutil.wait_procs(children, timeout=0.5)
    assert all(child.status() == psutil.STATUS_ZOMBIE for child in alive)


def test_a_missing_program_is_named():
    assert (
        "no-such-analyser was not found"
        in missing({"name": "command", "run": "no-such-analyser -x"})[0]
    )
