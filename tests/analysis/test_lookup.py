import os
from pathlib import Path

import pytest

from underform.analysis import lookup as module
from underform.analysis.lookup import lookup
from underform.errors import UserError


def outputs(path, *keys, seconds=60):
    return list(lookup(Path(path), list(keys), inverse=False, seconds=seconds))


@pytest.fixture
def flookup(script, tmp_path, monkeypatch):
    """Put a script in flookup's place."""
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    return lambda code: script(code, "flookup")


def test_an_unknown_word_has_no_outputs(listed):
    path = listed([("ev<N>", "ev")])
    assert outputs(path, "su", "ev", "ev") == [
        ("su", {}),
        ("ev", {"ev<N>": 0}),
        ("ev", {"ev<N>": 0}),
    ]


def test_a_word_with_endless_outputs_is_passed_over(compiled, monkeypatch):
    monkeypatch.setattr(module, "MAX_REPLY_BYTES", 1000)
    path = compiled("[[x|y|z]:a]* | b")
    assert outputs(path, "b", "a" * 50, "a" * 6, "b") == [
        ("b", {"b": 0}),
        ("a" * 50, None),
        ("a" * 6, None),
        ("b", {"b": 0}),
    ]


def test_a_file_that_is_no_transducer_is_an_error(listed):
    path = Path(listed([("a", "a")]))
    path.write_text("LEXICON Root\n")
    with pytest.raises(UserError, match=r"flookup (failed|gave no reply)"):
        outputs(path, "a")


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("print('ev\\tev\\n', flush=True); time.sleep(60)", "at 'su', flookup printed nothing"),
        ("print('ev\\tev\\n', flush=True); os.abort()", "flookup failed with status -6"),
        ("print('su\\tsu\\n')", "is not for 'ev'"),
        ("pass", "gave no reply"),
    ],
)
def test_a_hang_or_a_crash_stops_the_stage_and_drops_no_word(flookup, code, message):
    seconds = 2 if "sleep" in code else 60
    with pytest.raises(UserError, match=message):
        outputs(flookup(code), "ev", "su", seconds=seconds)
