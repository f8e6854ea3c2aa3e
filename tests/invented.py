"""An invented language, as fixtures."""

from random import Random

import pytest


@pytest.fixture(scope="session")
def invented():
    """An invented language with harmony, a buffer, a fused ending and a word before the verb."""

    def inflect(root, features):
        back = next(v for v in reversed(root) if v in "aeiu") in "au"
        a, i = "au" if back else "ei"
        endings = {
            "PL": f"l{a}r" * ("N" in features),
            "LOC": f"d{a}",
            "DAT": ("j" if root[-1] in "aeiu" and "PL" not in features else "") + a,
            "PST": f"t{i}",
            "FUT": f"s{a}k",
            "1": "m" if "SG" in features else f"b{i}z",
        }
        morphs = [root, *(form for name, form in endings.items() if form and name in features)]
        return ["no "] * ("NEG" in features) + morphs

    def words(count, seed=0):
        """Each word's lemma, morphs and features."""
        draw, made = Random(seed), []
        for _ in range(count):
            vowels = draw.choice(["au", "ei"])
            root = "".join(draw.choice("ptkbnlrs") + draw.choice(vowels) for _ in range(2))
            root += draw.choice(["", "n", "l", "p"])
            if draw.random() < 0.5:
                lemma, choices = root, ["N", "SG PL", "NOM LOC DAT"]
            else:
                lemma = root + ("mak" if vowels == "au" else "mek")
                choices = ["V", "POS NEG", "PST FUT", "1 3", "SG PL"]
            features = [draw.choice(choice.split()) for choice in choices]
            made.append((lemma, inflect(root, features), ";".join(features)))
        return made

    return words


@pytest.fixture(scope="session")
def triples(invented, tmp_path_factory):
    """A UniMorph file of the invented language."""
    path = tmp_path_factory.mktemp("invented") / "triples"
    lines = (f"{lemma}\t{''.join(morphs)}\t{tags}\n" for lemma, morphs, tags in invented(150))
    path.write_text("".join(lines), encoding="utf-8")
    return path


@pytest.fixture(scope="session")
def nouns(invented, tmp_path_factory):
    """A word table of its nouns."""
    path, lines = tmp_path_factory.mktemp("invented") / "nouns.tsv", []
    for rank, (_, morphs, features) in enumerate(invented(240), 1):
        tags = ["Stem", *(f.lower() for f in features.split(";") if f in ("PL", "LOC", "DAT"))]
        if features.startswith("N"):
            lines.append(f"{'-'.join(morphs)}\t{'-'.join(tags)}\t{1000 // rank}\n")
    path.write_text("segmentation\tanalysis\tfrequency\n" + "".join(lines), encoding="utf-8")
    return path
