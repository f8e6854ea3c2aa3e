"""How many real words each Epitran code reads, with its fixes and without.

    python benchmarks/epitran_codes.py [CODE...] [--texts FOLDER]

The words are wordfreq's commonest, and those of any text in FOLDER that is named CODE.txt.
A word is read if every letter has a sound, every sound has features, and no vowel is lost.
"""

from collections import Counter
from pathlib import Path

import click
import langcodes
import regex
import wordfreq

from underform.dataset.epitran_files import codes
from underform.dataset.features import panphon
from underform.dataset.orthography import Orthography
from underform.errors import UserError
from underform.phonology.ipa import segments

WORDS = 1000


def words_for(code, texts):
    language, _, script = code.partition("-")
    text = ""
    if (tag := langcodes.standardize_tag(language[:3])) in wordfreq.available_languages("small"):
        text = " ".join(wordfreq.top_n_list(tag, WORDS, "small")) if tag != "zh" else ""
    if texts and (path := texts / f"{code}.txt").is_file():
        text += " " + path.read_text(encoding="utf-8")
    words = regex.findall(r"\p{L}[\p{L}\p{M}'’\u200c\u200d]+", text)
    in_script = regex.compile(rf"[\p{{sc={script[:4] or 'Latn'}}}\P{{L}}\p{{Lm}}]+")
    return list(dict.fromkeys(filter(in_script.fullmatch, words)))[: 2 * WORDS]


def fault(orthography, word):
    try:
        sounds = segments(orthography.transcribe(word))
    except UserError as error:
        return str(error)
    return next((f"no features for {s!r}" for s in sounds if s not in panphon()), None)


def share_read(faults):
    return f"{faults[None] / faults.total():.3f}"


@click.command(help=__doc__)
@click.argument("chosen", nargs=-1)
@click.option("--texts", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(chosen, texts):
    print("code\twords\tread_unmended\tread\tcommonest_fault")
    for code in chosen or codes():
        try:
            mended = Orthography.load(code)
        except UserError as error:
            print(code, "", "", "", error, sep="\t")
            continue
        if not (words := words_for(code, texts)):
            print(code, 0, "", "", "", sep="\t")
            continue
        before, after = (Counter(fault(o, w) for w in words) for o in (Orthography(code), mended))
        commonest = next((reason for reason, _ in after.most_common() if reason), "")
        print(code, len(words), share_read(before), share_read(after), commonest, sep="\t")


if __name__ == "__main__":
    main()
