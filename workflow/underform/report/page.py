"""results/report.html: one file, with no script and nothing to fetch."""

from base64 import b64encode
from collections.abc import Sequence
from typing import Any

from underform.answering.description import statements
from underform.model import Model
from underform.report import comparison, contents, figures, languages
from underform.report.credits import credits_of
from underform.report.derivations import samples
from underform.report.methods import LEARNERS, methods, without_citations
from underform.report.plot import Plot
from underform.report.results import Dataset
from underform.report.templating import render


def page(datasets: list[Dataset], failed: Sequence[str] = ()) -> str:
    """`failed` names the datasets of the run that have no results."""
    several = languages.are_several(datasets)
    figure = languages.figure(datasets) if several else figures.overview(datasets)
    return render(
        "report.html",
        failed=failed,
        languages=languages.table(datasets) if several else None,
        overview=comparison.overview(datasets),
        side_by_side=_image(figure) if len(datasets) > 1 else None,
        learners={name: LEARNERS[name] for dataset in datasets for name in dataset.learners},
        datasets=[_section(dataset) for dataset in datasets],
        credits=credits_of({dataset.name: dataset.settings for dataset in datasets}),
    )


def _section(dataset: Dataset) -> dict[str, Any]:
    return {
        "name": dataset.name,
        "words": len(dataset.words),
        "seeds": dataset.seeds,
        "tables": contents.tables(dataset),
        "figures": {name: _image(plot) for name, plot in contents.plots(dataset).items()},
        "grammars": [_grammar(model) for model in dataset.grammars.values()],
        "samples": samples(dataset),
        "methods": without_citations(methods(dataset)),
    }


def _grammar(model: Model) -> dict[str, Any]:
    every = list(statements(model.grammar))
    return {
        "name": model.name,
        "size": model.grammar.size(),
        "morphology": model.grammar.morphology,
        "inflection": model.rules() if model.grammar.inflection else None,
        "rules": [rule for rule in every if not rule.is_fragment],
        "minor": [rule for rule in every if rule.is_fragment],
        "listed": sum(map(len, model.grammar.listed.values())),
    }


def _image(plot: Plot) -> dict[str, str]:
    # As an image, each SVG keeps its ids and styles to itself.
    svg = b64encode(plot.save("svg")["svg"]).decode()
    return {"caption": plot.caption, "source": f"data:image/svg+xml;base64,{svg}"}
