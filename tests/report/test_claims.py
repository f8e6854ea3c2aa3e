from dataclasses import replace

import polars as pl
import pytest

from underform.report.claims import check_claims


def by_claim(table):
    return {claim: (found, verdict) for _, claim, _, found, verdict in table.rows()}


@pytest.fixture(scope="module")
def claims(datasets):
    return by_claim(datasets[0].text("claims"))


@pytest.mark.parametrize(
    ("claim", "found", "verdict"),
    [
        ("words in the dataset, to within 5%", "240", "differs"),
        ("form of pl", "/lAr/ in 2 of 2 samples", "matches"),
        ("form of loc", "/DA/ in 2 of 2 samples", "matches"),
        ("form of gen", "not heard in 2 of 2 samples", "differs"),
        ("rule for D", "the same in 2 of 2 samples", "matches"),
        # This language has no H.
        (
            "rule for A and H",
            "A agreeing in back with the left, among vowels in 2 of 2 samples",
            "differs",
        ),
        ("number of rules", "2 in 2 of 2 samples", "matches"),
        ("exact accuracy at 1,000 words", "–", "not tested"),
    ],
)
def test_findings_come_from_the_data(claims, claim, found, verdict):
    assert claims[claim] == (found, verdict)


def test_accuracy_and_errors_come_from_the_results(claims, run):
    curve, errors = (
        pl.read_csv(run / f"results/public/paper/{name}.tsv", separator="\t")
        for name in ("curve", "errors")
    )
    accuracy = curve.filter(size=16)["accuracy"].mean()
    assert claims["exact accuracy at the end (16 words)"] == (f"{accuracy:.1%}", "differs")
    share = (errors["cause"] == "affix still concrete").mean()
    [(found, verdict)] = (
        finding for claim, finding in claims.items() if claim.startswith("errors")
    )
    assert (found.split(" / ")[0], verdict) == (f"{share:.0%}", "differs")


def test_table_4_lists_the_commonest_affixes(datasets):
    dataset = replace(datasets[0], settings=datasets[0].settings | {"claims": "belth2023-childes"})
    found, verdict = by_claim(check_claims(dataset, None))["the 10 commonest affixes, in any order"]
    assert ({"pl", "loc"} < set(found.split(", ")), verdict) == (True, "differs")
