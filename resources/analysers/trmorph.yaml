title: TRmorph
licence: MIT
bibtex: |
  @inproceedings{coltekin2010,
    author = {{\c{C}}{\"o}ltekin, {\c{C}}a{\u{g}}r{\i}},
    title = {A Freely Available Morphological Analyzer for {T}urkish},
    booktitle = {LREC},
    year = {2010},
  }
  @inproceedings{coltekin2014,
    author = {{\c{C}}{\"o}ltekin, {\c{C}}a{\u{g}}r{\i}},
    title = {A Set of Open Source Tools for {T}urkish Natural Language Processing},
    booktitle = {LREC},
    year = {2014},
  }

chunks: 4
timeout: 60
inverse: false
tag: "<([^>]+)>"
boundary: "-"
# Three analyses in four only add a silent change of class, or a silent copula, to another.
skip: '<0><\w+>(<cpl:pres>(<3s>)?)?$'

silent:
  - "[A-Z]*"  # parts of speech
  - "0"       # derivation with no affix
  - "*:0"
  - cpl:pres
  - imp
  - {tag: 2s, after: [imp]}
  - {tag: 3s, after: [cpl:pres, cpl:past, cpl:evid, cpl:cond, aor, past, evid, fut, cont, impf, cond, obl, dir, Q, Not, V]}
  - {tag: opt, before: [3s, 3p:sInlAr]}
  - {tag: aor, after: [neg], before: [1s, 1p]}
  - {tag: pl, before: [p3p]}
  - {tag: 3p, after: [p3p 0 V cpl:pres, pl 0 V cpl:pres]}

# -Abil is just -A before the negative: gel-e-me-z.
rename_in_context:
  - {tag: abil, to: "abil:neg", before: [neg, V neg]}

several_forms: [
  aor, caus, pass, abil, abil:neg, cond, 1s, 2s, 3s, 1p, 2p, 3p,
  2s:yIn, 2s:sAnA, 2p:yIn, 2p:yInIz, 2p:sAnIz, 3p:sInlAr,
]

# What a tag, or a pair of tags, adds to an analysis's cost, where a morph costs 1.
penalties:
  # Derivation with no affix
  "0": 0.3
  Adv 0: 1.2
  Prn: 0.3
  cpl:pres: 0.2
  # Names, letters, fragments and slips
  Alpha: 1.5
  Ij: 0.3
  Num:rom: 1.5
  "*:abbr": 1.5
  "*:prop": 1.5
  "*:typo": 1.5
  "*partial": 2
  # The rarer of two affixes that sound alike
  acc: 0.1
  p2s: 0.6
  p3p: 1.2
  "[123][sp]": 0.1
  aor: 0.3
  imp: 0.8
  opt: 1.2
  2s:yIn: 0.1
  vn:pres: 0.1
  yis: 0.1
  cv:eli: 0.5
  cv:ye: 0.6
  # Rare affixes
  cv:mesine: 1.5
  "*:esi": 1.5
  dim:*Ak: 1.5
  ik: 1
  ise: 1
  leri: 1
  q: 1
  si: 2
  # Affixes that the lexicon often lists as part of a root
  p3s: -0.5
  loc: -0.7
  abl: -0.25
  rfl: -0.5
  la: -0.7
  lan: -0.5
  las: -0.9
  vn:infmA: -0.9
