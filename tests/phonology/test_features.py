import pytest


@pytest.mark.parametrize(
    ("members", "name"),
    [("ae", "A"), ("iɯuy", "H"), ("dt", "D"), ("oø", "O"), ("lr", "L"), ("aeiou", "V₁")],
)
def test_archiphonemes_get_their_conventional_names(features, members, name):
    assert features.name_of(members)[0] == name


def test_a_name_is_reused_for_the_same_set_and_numbered_for_another(features):
    _, features = features.name_of("ae")
    assert (features.name_of("ea")[0], features.name_of("ao")[0]) == ("A", "A₂")


def test_an_archiphoneme_lacks_just_what_alternates(features):
    name, features = features.name_of("dt")
    assert [f for f in features.names if features.value(name, f) != features.value("t", f)] == [
        "voi"
    ]
    assert features.matching(features.row(name)) == ("d", "t")
