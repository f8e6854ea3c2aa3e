import pytest

import underform

ROOTS = ["sulat", "bili", "kain", "takbo", "prito", "luto", "basa", "tawag", "alis", "hanap"]


def after_onset(root):
    at = min(root.index(vowel) for vowel in "aiou" if vowel in root)
    return f"{root[:at]}<um>{root[at:]}"


@pytest.mark.parametrize(
    ("infixed", "gloss", "word", "rule"),
    [
        (after_onset, "<AV>Stem", "trumabahos", "∅ → u m / + C* _ V, after AV"),
        (lambda root: f"{root[:-1]}<n>{root[-1]}", "Stem<AV>", "trabahons", "∅ → n / V _ C* +"),
    ],
)
def test_an_infix_is_one_rule_and_reaches_new_roots(sheet, infixed, gloss, word, rule):
    roots = [root + "k" * (root[-1] in "aiou") for root in ROOTS]
    rows = [f"{r}|Stem\n{infixed(r)}|{gloss}\nma-{r}|ST-Stem\n{r}-in|Stem-PV" for r in roots]
    model = underform.learn(sheet("segmentation|analysis", *rows))
    said = model.predict([("trabahos", gloss), ("trabahos", "ST-Stem"), ("trabahos", "Stem")])
    assert said["prediction"].to_list() == [word, "matrabahos", "trabahos"]
    assert rule in model.text()
    assert (model.grammar.size().rules, model.grammar.size().exceptions) == (1, 0)


def test_a_glossed_text_has_its_infixes_learned_too(tmp_path):
    words = [(after_onset(root), f"<AV>{root}ing") for root in ROOTS]
    plain = [(morphs.replace("<", "").replace(">", ""), morphs, gloss) for morphs, gloss in words]
    text = "".join("\\t {}\n\\m {}\n\\g {}\n\n".format(*lines) for lines in plain)
    (tmp_path / "text.txt").write_text(text, encoding="utf-8")
    model = underform.learn(tmp_path / "text.txt", format="igt")
    assert model.explain("sayaw", "AV-Stem").prediction == "sumayaw"


def test_flex_lists_an_infix_before_its_root(tmp_path):
    morph = '<morph type="{}"><item type="txt">{}</item><item type="gls">{}</item></morph>'
    words = "".join(
        f'<word><item type="txt">{after_onset(root).replace("<um>", "um")}</item><morphemes>'
        f"{morph.format('infix', '-um-', 'AV')}{morph.format('stem', root, root)}"
        "</morphemes></word>"
        for root in ROOTS
    )
    text = f"<document><interlinear-text>{words}</interlinear-text></document>"
    (tmp_path / "a.flextext").write_text(text, encoding="utf-8")
    model = underform.learn(tmp_path / "a.flextext", format="igt")
    assert model.explain("sayaw", "AV-Stem").prediction == "sumayaw"
