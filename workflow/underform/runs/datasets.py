"""What a dataset's settings come to: the way that its words take, and what each stage is told."""

from functools import cache
from pathlib import Path

from underform.analysis.analysers import is_unsegmented, several_forms
from underform.dataset.orthography import Orthography
from underform.runs.checksums import checksum
from underform.runs.layers import ANALYSED_FORMATS, Settings


def analysis_owner(config: Settings, name: str) -> str:
    """The dataset that reads and analyses this one's corpus: the first that asks for the same."""
    datasets = config["datasets"]
    work = {key: datasets[name][key] for key in ("corpus", "analyser")}
    same = (other for other in [*config["run"], name] if datasets[other] | work == datasets[other])
    return next(same) if work["analyser"] else name


def gives_triples(dataset: Settings) -> bool:
    """Whether its words have a lemma and features, and no morphs."""
    if dataset.get("analyser"):
        return is_unsegmented(dataset["analyser"])
    return dataset["corpus"]["format"] in ("unimorph", "conllu", "chat")


def is_grid(dataset: Settings) -> bool:
    return bool(dataset.get("corpus", {}).get("format") == "paradigms")


def is_tagged(dataset: Settings) -> bool:
    """Whether its triples are first chosen or looked up, as all but a plain UniMorph file's are."""
    chooses = dataset["pronunciations"] or "parts_of_speech" in dataset["filter"]
    is_plain = dataset["corpus"]["format"] == "unimorph" and "top" not in dataset["corpus"]
    return gives_triples(dataset) and bool(chooses or not is_plain)


def language_of(dataset: Settings) -> str | None:
    """The language whose rules of letter case hold."""
    language: str | None = dataset["corpus"].get("language")
    if language or not (name := dataset["orthography"]):
        return language
    return orthography(name).language


def orthography(name: str) -> Orthography:
    """Read once, however many datasets share it."""
    return _orthography(name, checksum(Path(name)))


@cache
def _orthography(name: str, contents: str | None) -> Orthography:
    return Orthography.load(name)


def corpus_settings(dataset: Settings) -> Settings:
    """With no language given, the orthography's decides on lower case. Transcripts name theirs."""
    corpus = {key: value for key, value in dataset["corpus"].items() if key != "files"}
    if corpus["format"] in ("wordlist", "text", *ANALYSED_FORMATS):
        corpus["language"] = language_of(dataset)
    return corpus


def filter_settings(dataset: Settings) -> Settings:
    """The dataset's filter, with the analyser's affixes of several forms listed."""
    chosen, analyser = dataset["filter"], dataset["analyser"]
    kept = {tag.lower() for tag in [*chosen["keep_tags"], *chosen.get("only_tags", [])]}
    listed = several_forms(analyser) if analyser and chosen["several_forms"] == "drop" else []
    is_cut_later = gives_triples(dataset)
    return {
        "min_frequency": chosen["min_frequency"],
        "drop_tags": chosen["drop_tags"],
        "only_tags": chosen.get("only_tags"),
        "several_forms": [tag for tag in listed if tag.lower() not in kept],
        "parts_of_speech": None if is_cut_later else chosen.get("parts_of_speech"),
        "glossed": bool(analyser) and analyser["name"] == "command" and not is_cut_later,
    }


def triples_settings(dataset: Settings) -> Settings:
    return {
        "parts_of_speech": dataset["filter"].get("parts_of_speech"),
        "orthography": dataset["orthography"],
        "language": language_of(dataset),
    }


def transcription_settings(dataset: Settings) -> Settings:
    """Triples are cut into morphs by their sounds, so they arrive transcribed."""
    keep = is_in_own_spelling(dataset)
    if gives_triples(dataset):
        return {"orthography": None, "any_symbol": True, "keep_spelling": keep}
    if dataset["pronunciations"]:
        return {"orthography": dataset["orthography"], "language": language_of(dataset)}
    return {"orthography": dataset["orthography"], "keep_spelling": keep}


def is_in_own_spelling(dataset: Settings) -> bool:
    """With nothing to give their sounds, a word table is IPA, and these are as they are spelled."""
    is_spelled = gives_triples(dataset) or dataset["corpus"]["format"] == "igt"
    return is_spelled and not dataset["orthography"] and not dataset.get("pronunciations")


def cut_settings(dataset: Settings) -> Settings:
    """Words that were looked up are in IPA already."""
    orthography = None if dataset["pronunciations"] else dataset["orthography"]
    return {"orthography": orthography, "language": language_of(dataset)}
