"""Underlying forms, hidden cells and CPU time on phonology problems.

    python benchmarks/textbook.py FOLDER [NAME...] [--held-out] [--show]

FOLDER has one grid a problem, and answers/roots.tsv with problem, lexeme and underlying, where |
parts several accepted forms. tests/learning/problems.py writes such a folder of invented problems.
--held-out keeps to a third of them, chosen by a hash of their names, and --tuned to the rest.
"""

import hashlib
import time
from pathlib import Path

import click
import polars as pl

import underform
from underform.phonology.ipa import normalise


def measure(grid, answers, show, hidden):
    start = time.process_time()
    model = underform.learn(grid, format="paradigms")
    seconds = time.process_time() - start
    found = dict(model.roots().select("lexeme", "underlying").rows())
    wrong = {
        f"{found.get(lexeme)} for {forms}"
        for lexeme, forms in answers.select("lexeme", "underlying").rows()
        if found.get(lexeme) not in normalise(forms).split("|")
    }
    if show:
        click.echo(f"{grid.stem}\n{model}Wrong roots: {', '.join(sorted(wrong))}\n", err=True)
    return {
        "problem": grid.stem,
        "roots": 1 - len(wrong) / len(answers),
        "whole": float(not wrong),
        "hidden": hidden_cells(grid, hidden) if hidden else None,
        "seconds": seconds,
    }


def hidden_cells(grid, seeds):
    """One cell of every fourth row. A grid of one column has none to hide."""
    try:
        return underform.evaluate(grid, format="paradigms", seeds=seeds)["accuracy"].mean()
    except underform.UserError:
        return None


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("names", nargs=-1)
@click.option("--held-out/--tuned", default=None)
@click.option("--hidden", default=1, help="How many choices of hidden cells to test, or 0.")
@click.option("--show", is_flag=True, help="Print each grammar to standard error.")
def main(folder, names, held_out, hidden, show):
    answers = pl.read_csv(folder / "answers" / "roots.tsv", separator="\t", quote_char=None)
    grids = sorted(folder.glob("*.tsv"), key=lambda g: hashlib.sha256(g.stem.encode()).hexdigest())
    third = len(grids) // 3
    grids = {None: grids, True: grids[:third], False: grids[third:]}[held_out]
    rows = [
        measure(grid, answers.filter(pl.col("problem") == grid.stem), show, hidden)
        for grid in sorted(grids)
        if not names or any(name in grid.stem for name in names)
    ]
    table = pl.DataFrame(rows, schema_overrides={"hidden": pl.Float64})
    table = pl.concat([table, table.mean().with_columns(problem=pl.lit("mean"))])
    print(table.write_csv(separator="\t", float_precision=3), end="")


if __name__ == "__main__":
    main()
