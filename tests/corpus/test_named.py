import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path
from zipfile import ZipFile

import pytest

from underform.corpus.catalogue import conventions
from underform.corpus.download import fetch
from underform.corpus.named import Named
from underform.corpus.sources import Source
from underform.errors import UserError
from underform.runs.config import load
from underform.runs.receipts import is_intact

SENTENCE = "1\tevler\tev\tNOUN\t_\tNumber=Plur\t0\troot\t_\t_\n"
README = "# Summary\nLicense: CC BY 9.0\nContributors: Doe, Jo; Roe, Al\n"
TREEBANK = Named.of("treebank", "Turkish-Tiny")


@pytest.fixture(autouse=True)
def study(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("site").mkdir()


@pytest.fixture
def served():
    """The treebank, at an address of this machine."""
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory="site"))
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    yield Source(**TREEBANK.source | {"url": f"http://127.0.0.1:{server.server_port}/r.zip"})
    server.shutdown()


def publish(sentence=SENTENCE, readme=README):
    with ZipFile("site/r.zip", "w") as archive:
        archive.writestr("UD_Turkish-Tiny-r2.16/tr_tiny-ud-test.conllu", sentence)
        archive.writestr("UD_Turkish-Tiny-r2.16/README.md", readme)


def dataset(**settings):
    return load([], {"datasets": {"mine": settings}})["datasets"]["mine"]


def test_names_stand_for_addresses_at_a_fixed_release():
    settings = dataset(
        corpus={"treebank": "Turkish-IMST"}, pronunciations={"wikipron": "tur_latn_broad"}
    )
    assert settings["corpus"]["format"] == "conllu"
    assert settings["corpus"]["files"][0]["url"].endswith(
        "/UD_Turkish-IMST/archive/refs/tags/r2.16.zip"
    )
    assert settings["pronunciations"]["url"].endswith("/v1.3.3/data/scrape/tsv/tur_latn_broad.tsv")
    assert (
        "/unimorph/hun/20d5e04" in dataset(corpus={"unimorph": "hun"})["corpus"]["files"][0]["url"]
    )
    assert dataset(**settings) == settings


@pytest.mark.parametrize(
    ("corpus", "message"),
    [
        ({"treebank": "Turkish"}, "such as Turkish-IMST"),
        ({"treebank": "Turkish-IMST", "release": "../x"}, "a tag or a commit"),
        ({"treebank": "Turkish-IMST", "files": ["a"]}, "no `files`"),
        ({"format": "conllu", "files": ["a"], "release": "r2.1"}, "only beside"),
    ],
)
def test_a_name_that_cannot_be_right_is_refused(corpus, message):
    with pytest.raises(UserError, match=message):
        dataset(corpus=corpus)


def test_the_checksum_of_the_first_use_is_enforced_after(served):
    publish()
    fetch(served, served.local_path)
    assert is_intact(served, None)
    publish(readme="The zip is made anew, with the same sentences.")
    fetch(served, served.local_path)
    served.local_path.unlink()
    publish(SENTENCE.replace("evler", "evlar"))
    with pytest.raises(UserError, match=r"delete the line for treebank Turkish-Tiny r2.16"):
        fetch(served, served.local_path)
    assert not served.local_path.exists()


def test_unimorph_comes_at_its_last_commit_before_a_fixed_day(served, monkeypatch):
    (source,) = dataset(corpus={"unimorph": "fin"})["corpus"]["files"]
    assert "/unimorph/fin/commits?until=2025-01-01T" in source["url"]
    site = served.url.removesuffix("r.zip")
    monkeypatch.setitem(conventions("named")["unimorph"], "url", site + "{name}-{release}")
    source = Source(**source | {"url": f"{site}commits"})
    Path("site/commits").write_text("[]")
    with pytest.raises(UserError, match="no commit before 2025-01-01"):
        fetch(source, Path("fin"))
    Path("site/commits").write_text('[{"sha": "ab12"}]')
    Path("site/fin-ab12").write_text("talo\ttalot\tN;PL\n")
    fetch(source, Path("fin"))
    assert "talot" in Path("fin").read_text()
    assert "unimorph fin 2025-01-01" in Path("downloads.lock").read_text()


def test_a_wrong_name_or_a_web_page_records_nothing(served):
    with pytest.raises(UserError, match=r"404 .* check the name"):
        fetch(served, served.local_path)
    Path("site/r.zip").write_text("<html>Sign in</html>")
    with pytest.raises(UserError, match="web page"):
        fetch(served, served.local_path)
    assert not Path("downloads.lock").exists()


def test_a_mirror_may_hold_the_treebank_unpacked_and_it_has_the_same_checksum(served):
    publish()
    fetch(served, served.local_path)
    Path("mirror").mkdir()
    Path("mirror/tr_tiny-ud-test.conllu").write_text(SENTENCE)
    Path("mirror/de_tiny-ud-test.conllu").write_text("another language's")
    fetch(served, Path("copy.zip"), Path("mirror"))
    assert ZipFile("copy.zip").namelist() == ["tr_tiny-ud-test.conllu"]


def test_a_treebanks_readme_gives_its_licence_and_its_authors():
    publish()
    credit = TREEBANK.credit(Path("site/r.zip"))
    assert credit["licence"] == "CC BY 9.0"
    assert "author = {Doe, Jo and Roe, Al}" in credit["bibtex"]
