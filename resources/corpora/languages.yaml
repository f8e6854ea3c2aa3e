# What is true of single languages. Codes are BCP 47's.

# Alphabets that pair their capitals and small letters in a way of their own. Words of no stated
# language are taken for the first of the `languages` if one of them has the `sign`.
lower_case:
  # Unicode's SpecialCasing.txt names Turkish and Azeri. The others took these letters from Turkish.
  - languages: [tr, az, crh, gag, kk, tt]
    capitals: {I: ı, İ: i}
    sign: ı

# Letters with a form of their own at the end of a word, which wordfreq's case-folded lists lose.
final_letters: {σ: ς}

# The analyser that `underform init` proposes for words that come with no analysis.
analysers: {tr: zemberek, fi: omorfi}

# Names that linguists use, and that IANA's registry lacks or spells otherwise.
names:
  bangla: bn
  farsi: fa
  greenlandic: kl
  hinuq: gin
  khwarshi: khv
  lezgi: lez
  lezgian: lez
  livonian: liv
  mandarin: cmn
  mapudungun: arn
  natugu: ntu
  north frisian: frr
  ojibwe: oj
  slovene: sl
  sorani: ckb
  tsez: ddo
  tutrugbu: nyb
  west frisian: fy
