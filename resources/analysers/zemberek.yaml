title: Zemberek
licence: Apache-2.0
bibtex: |
  @software{zemberek,
    author = {Ak{\i}n, Ahmet A. and Ak{\i}n, Mehmet D. and {Loodos}},
    title = {Zemberek, in its {P}ython port},
    version = {0.2.3},
  }

# Each chunk loads the lexicon anew, which takes as long as 3,000 words do.
chunks: 2

# Its lexicon is searched without circumflexes.
plain_letters: {â: a, î: i, û: u}

# Classes of the lexicon that are not loaded. Names and abbreviations are not spelled as they
# sound, and they would offer a reading for almost any string. ImplicitPlural is kuşlar, "birds",
# listed as a root of its own.
leave_out: [Prop, Abbrv, Punc, ImplicitPlural]

# Zemberek's names, and ours. Ours are TRmorph's wherever it has the same affix.
rename:
  # Number, possession and case
  A3pl: pl
  P1sg: p1s
  P2sg: p2s
  P3sg: p3s
  P1pl: p1p
  P2pl: p2p
  P3pl: p3p
  Acc: acc
  Dat: dat
  Loc: loc
  Abl: abl
  Gen: gen
  Ins: ins
  Equ: ca
  # Voice, polarity and compound verbs
  Caus: caus
  Pass: pass
  Recip: rcp
  Reflex: rfl
  Neg: neg
  Able: abil
  Unable: abil:neg
  Hastily: iver
  Almost: ayaz
  Repeat: adur
  EverSince: agel
  Stay: akal
  Start: akoy
  # Tense, aspect, mood and person
  Aor: aor
  Past: past
  Narr: evid
  Fut: fut
  Prog1: cont
  Prog2: impf
  Desr: cond
  Cond: cpl:cond
  Neces: obl
  Opt: opt
  Imp: imp
  Cop: dir
  A1sg: 1s
  A2sg: 2s
  A3sg: 3s
  A1pl: 1p
  A2pl: 2p
  # Verbal nouns, participles and converbs
  Inf1: vn:infmAK
  Inf2: vn:infmA
  Inf3: vn:yis
  ActOf: vn:maca
  NotState: vn:mazlik
  PresPart: part:pres
  PastPart: part:past
  FutPart: part:fut
  NarrPart: evid
  AorPart: aor
  FeelLike: part:esi
  ByDoingSo: cv:erek
  AfterDoingSo: cv:ip
  When: cv:ince
  While: cv:ken
  SinceDoingSo: cv:eli
  AsLongAs: cv:dikce
  AsIf: cv:cesine
  Adamantly: cv:esiye
  WithoutHavingDoneSo: cv:meden
  WithoutBeingAbleToHaveDoneSo: cv:emeden
  # Derivation
  With: li
  Without: siz
  Ness: lik
  Agt: ci
  Dim: dim
  Rel: ki
  Related: sal
  JustLike: imsi
  Become: las
  Acquire: lan
  Ly: ca

# Zemberek has one name for each of these pairs of affixes.
rename_in_context:
  - {tag: Agt, to: yici, after: [Verb]}
  - tag: A3pl
    to: 3p
    after: [Pres, Aor, Past, Narr, Fut, Prog1, Prog2, Desr, Cond, Neces, Opt, Imp, Cop, Ques]
  - tag: Past
    to: cpl:past
    after: &copula [Zero Verb, Ques, Aor, Past, Narr, Fut, Prog1, Prog2, Desr, Neces, Opt, A3pl]
  - {tag: Narr, to: cpl:evid, after: *copula}

several_forms: [aor, caus, pass, 1s, 2s, 3s, 1p, 2p, 3p, dim, cv:meden]

# What a tag adds to an analysis's cost, where a morph costs 1. Silent tags count too.
penalties:
  Zero: 0.6  # derivation with no affix
  Interj: 0.5
  Dup: 0.5
  # The rarer of two affixes that sound alike
  acc: 0.1
  p2s: 0.6
  p3p: 1.2
  imp: 0.8
  opt: 1.2
  cv:cesine: 1
  part:esi: 1.5
  # Affixes that the lexicon often lists as part of a root
  pl: -0.5
  abl: -0.7
  caus: -0.7
  lan: -0.7
  las: -0.7
  vn:infmA: -0.5
