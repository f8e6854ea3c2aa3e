"""The paper's experiment with the author's code and with ours, in one run.

    python benchmarks/author.py LEXICON TIERS

LEXICON is a checkout of cbelth/underlying-forms-SCiL and TIERS one of
cbelth/Learning-Based-Tiers. He published no script that joins the two, so `his_experiment` does.
"""

import csv
import importlib
import os
import statistics
import sys
import time
from pathlib import Path

import click
import numpy as np
from measure import measure

from underform.evaluation.design import sample_by_frequency

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
STEP, LIMIT = 250, 3000


def load(checkout, module):
    """Import from one checkout. The two have modules of the same names."""
    source = str(checkout.resolve() / "src")
    sys.path.insert(0, source)
    loaded = importlib.import_module(module)
    sys.path.remove(source)
    for name, imported in list(sys.modules.items()):
        if str(getattr(imported, "__file__", "")).startswith(source):
            del sys.modules[name]
    return loaded


def his_experiment(lexicon_code, tiers_code, seeds):
    """The accuracy of each seed at the last checkpoint."""
    data = lexicon_code.resolve() / "data"
    new_lexicon = load(lexicon_code, "lexicon").Lexicon
    new_grammar = load(tiers_code, "plp_grammar").PLP_Grammar
    types = {}
    with (data / "morpho.txt").open(encoding="utf-8") as table:
        for form, _, morphs, tags, count in list(csv.reader(table, delimiter="\t"))[1:]:
            types.setdefault((form, tags), [(form, morphs, tags), 0])[1] += int(count)
    words, frequency = zip(*types.values(), strict=True)
    # His classes look for the feature table relative to their own source.
    lexicon_ipa, other = (
        os.path.relpath(data / "ipa.txt", c / "src") for c in (lexicon_code, tiers_code)
    )
    for seed in range(seeds):
        order = [words[row] for row in sample_by_frequency(np.array(frequency, float), seed)]
        lexicon = new_lexicon(ipa_file=lexicon_ipa)
        for size in range(STEP, LIMIT + 1, STEP):
            for word in order[size - STEP : size]:
                lexicon.add_form(*word)
            grammar = new_grammar(ipa_file=other, verbose=False)
            for symbol, values in lexicon.alphabet.seg_to_feats.items():
                grammar.seginv.seg_to_feats.setdefault(symbol, values[:-1])
            grammar.train(lexicon.build_train())
            tests = [lexicon.build_ur_sr(*word, unknown=True) for word in order[size:]]
            accuracy = grammar.accuracy(tests)
        yield accuracy


@click.command(help=__doc__)
@click.argument("lexicon", type=FOLDER)
@click.argument("tiers", type=FOLDER)
@click.option("--seeds", default=5, show_default=True)
def main(lexicon, tiers, seeds):
    start, start_cpu = time.perf_counter(), time.process_time()
    accuracy = statistics.mean(his_experiment(lexicon, tiers, seeds))
    his, his_cpu = time.perf_counter() - start, time.process_time() - start_cpu
    print("code\tseconds\tcpu_seconds\ttimes_faster\ttimes_less_cpu\taccuracy")
    print(f"author\t{his:.1f}\t{his_cpu:.1f}\t1\t1\t{accuracy:.4f}")
    table = [lexicon / "data/morpho.txt", "--features", lexicon / "data/ipa.txt"]
    for model in ("paper", "extended"):
        cost = measure(
            "underform", "evaluate", *table, "--model", model, "--seeds", seeds, repeats=3
        )
        curve = csv.DictReader(cost.output.splitlines(), delimiter="\t")
        accuracy = statistics.mean(float(r["accuracy"]) for r in curve if int(r["size"]) == LIMIT)
        ratios = f"{his / cost.seconds:.0f}\t{his_cpu / cost.cpu_seconds:.0f}"
        print(f"{model}\t{cost.seconds:.2f}\t{cost.cpu_seconds:.2f}\t{ratios}\t{accuracy:.4f}")


if __name__ == "__main__":
    main()
