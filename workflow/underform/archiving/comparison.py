"""An archive's models and results, beside those of the run that repeated it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from underform.archiving import answers
from underform.archiving.columns import withheld_checksum
from underform.archiving.differences import difference
from underform.archiving.rerun import Rerun
from underform.archiving.terms import RAW_RESULTS
from underform.errors import UserError

#: What every release has made for each model.
ESSENTIAL = ["model.json", "curve.tsv", "predictions.tsv"]
#: These set a model out for reading, which each release does in its own way.
WORDING = ("/rules.txt", "/grammar.txt", "/features.tsv")


@dataclass(frozen=True)
class Comparison:
    rerun: Rerun
    #: For each dataset, whether it started from its corpus.
    from_raw: dict[str, bool]
    same_code: bool

    def broken_models(self) -> Iterator[str]:
        """Each archived model that is not all there, or no longer gives the words that it gave."""
        for dataset, settings in self.rerun.datasets.items():
            for model in settings["experiment"]["models"]:
                names = [f"results/{dataset}/{model}/{file}" for file in ESSENTIAL]
                if absent := [name for name in names if name not in self.rerun.archive.names]:
                    yield f"{absent[0]}: the archive lacks it"
                elif fault := self._told(self._departure, dataset, model):
                    yield f"{names[0]}: it does not give the words that it gave: {fault}"

    def results(self) -> Iterator[str]:
        """What should be the same. Another release may make more, and word its texts otherwise."""
        folder = self.rerun.folder
        names = {*self.rerun.archive.names, *self.rerun.about.withheld}
        if self.same_code:
            names |= {f.relative_to(folder).as_posix() for f in folder.glob("results/*/**/*.*")}
        for name in sorted(n for n in names if self.same_code or not n.endswith(WORDING)):
            match name.split("/"):
                case ("results", "publication", *_) | ("results", _, "stages", *_):
                    pass
                case "results", dataset, part, *_:
                    if self.from_raw.get(dataset) or part not in {"words.tsv", *RAW_RESULTS}:
                        yield name

    def difference(self, name: str) -> str | None:
        again, withheld = self.rerun.folder / name, self.rerun.about.withheld
        if ".." in again.parts or not again.is_file():
            return "it was not made again"
        if name in self.rerun.archive.names:
            return self._told(difference, self._archived(name), again, self.same_code)
        if name not in withheld:
            return "the archive lacks it"
        return None if withheld_checksum(again) == withheld[name] else "it has another checksum now"

    def _departure(self, dataset: str, model: str) -> str | None:
        name = answers.file_name(dataset, model)
        if name in self.rerun.archive.names:
            then = answers.recorded(self._archived(name))
        else:
            then = answers.implied(self._archived(f"results/{dataset}/words.tsv"))
        return answers.departure(self._archived(f"results/{dataset}/{model}/model.json"), then)

    def _archived(self, name: str) -> Path:
        if name not in self.rerun.archive.names:
            raise UserError(f"the archive lacks {name}.")
        return self.rerun.archive.extract(name, self.rerun.folder / "archived" / name)

    def _told(self, check: Callable[..., str | None], *arguments: object) -> str | None:
        """A file that cannot be read is one more difference."""
        try:
            return check(*arguments)
        except UserError as error:
            return str(error).replace(f"{self.rerun.folder}/archived/", "").removesuffix(".")
