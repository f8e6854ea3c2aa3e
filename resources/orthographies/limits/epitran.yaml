refused:
  fra-Latn-rev: it garbles ordinary words, such as musique and cité. Use fra-Latn.
  khm-Khmr: it reads no vowel sign. Give the forms in IPA, or a letter table of your own.
vowels unwritten: [aii-Syrc, ara-Arab, fas-Arab, pbu-Arab, urd-Arab]
# A transcription that loses one of these is refused. y, w and j are as often half of a consonant.
vowel letters: aeiouıæøœəɛɔаеиоуыэюяіәөүұ
