"""What an archive tells its owner and its readers: which words it holds, and on what terms."""

from dataclasses import dataclass

from underform.archiving.columns import Columns
from underform.archiving.manifest import Manifest
from underform.archiving.templating import render
from underform.report.credits import Credit, corpus_credit, credits_of
from underform.report.results import Dataset


@dataclass(frozen=True)
class Holding:
    """What the archive has of one dataset."""

    name: str
    credit: Credit
    words: int
    dropped: int
    #: The roles of its inputs that travel.
    inputs: set[str]
    columns: Columns


def notice(
    about: Manifest, datasets: list[Dataset], columns: dict[str, Columns], for_owner: bool
) -> str:
    """Only the owner is told the names of the columns left out: a header may name a person."""
    holdings = [
        Holding(
            dataset.name,
            corpus_credit(dataset.settings),
            len(dataset.words),
            len(dataset.text("dropped")),
            {used.role for used in about.inputs if used.dataset == dataset.name and used.included},
            columns[dataset.name],
        )
        for dataset in datasets
    ]
    credits = credits_of({dataset.name: dataset.settings for dataset in datasets})
    return render("notice.md", about=about, holdings=holdings, credits=credits, for_owner=for_owner)
