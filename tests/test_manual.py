"""What the manual shows is what happens."""

import re
from pathlib import Path

import pytest

from underform import Model, learn

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / name for name in ("README.md", "CHANGELOG.md", "config/README.md")]
PAGES += sorted((ROOT / "docs").glob("*.md"))
GRAMMAR = (ROOT / "docs" / "grammar.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"```grammar\n(.*?)```", GRAMMAR, re.DOTALL)


@pytest.mark.parametrize("text", BLOCKS, ids=range(len(BLOCKS)))
def test_each_grammar_can_be_read_and_written(text):
    model = Model.from_text(text)
    assert Model.from_text(model.text()) == model


def test_the_first_derivation():
    assert f"{Model.from_text(BLOCKS[0]).explain('luɡw', 'Stem-AOR')}\n```" in GRAMMAR


@pytest.mark.parametrize(
    ("rule", "word", "surface"), re.findall(r"\| `(.+)` \| (\S+) → (\S+) \|", GRAMMAR)
)
def test_each_rule_does_as_its_example_says(rule, word, surface):
    root, _, suffix = word.partition("-")
    model = Model.from_text(f"affixes\n  S -{suffix or '∅'}\nrules\n  {rule}")
    assert model.explain(root, "Stem-S").prediction == surface


def test_the_readme_shows_its_problem_and_the_grammar_that_comes_out():
    readme, problem = PAGES[0].read_text(encoding="utf-8"), ROOT / "docs" / "polish.tsv"
    assert " ".join(problem.read_text(encoding="utf-8").split()) in " ".join(readme.split())
    assert f"{learn(problem, format='paradigms').explain('ice', 'singular')}\n```" in readme


def test_the_readmes_grammar_fills_a_grid_whose_header_is_in_capitals(sheet):
    model = learn(ROOT / "docs" / "polish.tsv", format="paradigms")
    assert model.predict(sheet("GLOSS|SINGULAR|PLURAL", "club||klubɨ"))["SINGULAR"][0] == "klup"


def test_the_inflection_written_by_hand_gives_the_words_that_its_page_says():
    page = (ROOT / "docs" / "inflection.md").read_text(encoding="utf-8")
    german, turkish = map(Model.from_text, re.findall(r"```grammar\n(.*?)```", page, re.DOTALL))
    plurals = turkish.predict([(noun, "N;PL") for noun in ("ev", "at", "saat")])
    assert plurals["prediction"].to_list() == ["evler", "atlar", "saatler"]
    said = german.predict([("Bach", "N;DAT;PL"), ("Bahn", "N;DAT;FEM;PL")])
    assert said["prediction"].to_list() == ["Bächen", "Bahnen"]
    assert f"{german.explain('Bach', 'N;DAT;PL')}\n```" in page


def test_the_score_that_the_page_on_people_works_through():
    model = learn(ROOT / "docs" / "people" / "verbs.tsv", format="unimorph")
    page = (ROOT / "docs" / "people.md").read_text(encoding="utf-8")
    assert f"{model.rate('gleep', 'V;PST', 'glept')}\n```" in page


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_leads_somewhere(page):
    for file, anchor in re.findall(
        r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")
    ):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
            ]
