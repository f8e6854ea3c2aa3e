"""Any command that reads words, one a line, and prints a word table or lemmas and tags."""

import re
import shlex
from collections.abc import Iterator
from contextlib import closing
from os.path import isfile
from pathlib import Path
from shutil import which
from tempfile import TemporaryDirectory

from underform.analysis.analyser import Analyser, Analysis, Failure, Reply, unpaired
from underform.analysis.process import output_of
from underform.analysis.readings import reading
from underform.errors import UserError
from underform.files import MAX_MEGABYTES
from underform.sheets import read_table
from underform.stem import STEM

#: The required and the optional columns, with morphs and without.
MORPHS = ["segmentation", "analysis|gloss"], ["word", "root"]
LEMMAS: tuple[list[str], list[str]] = ["word|form", "lemma|root", "features|tags|analysis"], []
ZERO = "∅"


class Command(Analyser):
    @property
    def arguments(self) -> list[str]:
        """No shell reads them, nor the words, which go in on standard input."""
        run = self.settings["run"]
        try:
            return shlex.split(run) if isinstance(run, str) else list(run)
        except ValueError as error:
            raise UserError(f"the analyser's `run` cannot be read: {error}.") from None

    def files(self) -> list[Path]:
        # Path.is_file raises on an argument that is too long to be a file's name.
        return [Path(argument) for argument in filter(isfile, self.arguments)]

    def missing(self) -> list[str]:
        program = self.arguments[0]
        remedy = "Install it, or give its path (as in ./analyse.py) and make it executable."
        return [] if which(program) else [f"the program {program} was not found. {remedy}"]

    def analyse(self, words: list[str]) -> Iterator[Reply]:
        asked = set(words)
        replies = list(map(self._read, self._table(words))) if words else []
        if replies and asked.isdisjoint(word for word, _ in replies):
            raise UserError(
                f"{self.arguments[0]} answered for {replies[0][0]!r:.60}, which was not asked. "
                "Have it print each word as it came, in a `word` column."
            )
        return (reply for reply in replies if reply[0] in asked)

    def _read(self, row: dict[str, str]) -> Reply:
        if not self.settings.get("unsegmented"):
            return _reply(row)
        tags = re.findall(r"[^\s;|+<>]+", row["features"])
        return row["word"], reading(row["lemma"], tags, self.settings)

    def _table(self, words: list[str]) -> list[dict[str, str]]:
        with TemporaryDirectory() as folder:
            path = Path(folder, "output.tsv")
            self._save_output(words, path)
            try:
                columns = LEMMAS if self.settings.get("unsegmented") else MORPHS
                return read_table(path, *columns).to_dicts()
            except UserError as error:
                place = f"the output of {shlex.join(self.arguments)}"
                raise UserError(str(error).replace(str(path), place)) from None

    def _save_output(self, words: list[str], path: Path) -> None:
        printed = output_of(self.arguments, words, self.settings["timeout"])
        with closing(printed), path.open("wb") as file:
            for data in printed:
                file.write(data)
                if file.tell() > MAX_MEGABYTES * 10**6:
                    message = f"it printed over {MAX_MEGABYTES} MB. Raise the analyser's `chunks`."
                    raise UserError(message, self.arguments[0])


def _reply(row: dict[str, str]) -> Reply:
    morphs, tags = (re.split("[-=]", row[name]) for name in ("segmentation", "analysis"))
    word = row.get("word") or "".join(morphs).replace(ZERO, "")
    if not row["analysis"]:
        return word, Failure("no analysis")
    if len(morphs) != len(tags) or not all(tags):
        return word, unpaired(row["segmentation"], row["analysis"])
    root = row.get("root") or (morphs[tags.index(STEM)] if STEM in tags else "")
    return word, Analysis(root, tuple(morph or ZERO for morph in morphs), tuple(tags))
