"""Finnish, by Omorfi's transducers (Pirinen 2015), which the pyomorfi package carries."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from underform.analysis.lookup import Outputs
from underform.analysis.transducer import Transducer
from underform.errors import UserError

MISSING = (
    "Omorfi is not installed. It is under the GPL, so it comes as an extra: "
    "pip install 'underform[finnish]', or pip install pyomorfi."
)


class Omorfi(Transducer):
    def __init__(self, settings: dict[str, Any]) -> None:
        super().__init__(settings)
        self._analyses = cache(self._find_analyses)

    def files(self) -> list[Path]:
        return []

    def missing(self) -> list[str]:
        return [] if find_spec("pyomorfi") else [MISSING]

    def look_up(self, which: str, keys: list[str]) -> Iterator[tuple[str, Outputs]]:
        outputs = self._cuts if which == "segmenter" else self._analyses
        return ((key, outputs(key)) for key in keys)

    def _find_analyses(self, word: str) -> dict[str, float]:
        return _outputs(self.settings["file"], word) or _outputs(self.settings["second_file"], word)

    def _cuts(self, word: str) -> dict[str, float]:
        """A derivation's boundary counts only where an analysis has a tag for it.

        Otherwise elä{DB}mis{MB}tä would pair with the plural elative of elämä.
        """
        cuts = _outputs(self.settings["segmenter"], word)
        mark, tag = self.settings["derivation"]["mark"], self.settings["derivation"]["tag"]
        if any(re.search(tag, analysis) for analysis in self._analyses(word)):
            return cuts
        plain = {cut: weight for cut, weight in cuts.items() if mark not in cut}
        return plain or {cut.replace(mark, ""): weight for cut, weight in cuts.items()}


@cache
def _transducer(name: str) -> Any:
    package = find_spec("pyomorfi")
    if not package or not package.origin:
        raise UserError(MISSING)
    from kfst import FST

    return FST.from_kfst_file(Path(package.origin).with_name(name))


def _outputs(name: str, word: str) -> dict[str, float]:
    transducer = _transducer(name)
    from kfst import TokenizationException

    try:
        # Lightest last, so that it is the weight kept for an output that comes twice.
        return dict(sorted(transducer.lookup(word), key=lambda output: -output[1]))
    except TokenizationException:  # A letter that is not in the transducer's alphabet.
        return {}
