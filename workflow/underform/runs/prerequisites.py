"""What a dataset needs before any work starts: its files, programs and orthography."""

from collections.abc import Iterator
from pathlib import Path

from underform.analysis import analysers
from underform.errors import UserError
from underform.runs.datasets import orthography
from underform.runs.layers import Settings


def has_sounds(dataset: Settings) -> bool:
    """Whether its orthography can be read. Without that, no job of a run can even be planned."""
    try:
        return not dataset["orthography"] or bool(orthography(dataset["orthography"]))
    except (UserError, OSError):
        return False


def missing(dataset: Settings) -> Iterator[str]:
    """Each thing that is missing, with its remedy. This is quick: no corpus is read."""
    paths = [("corpus.files", path) for path in dataset["corpus"].get("files", [])]
    paths += [(key, dataset[key]) for key in ("pronunciations", "features", "corrections")]
    paths += [(f"experiment.{key}", dataset["experiment"].get(key)) for key in ("test", "wugs")]
    if name := dataset["orthography"]:
        try:
            orthography(name)
        except UserError as error:
            yield str(error)
        except OSError:
            paths.append(("orthography", name))
    for key, path in paths:
        if isinstance(path, str) and not Path(path).exists():
            yield f"{key}: there is no {path!r}. Paths start from the folder that you run in."
    if dataset["analyser"]:
        yield from analysers.missing(dataset["analyser"])
