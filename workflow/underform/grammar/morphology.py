"""What a model needs to answer a lemma and its features: the root, and the tags in order."""

from dataclasses import dataclass, field

from underform.grammar.writing import Writing
from underform.stem import STEM

Bundle = tuple[str, ...]


@dataclass(frozen=True)
class Meaning:
    """The bundles that have all of some features and none of some others."""

    needs: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()

    def fits(self, bundle: Bundle) -> bool:
        return all(f in bundle for f in self.needs) and not any(f in bundle for f in self.unless)

    def __str__(self) -> str:
        unless = f", unless {' or '.join(self.unless)}" if self.unless else ""
        return (";".join(self.needs) or "always") + unless


@dataclass(frozen=True)
class Citation:
    """The affixes that the lemmas of one part of speech are cited with, as -mek in gelmek."""

    prefixes: tuple[str, ...] = ()
    suffixes: tuple[str, ...] = ()

    def root(self, lemma: str) -> str:
        root = min([lemma, *filter(None, map(lemma.removesuffix, self.suffixes))], key=len)
        return min([root, *filter(None, map(root.removeprefix, self.prefixes))], key=len)


@dataclass(frozen=True)
class Morphology:
    citations: dict[str, Citation]
    #: Every tag in the order of the word, the stem's too, and the bundles that it is used for.
    template: dict[str, Meaning]
    #: The bundles that the template does not give, and their analyses.
    listed: dict[str, str] = field(default_factory=dict)
    #: Every feature that was heard.
    features: tuple[str, ...] = ()
    writing: Writing = field(default_factory=Writing)

    def root(self, lemma: str, bundle: Bundle) -> str:
        return self.citations.get(part_of_speech(bundle), Citation()).root(lemma)

    def analysis(self, bundle: Bundle) -> str:
        tags = (tag for tag, meaning in self.template.items() if meaning.fits(bundle))
        return self.listed.get(";".join(sorted(bundle))) or "-".join(tags)

    def has_one_stem(self) -> bool:
        """Whether every analysis has, as it may not once a file has been edited."""
        analyses = ["-".join(self.template), *self.listed.values()]
        once = all(analysis.split("-").count(STEM) == 1 for analysis in analyses)
        return once and self.template.get(STEM) == Meaning()

    def __str__(self) -> str:
        width = max(map(len, self.template))
        lines = ["Tags in order, and the features that call for each"]
        lines += [f"  {tag:{width}}  {meaning}" for tag, meaning in self.template.items()]
        lines += [f"  {bundle} is listed as {tags}" for bundle, tags in self.listed.items()]
        for part, cited in self.citations.items():
            affixes = [*(f"{form}-" for form in cited.prefixes), *(f"-{f}" for f in cited.suffixes)]
            lines.append(f"The root of a lemma of {part} leaves out {' or '.join(affixes)}")
        return "\n".join(lines)


def part_of_speech(bundle: Bundle) -> str:
    """UniMorph puts it first. A participle, V.PTCP, is cited as its verb is."""
    return bundle[0].partition(".")[0]
