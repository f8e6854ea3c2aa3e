from pathlib import Path

from underform.corpus.folders import files_in, fingerprint


def test_a_run_does_not_read_its_own_results(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ["a.txt", "results/rules.txt", "old/results/b.txt", ".git/c.txt"]:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).touch()
    assert files_in(Path()) == [Path("a.txt"), Path("old/results/b.txt")]


def test_the_fingerprint_follows_each_file(tmp_path):
    file = tmp_path / "deep" / "{a}.txt"
    file.parent.mkdir()
    seen = [fingerprint(tmp_path)]
    for text in ["ev", "ev su"]:
        file.write_text(text)
        seen.append(fingerprint(tmp_path))
    assert len({*seen, fingerprint(tmp_path)}) == 3
