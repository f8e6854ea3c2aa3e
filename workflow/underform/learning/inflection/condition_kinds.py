"""The conditions that are tried for each choice, by the kinds of fact that they join.

`"letter place|next": 1.0` offers every condition that joins a fact of the kind `letter` with one
of the kind `place` or `next`, such as `letter=k, next=I`. grammar/inflection/facts.py lists the
kinds; `near` is all of a word's features but one.

The number is how free a weight on such a condition is to grow: the width of its prior. Of two
conditions that fit the words equally well, the freer gets the weight.
"""

_FEATURES = {"feature": 1.5, "feature feature": 0.8, "near": 0.6, "cell": 1.0}
_END = "ending|root-end|end-shape|last-vowel|harmony|syllables"
_START = "beginning|start-shape|first-vowel|syllables"


def _affix(side: str, near: str, far: str) -> dict[str, float]:
    """`near` are the facts about the lemma's edge on this side, and `far` those about the other."""
    return _FEATURES | {
        f"{side}|{side}-letter|{side}-shape|with": 1.5,
        f"{side}es": 0.7,
        f"{side} feature|cell": 0.8,
        f"{side} with": 0.5,
        "class": 1.0,
        f"class {side}": 1.0,
        "class feature": 0.8,
        f"{near}|marked|lexeme": 0.5,
        f"{side}|{side}-shape {near}": 0.5,
        f"{side} lexeme|marked": 0.5,
        f"{near} feature": 0.3,
        f"{near}|class cell": 0.3,
        far: 0.2,
        "lexeme feature": 0.2,
    }


def _loss(side: str, near: str) -> dict[str, float]:
    return _FEATURES | {
        f"{side}|{side}es|{side}-letter|{side}-shape|{near}|class": 1.0,
        f"{side}|{side}-letter|{side}-shape {near}|class": 0.7,
        f"class|{side}|{near.partition('|')[0]} feature": 0.6,
        "class cell": 0.8,
        "lexeme|marked": 0.5,
        f"lexeme feature|{side}-shape": 0.2,
    }


_AROUND = "suffix|suffixes|class|lost|prefix|next-shape|accent-follows|next-vowel"
CONDITIONS = {
    "head": {"feature|first-word|last-word": 1.0, "lexeme": 0.5},
    "place": _FEATURES | {"head": 1.0},
    "particle": _FEATURES | {"particle": 1.0, "lexeme": 0.5},
    "suffix": _affix("suffix", _END, "beginning"),
    "prefix": _affix("prefix", _START, "ending") | {"class|with feature": 0.4},
    "ending": _loss("suffix", _END),
    "beginning": _loss("prefix", _START),
    "change": {
        "letter|place|start|template": 1.0,
        "letter place|stem-final|left|right|rest|changed|next|next-shape": 1.0,
        "letter left place|right|rest": 0.8,
        "type stem-final|left|right|changed": 1.0,
        "place left-type": 1.0,
        "type to-end changed": 1.0,
        f"letter|place {_AROUND}": 0.7,
        f"letter place|stem-final {_AROUND}": 0.6,
        "start prefix": 0.7,
        "template suffix|prefix|changed": 0.7,
        "place suffix class": 0.7,
        "place class next-shape": 0.8,
        "place left-type suffix|next-shape": 0.7,
        "letter left place suffix|next-shape": 0.6,
        "letter rest suffix|feature": 0.6,
        "place|start|template feature": 0.6,
        "letter place feature": 0.6,
        "place cell": 0.6,
        "heard": 2.0,
        "heard place|next-shape|suffix|feature": 0.7,
        "lexeme place": 0.5,
        "lexeme place feature|next-shape": 0.2,
    },
}
VOWEL_CONDITIONS = {
    "vowel": 1.5,
    "harmonic": 1.0,
    "harmony": 2.0,
    "suffix harmony": 0.8,
    "vowels|left|suffix|suffixes|class": 0.6,
    "suffix vowel": 0.6,
    "feature": 0.3,
    "lexeme": 0.5,
    "any-vowel": 0.3,
}
CONSONANT_CONDITIONS = {
    "left": 1.5,
    "left-type|suffix|suffixes": 1.0,
    "suffix|suffixes left|left-type": 0.7,
    "lexeme|feature": 0.5,
}
SYNCRETISM_CONDITIONS = {"differs": 0.3}
