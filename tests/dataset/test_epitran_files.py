"""Epitran's files, as we read them, give what the library gives."""

import logging
import random
from types import SimpleNamespace

from underform.dataset.epitran import unmended_reader
from underform.dataset.epitran_files import codes, letter_table


def test_every_code_reads_words_as_the_library_does(monkeypatch):
    # Importing Epitran would turn on debug logging, and each code would load features anew.
    monkeypatch.setattr(logging, "basicConfig", lambda **settings: None)
    monkeypatch.setattr("panphon.FeatureTable", lambda: SimpleNamespace(names=()))
    from epitran.simple import SimpleEpitran

    rng = random.Random(0)
    for code in codes():
        library, letters = SimpleEpitran(code, tones=True), [*letter_table(code), "A", "€", "한"]
        for word in ("".join(rng.choices(letters, k=rng.randint(1, 7))) for _ in range(8)):
            assert unmended_reader(code)(word).ipa == library.transliterate(word), code
