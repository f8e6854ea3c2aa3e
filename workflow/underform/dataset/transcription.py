"""A word table's forms in normalised IPA."""

import polars as pl

from underform.dataset.boundaries import carry
from underform.dataset.orthography import Orthography, UnreadableError
from underform.dataset.typed import as_typed, without_spacing
from underform.phonology.ipa import normalise
from underform.stem import STEM

#: How a model of version 1 with no orthography reads a root: a space in it is a sound.
AS_WRITTEN = Orthography()


def transcribe_words(words: pl.DataFrame, orthography: Orthography | None) -> pl.DataFrame:
    """`root` and `segmentation` in IPA. A word that cannot be transcribed gets a `fault`."""
    if orthography is None:
        return words.with_columns(normalised(words["root"]), normalised(words["segmentation"]))
    whole = orthography.transcribe

    def transcribe(root: str, segmentation: str, analysis: str) -> tuple[str, str, str | None]:
        morphs = segmentation.split("-")
        try:
            word, ipa_root = whole("".join(morphs)), whole(root)
        except UnreadableError as error:
            return root, segmentation, str(error)
        morphs = (
            carry([orthography.sound_out(morph)[0] for morph in morphs], word)
            if morphs[1:]
            else [word]
        )
        if not ipa_root or ("", STEM) in zip(morphs, analysis.split("-"), strict=False):
            return root, segmentation, "the root has no sound of its own"
        return ipa_root, "-".join(morphs), None

    forms = (without_spacing(words[name].to_list()) for name in ("root", "segmentation"))
    rows = list(map(transcribe, *forms, words["analysis"]))
    schema = dict.fromkeys(["root", "segmentation", "fault"], pl.String)
    ipa = pl.DataFrame(rows, schema, orient="row")
    return words.with_columns(ipa["root"], ipa["segmentation"], pl.coalesce("fault", ipa["fault"]))


def transcribe_roots(queries: pl.DataFrame, orthography: Orthography | None) -> pl.DataFrame:
    """`root` in IPA, as one between slashes is already. One that cannot be read gets a `fault`."""
    if orthography is None:
        return queries.with_columns(normalised(queries["root"]))
    if orthography is AS_WRITTEN:
        return queries.with_columns(queries["root"].map_elements(normalise, pl.String))
    sounds, faults = {}, {}
    roots = queries["root"].unique().to_list()
    for root, closed in zip(roots, without_spacing(roots), strict=True):
        try:
            in_ipa = root[2:] and root[0] == root[-1] == "/"
            sounds[root] = as_typed([root])[0] if in_ipa else orthography.transcribe(closed)
        except UnreadableError as error:
            faults[root] = str(error)
    fault = pl.col("root").replace_strict(faults, default=None, return_dtype=pl.String)
    return queries.with_columns(pl.col("root").replace(sounds), pl.coalesce("fault", fault))


def normalised(forms: pl.Series) -> pl.Series:
    return pl.Series(forms.name, as_typed(forms.to_list()), pl.String)
