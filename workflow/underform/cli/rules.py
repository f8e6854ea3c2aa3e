from pathlib import Path

import click

from underform.cli import options


@click.command("rules")
@click.argument("pairs", type=options.INPUT)
@options.features
@options.threshold
@click.option("--share", type=options.SHARE, help="Print the accuracy after this share instead.")
@click.option("--seeds", type=options.COUNT, default=30, show_default=True, help="With --share.")
def command(pairs: Path, features: Path | None, threshold: str, share: float, seeds: int) -> None:
    """Run the rule learner alone, on underlying forms that you give.

    PAIRS has the columns underlying (dallAr) and surface (dallar), and may have frequency.
    Capitals are archiphonemes.
    """
    import numpy as np

    from underform.evaluation.splits import split_accuracies
    from underform.learning.description import describe_rules
    from underform.learning.tolerance import Tolerance
    from underform.model.pairs import PairList
    from underform.sheets import tsv

    listed, tolerance = PairList.read(pairs, features), Tolerance.parse(threshold)
    if share:
        options.emit(tsv(split_accuracies(listed, share, seeds, tolerance)))
    else:
        options.emit(describe_rules(listed.learn(np.arange(len(listed.words)), tolerance)))
