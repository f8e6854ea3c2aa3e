import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from underform.analysis.analysers import with_defaults
from underform.analysis.notation import Notation
from underform.errors import UserError


def notation(**settings):
    return Notation(with_defaults({"name": "transducer", **settings}))


def shown(analysis):
    pairs = zip(analysis.morphs, analysis.tags, strict=True)
    return " ".join([analysis.root, *(f"{morph}/{tag}" for morph, tag in pairs if morph)])


@pytest.mark.parametrize(
    ("output", "settings", "expected"),
    [
        ("kitab<N>-ı<acc>", {}, "kitab kitab/Stem ı/acc"),
        ("kitab-ı+N+Acc", {}, "kitab kitab/Stem ı/Acc"),
        ("kitab[N]-ı[3][poss]", {}, "kitab kitab/Stem ı/3.poss"),
        ("ki<pl>-tabı<N>", {}, "tabı ki/pl tabı/Stem"),
        ("kitab<N>-<sg>-ı<acc>", {}, "kitab kitab/Stem ı/acc"),
        ("kitab{kitap}>ı[acc]", {"root": r"\{(.*)\}", "boundary": ">"}, "kitap kitab/Stem ı/acc"),
        ("ki#tab-ı<non-nom>", {"ignore": ["#"]}, "kitab kitab/Stem ı/non-nom"),
    ],
)
def test_one_output_gives_both_morphs_and_tags(output, settings, expected):
    assert shown(notation(**settings).glossed("kitabı", output)) == expected


@pytest.mark.parametrize("output", ["kitap<N>-I<acc>", "kitabı<N><acc><x>", "ki-tab-ı<acc>"])
def test_an_output_that_does_not_fit_the_word_is_no_analysis(output):
    assert notation().glossed("kitabı", output) is None


def test_tags_pair_with_a_segmenters_morphs_around_the_root():
    silent = ["N", {"tag": "sg", "before": ["loc"]}]
    pair = notation(silent=silent).paired
    assert (
        shown(pair(("e", "ndl", "ini"), "<pre>indlu<N><sg><loc>")) == "indlu e/pre ndl/Stem ini/loc"
    )
    assert pair(("ev", "i"), "ev<N><sg><acc>") is None
    assert pair(("ev", "su"), "ev<N>su<N>") is None


def test_a_bad_pattern_is_named():
    with pytest.raises(UserError, match="`tag` is not a regular expression"):
        notation(tag="<(")


@settings(max_examples=500)
@given(
    st.lists(st.sampled_from(["a", "b", "-", "<N>", "<x>", "+Y", "<", "]", "\0", "\1"])).map(
        "".join
    )
)
def test_whatever_the_output_an_analysis_has_one_stem_and_spells_the_word(output):
    reader = notation()
    word = reader.tag.sub("", output).replace("-", "")
    for analysis, spelling in [
        (reader.glossed(word, output), word),
        (reader.paired(("a", "b"), output), "ab"),
    ]:
        if analysis:
            assert "".join(analysis.morphs) == spelling
            assert analysis.morphs[analysis.tags.index("Stem")]
            assert (analysis.tags.count("Stem"), len(analysis.tags)) == (1, len(analysis.morphs))
