"""A word table's forms in normalised IPA."""

import polars as pl

from underform.dataset.boundaries import carry
from underform.dataset.orthography import Orthography, UnknownLetterError
from underform.phonology.ipa import normalise


def transcribe_words(words: pl.DataFrame, orthography: Orthography | None) -> pl.DataFrame:
    """`root` and `segmentation` in IPA. A word that cannot be transcribed gets a `fault`."""
    if orthography is None:
        return words.with_columns(normalised(words["root"]), normalised(words["segmentation"]))
    whole = orthography.transcribe

    def transcribe(root: str, segmentation: str, analysis: str) -> tuple[str, str, str | None]:
        morphs = segmentation.split("-")
        try:
            word, ipa_root = whole("".join(morphs)), whole(root)
        except UnknownLetterError as error:
            return root, segmentation, str(error)
        morphs = (
            carry([orthography.sound_out(morph)[0] for morph in morphs], word)
            if morphs[1:]
            else [word]
        )
        if not ipa_root or ("", "Stem") in zip(morphs, analysis.split("-"), strict=False):
            return root, segmentation, "the root has no sound of its own"
        return ipa_root, "-".join(morphs), None

    rows = [transcribe(*row) for row in words.select("root", "segmentation", "analysis").rows()]
    schema = dict.fromkeys(["root", "segmentation", "fault"], pl.String)
    ipa = pl.DataFrame(rows, schema, orient="row")
    return words.with_columns(ipa["root"], ipa["segmentation"], pl.coalesce("fault", ipa["fault"]))


def transcribe_roots(queries: pl.DataFrame, orthography: Orthography | None) -> pl.DataFrame:
    """`root` in IPA. A root that cannot be transcribed gets a `fault`."""
    if orthography is None:
        return queries.with_columns(normalised(queries["root"]))
    sounds, faults = {}, {}
    for root in queries["root"].unique():
        try:
            sounds[root] = orthography.transcribe(root)
        except UnknownLetterError as error:
            faults[root] = str(error)
    fault = pl.col("root").replace_strict(faults, default=None, return_dtype=pl.String)
    return queries.with_columns(pl.col("root").replace(sounds), pl.coalesce("fault", fault))


def normalised(forms: pl.Series) -> pl.Series:
    # One call for the whole column is many times faster than one a form.
    lines = normalise("\n".join(forms.to_list())).split("\n") if len(forms) else []
    return pl.Series(forms.name, lines, pl.String)
