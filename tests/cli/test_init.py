from click.testing import CliRunner

from underform.cli import main


def test_init_overwrites_nothing(tmp_path):
    (tmp_path / "words.tsv").write_text("years of work")
    result = CliRunner().invoke(main, ["init", str(tmp_path)])
    assert result.exit_code == 1
    assert "words.tsv: this exists" in result.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["years of work"]
