import polars as pl
import pytest

from underform.dataset.oddities import odd_tags


def hints(*affixes):
    rows = [(f"ev-{morph}", f"Stem-{tag}") for morph, tag in affixes] * 5
    return list(odd_tags(pl.DataFrame(rows, ["segmentation", "analysis"], orient="row")))


@pytest.mark.parametrize("morphs", ["lar ler", "da te nda", "nɯ jɯ i", "m im um"])
def test_ordinary_allomorphs_are_one_affix(morphs):
    assert hints(*((morph, "x") for morph in morphs.split())) == []


@pytest.mark.parametrize("morphs", ["il n", "t dir", "s ən"])
def test_unrelated_forms_under_one_tag_are_pointed_out(morphs):
    [hint] = hints(*((morph, "x") for morph in morphs.split()))
    assert hint.startswith(f"x looks like several affixes ({', '.join(sorted(morphs.split()))})")


def test_tags_that_differ_only_in_case_are_pointed_out():
    assert "PL and pl differ only in case" in hints(("ler", "PL"), ("ler", "pl"))[0]
