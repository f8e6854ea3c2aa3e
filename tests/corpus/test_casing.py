import pytest

from underform.corpus.casing import lower


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        ("IŞIK", "tr", "ışık"),
        ("İzmir", "tur-Latn", "izmir"),
        ("I\u0307zmir", "TR_tr", "izmir"),
        ("QIZ", "aze-Latn", "qız"),
        ("ILTA", "fi", "ilta"),
        ("İzmir", None, "izmir"),
        ("ΟΔΟΣ", "el", "οδος"),
        ("Straße", "de", "straße"),
        ("ILTA", "my letters.tsv", "ilta"),
    ],
)
def test_lower_case_follows_the_language(text, language, expected):
    assert lower(text, language) == expected
