"""Learn underlying forms and phonological rules from analysed words.

model = underform.learn("words.tsv")
model.predict([("dal", "Stem-pl-gen")])
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from underform.api import evaluate, learn, score, segment
    from underform.archiving.pack import archive
    from underform.archiving.verify import verify
    from underform.errors import UserError
    from underform.experiment import Evaluation
    from underform.model import Model
    from underform.runs.launch import run

__all__ = [
    "Evaluation",
    "Model",
    "UserError",
    "archive",
    "evaluate",
    "learn",
    "run",
    "score",
    "segment",
    "verify",
]

_HOMES = {
    "Evaluation": "experiment",
    "Model": "model",
    "UserError": "errors",
    "archive": "archiving.pack",
    "run": "runs.launch",
    "verify": "archiving.verify",
}


def __getattr__(name: str) -> Any:
    # On demand, so that a command pays only for the libraries that it uses.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES.get(name, 'api')}"), name)
