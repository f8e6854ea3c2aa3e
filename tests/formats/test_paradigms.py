import openpyxl
import pytest

import underform
from underform.errors import UserError
from underform.learning.paradigms.undoing import fitting_roots

RUSSIAN = [
    "bread|xlep|xleba",
    "mushroom|grip|griba",
    "tooth|zup|zuba",
    "corpse|trup|trupa",
    "pond|prut|pruda",
    "soldier|soldat|soldata",
    "eye|glas|glaza",
    "forest|les|lesa",
    "wagon|vagon|vagona",
    "table|stol|stola",
    "house|dom|doma",
]
HEADER = "gloss|nom sg|gen-sg"


@pytest.fixture
def grid(sheet):
    return sheet(HEADER, *RUSSIAN)


@pytest.fixture
def model(grid):
    return underform.learn(grid, format="paradigms")


def test_russian_is_one_rule_and_roots_that_end_as_they_do_before_a_vowel(model):
    assert dict(model.roots().select("lexeme", "underlying").rows())["bread"] == "xleb"
    assert model.affixes()["underlying"].to_list() == ["∅", "a"]
    [rule] = (line for line in model.rules().splitlines() if "→" in line)
    assert rule.endswith("[−son] → [−voi] / _ #")


def test_a_grid_as_a_teacher_types_it_gives_the_same_grammar(model, tmp_path):
    rows = [
        f"{name}, [{one}] ,{other[:-1]}-a" for name, one, other in (r.split("|") for r in RUSSIAN)
    ]
    typed = tmp_path / "typed.csv"
    typed.write_text(
        "\n".join(["Problem 1", "", "gloss,nom sg,gen-sg", *rows, "more,—,"]), "utf-8-sig"
    )
    book = openpyxl.Workbook()
    for row in (HEADER, *RUSSIAN):
        book.active.append(row.split("|"))
    book.save(tmp_path / "typed.xlsx")
    for path in (typed, tmp_path / "typed.xlsx"):
        assert underform.learn(path, format="paradigms").text() == model.text()


def test_blanks_are_filled_from_the_lexicon_or_from_the_row(model, sheet, tmp_path):
    model.save(tmp_path / "model.txt")
    blanks = sheet(HEADER, "bread||", "garden|-|sada", "eye||roga", "new||", name="blanks.tsv")
    assert underform.Model.load(tmp_path / "model.txt").predict(blanks).rows() == [
        ("bread", "xlep", "xleba"),
        ("garden", "sat", "sada"),
        ("eye", "rok", "roga"),
        ("new", "", ""),
    ]


def test_a_root_heard_only_neutralised_is_guessed_from_the_lexicon(model, sheet):
    said = model.predict(sheet(HEADER, "oak|dup|", name="blanks.tsv"), top=3)
    assert said["underlying"].to_list() == ["dub", "dup"]
    assert sum(said["probability"]) == pytest.approx(1)


def test_a_guess_grows_surer_with_the_lexicon(model, sheet):
    more = [f"{c}|{c}ap|{c}aba" for c in "mnlrsk"]
    larger = underform.learn(sheet(HEADER, *RUSSIAN, *more, name="more.tsv"), format="paradigms")
    oak = sheet(HEADER, "oak|dup|", name="blanks.tsv")
    few, many = (known.predict(oak, top=2)["probability"][0] for known in (model, larger))
    assert 0.5 < few < many - 0.1


def test_a_guess_avoids_the_root_of_another_lexeme(model, sheet):
    said = model.predict(sheet(HEADER, "new|zup|", "newer|trup|", name="blanks.tsv"))
    assert said["gen-sg"].to_list() == ["zupa", "truba"]


def test_a_cell_is_explained_by_its_columns_name(model):
    assert "final devoicing" in str(model.explain("bread", "nom sg"))
    assert model.predict([("bread", "gen-sg")])["prediction"].to_list() == ["xleba"]


def test_the_learned_grammar_is_shorter_than_a_concrete_one(model, grid):
    text = model.text()
    concrete = underform.Model.from_text(text.replace("/xleb/", "/xlep/"))
    scores = underform.score([model, concrete], grid)
    assert scores["correct"].to_list() == [22, 21]
    assert scores["bits"][0] < scores["bits"][1]


def test_evaluating_hides_a_cell_in_every_fourth_row(grid):
    assert underform.evaluate(grid, format="paradigms", seeds=1)["size"].to_list() == [19]


def test_rows_with_one_name_are_two_lexemes(sheet):
    model = underform.learn(sheet(HEADER, *RUSSIAN, "bread|rot|roda"), format="paradigms")
    assert model.grammar.roots["bread (2)"].underlying == "rod"


def test_no_rule_is_made_for_a_word_that_stays_wrong(sheet):
    model = underform.learn(sheet(HEADER, *RUSSIAN, "time|ras|razem"), format="paradigms")
    assert [rule.name for rule in model.grammar.rules] == ["final devoicing"]
    assert list(model.grammar.listed) == ["time"]


def test_marks_of_tone_and_stress_are_kept(sheet):
    rows = ["a|ma˥|ma˥ti˩", "b|pa˩|pa˩ti˩", "c|ˈta.ka|ta.ˈka.ti"]
    grid = sheet(HEADER, *rows)
    assert underform.score(underform.learn(grid, format="paradigms"), grid)["accuracy"].item() == 1


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([HEADER], "no grid here"),
        ([HEADER, "bread|-|-"], "every cell of the grid is blank"),
        ([HEADER, "bread|xlep|xleba ~ xlebu"], "line 2.*two forms"),
        ([HEADER, "bread|xlep|xleba|xlebu"], "line 2.*column with no name"),
    ],
)
def test_a_faulty_grid_is_refused_with_its_line(sheet, rows, message):
    with pytest.raises(UserError, match=message):
        underform.learn(sheet(*rows), format="paradigms")


TIBETAN = ["one|d͡ʒiɡ|d͡ʒuɡd͡ʒiɡ|", "four|ʃi|d͡ʒubʃi|", "nine|ɡu|d͡ʒurɡu|", "five|ŋa|d͡ʒuŋa|"]


def test_affixes_in_the_header_are_kept_and_fill_a_column_with_no_word(sheet):
    grid = sheet("gloss|unit /∅/|teen /bd͡ʒu-/|ten /-bd͡ʒu/", *TIBETAN)
    model = underform.learn(grid, format="paradigms")
    forms = {tag: affix.underlying for tag, affix in model.grammar.affixes.items()}
    assert forms == {"unit": "", "teen": "bd͡ʒu", "ten": "bd͡ʒu"}
    assert model.predict(grid)[1, 3] == "ʃibd͡ʒu"


def test_a_root_that_is_also_an_affix_is_stored_as_that(sheet):
    grid = sheet("gloss|unit /∅/|teen /bd͡ʒu-/|ten /-bd͡ʒu/", *TIBETAN, "ten|d͡ʒu||")
    assert underform.learn(grid, format="paradigms").grammar.roots["ten"].underlying == "bd͡ʒu"


def test_a_prefix_and_a_suffix_may_be_one_morph(sheet):
    rows = [*TIBETAN[:1], "four|ʃi|d͡ʒubʃi|ʃibd͡ʒu", "nine|ɡu|d͡ʒurɡu|ɡubd͡ʒu", "five|ŋa|d͡ʒuŋa|ŋabd͡ʒu"]
    affixes = underform.learn(sheet("gloss|unit|teen|ten", *rows), format="paradigms").affixes()
    assert sorted(affixes["underlying"]) == ["bd͡ʒu", "bd͡ʒu", "∅"]


def test_a_stop_that_weakens_to_a_glide_is_learned_from_one_word(sheet):
    rows = ["a|toni|notoni", "b|mari|nomari", "c|sila|nosila", "d|pisi|nowisi", "e|tulo|notulo"]
    rules = underform.learn(sheet("gloss|noun|my", *rows), format="paradigms").grammar.rules
    assert [rule.name for rule in rules] == ["lenition"]


def test_an_affix_in_the_header_must_have_features(sheet):
    with pytest.raises(UserError, match="in the header has no features"):
        underform.learn(sheet("gloss|nom|gen /-@/", *RUSSIAN), format="paradigms")


def test_a_column_that_one_row_of_a_long_grid_fills_gets_its_affix(sheet):
    roots = [a + b + c + d for a in "ptkmn" for b in "aeiou" for c in "lmns" for d in "aiu"]
    rows = [f"{root}|{root}|{root}n|{f'{root}lok' * (n == 2)}" for n, root in enumerate(roots)]
    model = underform.learn(sheet("gloss|nom /∅/|gen /-n/|loc", *rows), format="paradigms")
    assert model.grammar.affixes["loc"].underlying == "lok"


def test_a_root_with_a_blank_is_guessed_from_the_other_roots(sheet):
    more = [f"{c}|{c}ap|{c}aba" for c in "mnlrsk"]
    model = underform.learn(sheet(HEADER, *RUSSIAN, *more, "oak|dup|"), format="paradigms")
    assert model.grammar.roots["oak"].underlying == "dub"


def test_a_new_root_may_hide_two_changes():
    text = "roots\n  bob\n  lod\naffixes\n  nom -∅\n  gen -u\nrules\n  o → u / _ [+voi] #\n"
    grammar = underform.Model.from_text(text + "  [-son] → [-voi] / _ #").grammar
    assert {*fitting_roots(grammar, {"horn": {"nom": "rut"}})["horn"]} == {"rut", "rud", "rod"}
