"""Lower case where the language is not known. `corpus.casing` has the rules of single ones."""

#: The one capital that `str.lower` makes into two characters, a letter and a stray accent.
DOTTED_CAPITAL = {"İ": "i"}
_TO_SMALL = str.maketrans(DOTTED_CAPITAL)


def lower_case(text: str) -> str:
    """
    >>> lower_case("İzmir")
    'izmir'
    """
    return text.translate(_TO_SMALL).lower()
