"""What the extended model must learn, on a little Turkish that a toy grammar writes."""

import re

import pytest

from underform.answering.description import describe_rules

from .invented import BACK, VOICE, ordered, spread

V = "[aeiɯouøyAH]"
NOUNS = re.findall(
    r"\S+",
    """ev el dal kol kɯz ɡøz ɡyl jol buz baʃ diʃ kuʃ ses at ip top ok jyk kapɯ oda kedi ɡemi
    kutu ørty dere masa para søzlyk t͡ʃod͡ʒuk ajak ekmek balɯk kitap dolap kasap sebep kalem
    orman deniz limon""",
)
AFFIXES = {"pl": "lAr", "acc": "jH", "dat": "jA", "loc": "DA", "p3s": "sH", "p1s": "Hm"}
PHONOLOGY = ordered(
    (f"(?<!{V})-[js]", "-"),
    (f"(?<={V})-Hm", "-m"),
    (f"({V}.+{V})k(?=-{V})", r"\1ɰ"),
    (f"({V}.+{V})p(?=-{V})", r"\1b"),
    spread(BACK, "aeiɯouøy"),
    spread(VOICE, "abdefhijklmnoprstuvyzøɯɡʃʒɰ"),
)


def inflect(root, *tags):
    morphs = PHONOLOGY("-".join([root, *(AFFIXES[tag] for tag in tags)]))
    return root, morphs, "-".join(["Stem", *tags])


BUNDLES = [*((tag,) for tag in AFFIXES), ("pl", "dat"), ("p1s", "loc")]
TURKISH = [
    inflect(r, *b) for i, r in enumerate(NOUNS) for j, b in enumerate(BUNDLES) if (i + j) % 3
]


@pytest.fixture
def turkish(learn, entries):
    return lambda more="": learn("extended", TURKISH + (entries(more) if more else []))


def test_the_grammar_is_the_one_in_the_textbook(turkish):
    model = turkish()
    forms = {tag: model[tag] for tag in AFFIXES}
    assert forms == {"pl": "lAr", "acc": "H", "dat": "A", "loc": "DA", "p3s": "H", "p1s": "Hm"}
    assert model.grammar.size().exceptions == 0
    assert model.grammar.size().rules <= 7
    rules = describe_rules(model.grammar)
    assert "∅ → s / V + _, in p3s" in rules
    assert re.search("{A, H} → .αback βround. / .αback βround. _, on the tier V", rules)
    unseen = [inflect(r, *b) for r in ["bardak", "ytu", "mektup", "ɡøk", "køpry"] for b in BUNDLES]
    assert model.accuracy(unseen) == 1


def test_an_affix_heard_once_follows_productive_rules(turkish):
    model = turkish("ev-siz without; oda-jarak by; dal-dɯr cop")
    assert model.says("kol", "without") == "kolsuz"
    assert model.says("ev", "by") == "everek"
    assert model.says("ses", "cop") == "sestir"


def test_unless_its_own_words_say_otherwise(turkish):
    model = turkish("dal-da-ki loc-ki; kol-abil abil")
    assert (model["ki"], model["abil"]) == ("ki", "Abil")
    assert model.says("jol", "loc-ki") == "joldaki"


def test_a_voicing_rule_extends_to_a_new_pair(turkish):
    model = turkish("jol-d͡ʒu agent; t͡ʃaj-lar pl")
    assert model.says("diʃ", "agent") == "diʃt͡ʃi"


def test_one_word_marks_a_root_for_harmony_and_for_nothing_else(turkish):
    model = turkish("saat-i acc; rol-y acc")
    assert [model.says("saat", tag) for tag in ("pl", "loc")] == ["saatler", "saatte"]
    assert model.says("rol", "p1s") == "rolym"
    assert model.says("maat", "pl") == "maatlar"


@pytest.mark.parametrize(
    ("heard", "root", "dative", "locative"),
    [
        ("burn-u acc burun", "burun", "burna", "burunda"),
        ("hakk-ɯ acc hak", "hak", "hakka", "hakta"),
    ],
)
def test_a_listed_stem_change_recurs_before_vowels_only(turkish, heard, root, dative, locative):
    model = turkish(heard)
    assert (model.says(root, "dat"), model.says(root, "loc")) == (dative, locative)
    assert model.says("sabun", "dat") == "sabuna"


def test_a_root_can_be_listed_as_not_changing(turkish):
    assert turkish("merak-ɯ acc").says("merak", "dat") == "meraka"


def test_an_inner_affix_changes_as_a_stem_does(turkish):
    model = turkish("ɡel-ed͡ʒek fut; al-ad͡ʒak fut")
    assert model.says("bil", "fut-acc") == "biled͡ʒeɰi"


def test_a_vowel_that_replaces_another_harmonises(turkish):
    model = turkish(
        "bekli-jor cont bekle; anlɯ-jor cont anla; søjly-jor cont søjle; isti-jor cont iste;"
        "ɡel-ijor cont; al-ɯjor cont; dur-ujor cont; ɡør-yjor cont"
    )
    assert [model.says(root, "cont") for root in ("topla", "bul")] == ["toplujor", "bulujor"]


def test_forms_are_chosen_by_syllables_tags_and_listed_roots(turkish):
    model = turkish(
        "jap-ar aor; ɡez-er aor; sev-er aor; kes-er aor; sor-ar aor; ɡel-ir aor; ɡel-ir-de aor-loc;"
        "konuʃ-ur aor; otur-ur aor; ɡetir-ir aor; kazan-ɯr aor; ɡøster-ir aor; bulun-ur aor;"
        "jap-ma-z no-aor; ɡel-me-z no-aor"
    )
    asked = [("jaz", "aor"), ("unut", "aor"), ("otur", "no-aor"), ("ɡel", "aor-pl")]
    assert [model.says(*query) for query in asked] == ["jazar", "unutur", "oturmaz", "ɡelirler"]


def test_a_circumfix_has_a_form_on_each_side(learn):
    model = learn("extended", "ɡe-mak-t p-Stem-p; ɡe-zak-t p-Stem-p")
    assert model.says("lop", "p-Stem-p") == "ɡelopt"


def test_a_silent_affix(learn):
    model = learn("extended", "kat- sɡ; mus- sɡ; kat-i pl")
    assert model.says("lop", "sɡ") == "lop"


def test_a_diacritic_is_lost_from_any_segment_that_has_it(learn):
    plain = [f"{root}-a dat; {root}-ta loc" for root in ("mor", "sal", "tom", "kas", "lot", "pon")]
    soft = [f"{root}-a dat {root}ʲ; {root}ʲ-ta loc" for root in ("xor", "bal", "tam", "pis", "lon")]
    model = learn("extended", ";".join([*plain, *soft, "katʲ-ta loc"]))
    assert (model.says("motʲ", "dat"), model.says("motʲ", "loc")) == ("mota", "motʲta")


def test_a_compound_follows_its_listed_head(turkish):
    assert turkish("burn-u acc burun").says("karɡaburun", "dat") == "karɡaburna"


def test_but_not_if_the_head_or_what_is_before_it_is_short(turkish):
    model = turkish("burn-u acc burun; hakk-ɯ acc hak")
    assert model.says("aburun", "dat") == "aburuna"
    assert model.says("kolhak", "dat") == "kolhaɰa"


def test_a_vowel_that_follows_a_fixed_one_in_its_affix_is_fixed_too(turkish):
    assert turkish("kol-iver quick")["quick"] == "iver"


def test_a_marked_root_keeps_its_rounding_though_only_its_backness_was_heard(turkish):
    assert turkish("rol-ler pl; saat-ler pl").says("rol", "acc") == "roly"


def test_roots_that_share_a_quirk_share_the_affixes_that_show_it(turkish):
    model = turkish(
        "bu-nu acc; bu-na dat; bu-nda loc; biri-ni acc; biri-ne dat; biri-nde loc;"
        "kendi-ni acc; kendi-m p1s; bu-m p1s"
    )
    assert [model.says("kendi", tag) for tag in ("loc", "pl")] == ["kendinde", "kendiler"]
    assert model.says("su", "loc") == "suda"


def test_an_insertion_between_affixes_is_kept_to_those_that_show_it(turkish):
    model = turkish(
        "ev-i-nde p3s-loc; kol-u-nda p3s-loc; dal-ɯ-na p3s-dat; el-i-ne p3s-dat; baʃ-ɯ-nɯ p3s-acc;"
        "diʃ-i-ni p3s-acc; dal-dɯr cop; oda-dɯr cop"
    )
    assert [model.says("kɯz", tags) for tags in ("p3s-loc", "p3s-cop")] == ["kɯzɯnda", "kɯzɯdɯr"]


def test_an_affix_heard_only_where_it_would_change_is_stored_unchanged(turkish):
    model = turkish("kol-luk ness; ev-lik ness; ol-ad͡ʒak fut; bil-diɰ-i part-p3s")
    assert (model["part"], model.says("bil", "part-pl")) == ("DHk", "bildikler")


def test_two_common_roots_make_no_rule_for_all_that_end_like_them(turkish):
    others = ";".join(f"{a}{v}{b}-a dat" for a in "bdsmnrtz" for v in "aɯou" for b in "lrsz")
    model = turkish(f"ban-a dat ben; san-a dat sen; ben-i acc; sen-i acc; {others}")
    assert model.says("ten", "dat") == "tene"


def test_a_consonant_that_one_affix_drops_from_a_cluster_is_dropped_by_all(turkish):
    model = turkish(
        "oda-jla ins; kedi-jle ins; masa-jla ins; kol-la ins; ev-le ins; dal-la ins; ses-le ins;"
        "oda-jsa if"
    )
    assert model.says("kol", "if") == "kolsa"


def test_of_two_forms_as_common_the_longer_is_the_elsewhere_form(learn):
    model = learn("extended", "azal-t caus; kal-dɯr caus; ʃaʃɯr-t caus; kon-dɯr caus")
    assert model["caus"] == "dɯr"


def test_endings_that_are_special_after_the_same_affixes_pool_them(learn):
    special = (
        "ɡel-di-k past-we; bil-di-k past-we; ɡel-di-n past-you;ɡel-se-n if-you; ɡel-idi-n was-you"
    )
    usual = (f"{root}-miz we; {root}-sin you" for root in ("ɡenel", "ɡezɡin", "iri", "ɡemi", "dev"))
    model = learn("extended", ";".join([special, *usual]))
    assert (model.says("bil", "if-we"), model.says("eski", "we")) == ("bilsek", "eskimiz")


def test_a_change_between_two_affixes_goes_with_the_one_that_makes_it_alone(learn):
    roots = ("oq", "ol", "ot", "om", "os")
    rows = [f"a{r[1]}-ru Stem-prt {r}; {r}-si Stem-pst; b-{r}-si iii-Stem-pst" for r in roots]
    rows += [f"b-a{r[1]}-ru iii-Stem-prt {r}; b-{r} iii-Stem" for r in roots]
    rules = describe_rules(learn("extended", ";".join(rows)).grammar)
    assert rules.count("→") == 1
    assert "before prt" in rules or "+ r" in rules


def test_one_word_shows_a_form_where_no_other_has_been_heard(turkish):
    model = turkish("jap-ɯl pass; sev-il pass; bul-ul pass; oku-n pass")
    assert model.says("bekle", "pass") == "beklen"


def test_a_form_heard_before_one_affix_belongs_there(turkish):
    model = turkish("jap-abil can; ɡel-ebil can; bul-abil can; ol-a-ma can-not; ɡel-me not")
    assert [model.says("kal", tags) for tags in ("can-not", "can")] == ["kalama", "kalabil"]


def test_a_syllable_that_a_root_adds_before_one_case_comes_before_others(learn):
    cases = {"x": "ad", "q": "poss", "l": "sub", "s": "abl"}
    alike = ("xalqo", "xalqu", "qali", "qalu", "maqi", "sala")
    plain = [f"{r}-{c} {cases[c]}" for r in alike for c in cases]
    longer = [f"{r}-mo{c} {cases[c]}" for r in ("xalqi", "qala") for c in cases]
    model = learn("extended", ";".join([*plain, *longer, "muhu-mox ad"]))
    assert (model.says("muhu", "poss"), model.says("ziru", "poss")) == ("muhumoq", "ziruq")


def test_of_several_ways_to_fill_a_hiatus_that_of_most_affixes_is_the_elsewhere_rule(turkish):
    model = turkish(
        "oda-nɯn gen; kedi-nin gen; masa-nɯn gen; ev-in gen; kol-un gen; dal-ɯn gen;"
        "oda-jarak by; dere-jerek by; ev-erek by; kol-arak by; ev-en who; kol-an who"
    )
    assert describe_rules(model.grammar).count("∅ → j") == 1
    assert [model.says("para", tag) for tag in ("who", "gen")] == ["parajan", "paranɯn"]


def test_one_root_that_resists_a_change_is_marked_and_is_no_condition_on_it(learn):
    roots = ("ajak", "balɯk", "sokak", "tabak", "kulak", "ekmek", "bebek", "t͡ʃit͡ʃek")
    rows = [f"{r[:-1]}ɰ-a dat {r}; {r}-ta loc; {r[:-1]}l-a dat" for r in roots]
    model = learn("extended", ";".join([*rows, "hukuk-a dat"]))
    assert [model.says(root, "dat") for root in ("hukuk", "soluk")] == ["hukuka", "soluɰa"]


def test_only_a_glide_is_taken_to_drop_out_of_a_cluster(turkish):
    model = turkish(
        "ev-i-nden p3s-abl; kol-u-ndan p3s-abl; dal-ɯ-ndan p3s-abl; el-i-nden p3s-abl;"
        "ev-den abl; kol-dan abl; dal-dan abl; kɯz-dan abl; baʃ-tan abl"
    )
    assert model["abl"] == "DAn"


def test_a_root_that_adds_any_syllable_adds_it_where_others_add_theirs(learn):
    cases = {"x": "ad", "q": "poss", "l": "sub", "s": "abl"}
    plain = [
        f"{r}-{c} {cases[c]}" for r in ("xalqo", "qalu", "maqi", "sala", "ziru") for c in cases
    ]
    longer = [f"{r}-mo{c} {cases[c]}" for r in ("xalqi", "qala") for c in cases]
    model = learn("extended", ";".join([*plain, *longer, "muhu-rex ad"]))
    assert model.says("muhu", "poss") == "muhureq"


def test_a_change_is_kept_to_the_kind_of_sound_that_it_has_been_heard_after(turkish):
    assert turkish().says("otopark", "dat") == "otoparka"


def test_rules_are_learned_from_the_commoner_of_two_variants(learn, entries):
    rows = entries(";".join(f"{r}-{s} pl" for r in ("kat", "mus", "lop") for s in ("i", "en")))
    model = learn("extended", rows + entries("dar-en pl"), frequencies=[9, 1, 9, 1, 9, 1, 1])
    assert (model.says("zul", "pl"), model.grammar.affixes["pl"].words) == ("zuli", 7)
