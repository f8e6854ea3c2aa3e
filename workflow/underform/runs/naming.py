"""A corpus or a dictionary that a config gives by name, as the download that it stands for."""

from underform.corpus.named import KINDS, Named
from underform.runs.complaints import SettingError
from underform.runs.layers import Settings

#: UniMorph lists whole paradigms, up to a million forms, most of which teach nothing new.
TOP = 20_000


def with_addresses(name: str, dataset: Settings) -> Settings:
    corpus, dictionary = dataset["corpus"], dataset["pronunciations"]
    if named := _named(corpus):
        kind = named.facts["format"]
        rest = {key: value for key, value in corpus.items() if key not in (named.kind, "release")}
        if rest.keys() & {"files", *KINDS} or rest.get("format", kind) != kind:
            problem = f"is named by `{named.kind}`, so it takes no other `format` and no `files`."
            raise SettingError(["datasets", name, "corpus"], problem)
        usual = {"language": named.name, "top": TOP} if named.kind == "unimorph" else {}
        corpus = usual | rest | {"format": kind, "files": [named.source]}
    elif "release" in corpus:
        problem = "has a use only beside `treebank` or `unimorph`. Remove it."
        raise SettingError(["datasets", name, "corpus", "release"], problem)
    if isinstance(dictionary, dict) and (named := _named(dictionary)):
        dictionary = named.source
    return dataset | {"corpus": corpus, "pronunciations": dictionary}


def _named(section: Settings) -> Named | None:
    kind = next((kind for kind in KINDS if kind in section), None)
    return Named.of(kind, section[kind], section.get("release")) if kind else None
