"""The models, by name."""

from collections.abc import Callable
from functools import partial

from underform.errors import UserError
from underform.grammar.grammar import Grammar
from underform.grammar.words import Words
from underform.learning.listing import with_exceptions_listed
from underform.learning.paper import learn_paper
from underform.learning.tolerance import Tolerance
from underform.phonology.features import Features

Learner = Callable[[Words, Features, Tolerance], Grammar]


def _learn_extended(words: Words, features: Features, tolerance: Tolerance) -> Grammar:
    # Slow to import, and the other models need none of it.
    from underform.learning.extended.learner import learn_extended

    return learn_extended(words, features, tolerance)


DEFAULT_MODEL = "extended"
MODELS: dict[str, Learner] = {
    "extended": _learn_extended,
    "paper": learn_paper,
    # Baselines: the paper's model with its one decision made in advance.
    "concrete": partial(learn_paper, concrete=lambda n, exceptions: True),
    "abstract": partial(learn_paper, concrete=lambda n, exceptions: exceptions == 0),
}


def learn_grammar(model: str, words: Words, features: Features, tolerance: Tolerance) -> Grammar:
    """Learn from word types, in order."""
    return with_exceptions_listed(learn_regularities(model, words, features, tolerance), words)


def learn_regularities(
    model: str, words: Words, features: Features, tolerance: Tolerance
) -> Grammar:
    """The same grammar, before the words that it gets wrong are listed."""
    if model not in MODELS:
        raise UserError(f"there is no model {model!r}. Choose from {', '.join(MODELS)}.")
    return MODELS[model](words, features, tolerance)
