"""Any foma or HFST transducer, alone or beside a second one that gives the boundaries."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from underform.analysis.analyser import UNPAIRED, Analyser, Analysis, Failure, Reply
from underform.analysis.lookup import Outputs, lookup, missing_program, program_for
from underform.analysis.notation import Notation

TOO_MANY = Failure("too many analyses")
MAX_OUTPUTS = 10_000

Morphs = tuple[str, ...]


class Transducer(Analyser):
    def __init__(self, settings: dict[str, Any]) -> None:
        super().__init__(settings)
        self.notation = Notation(settings)

    def files(self) -> list[Path]:
        return [Path(self.settings[key]) for key in ("file", "segmenter") if key in self.settings]

    def missing(self) -> list[str]:
        if absent := [path for path in self.files() if not path.is_file()]:
            return [f"there is no transducer {str(path)!r}. Compile it first." for path in absent]
        programs = sorted({program_for(path) for path in self.files()})
        return [message for program in programs for message in missing_program(program)]

    def analyse(self, words: list[str]) -> Iterator[Reply]:
        if "segmenter" in self.settings:
            return self._analyse_segmented(words)
        return self._analyse_glossed(words)

    def look_up(self, which: str, keys: list[str]) -> Iterator[tuple[str, Outputs]]:
        """The outputs of the `file` or the `segmenter`."""
        inverse, seconds = self.settings["inverse"], self.settings["timeout"]
        return lookup(Path(self.settings[which]), keys, inverse=inverse, seconds=seconds)

    def tag(
        self, segmented: dict[str, list[Morphs]]
    ) -> Iterator[tuple[str, list[Morphs], Outputs]]:
        """Each word, with the analyses that may go with some of its segmentations."""
        for word, outputs in self.look_up("file", list(segmented)):
            yield word, segmented[word], outputs

    def _analyse_glossed(self, words: list[str]) -> Iterator[Reply]:
        for word, outputs in self.look_up("file", words):
            if outputs is None or len(outputs) > MAX_OUTPUTS:
                yield word, TOO_MANY
            else:
                found = [(self.notation.glossed(text, word), outputs[text]) for text in outputs]
                yield from _replies(word, found)

    def _analyse_segmented(self, words: list[str]) -> Iterator[Reply]:
        segmented: dict[str, list[Morphs]] = {}
        for word, outputs in self.look_up("segmenter", words):
            found = {
                morphs for text in outputs or () if (morphs := self.notation.morphs(text, word))
            }
            if outputs is None:
                yield word, TOO_MANY
            elif found:
                segmented[word] = sorted(found)
        for word, cuts, outputs in self.tag(segmented):
            if outputs is None or len(outputs) * len(cuts) > MAX_OUTPUTS:
                yield word, TOO_MANY
            else:
                pair = self.notation.paired
                yield from _replies(
                    word, [(pair(cut, text), outputs[text]) for cut in cuts for text in outputs]
                )


def _replies(word: str, found: list[tuple[Analysis | None, float]]) -> Iterator[Reply]:
    for analysis, weight in found:
        if analysis:
            yield word, analysis._replace(weight=weight) if weight else analysis
    if found and not any(analysis for analysis, _ in found):
        yield word, UNPAIRED
