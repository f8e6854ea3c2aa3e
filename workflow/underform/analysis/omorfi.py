"""Finnish, by Omorfi's transducers (Pirinen 2015), which the pyomorfi package carries."""

from collections.abc import Iterator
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
    def files(self) -> list[Path]:
        return []

    def missing(self) -> list[str]:
        return [] if find_spec("pyomorfi") else [MISSING]

    def look_up(self, which: str, keys: list[str]) -> Iterator[tuple[str, Outputs]]:
        package = find_spec("pyomorfi")
        if not package or not package.origin:
            raise UserError(MISSING)
        from kfst import FST

        transducer = FST.from_kfst_file(Path(package.origin).with_name(self.settings[which]))
        for key in keys:
            yield key, _outputs(transducer, key)


def _outputs(transducer: Any, key: str) -> Outputs:
    from kfst import TokenizationException

    try:
        # Lightest last, so that it is the weight kept for an output that comes twice.
        return dict(sorted(transducer.lookup(key), key=lambda output: -output[1]))
    except TokenizationException:  # A letter that is not in the transducer's alphabet.
        return {}
