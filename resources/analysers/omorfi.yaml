title: Omorfi
licence: GPL-3.0
bibtex: |
  @article{pirinen2015,
    author = {Pirinen, Tommi A.},
    title = {Development and Use of Computational Morphology of {F}innish in the Open Source and Open Science Era: Notes on Experiences with {O}morfi Development},
    journal = {SKY Journal of Linguistics},
    volume = {28},
    pages = {381--393},
    year = {2015},
  }

chunks: 2
file: omorfi.analyse.kfst
segmenter: omorfi.segment.kfst
root: '\[WORD_ID=([^\]_]+)[^\]]*\]'
tag: '\[([^\]]+)\]'
boundary: ["{MB}", "{DB}"]  # before an inflection, and before a derivation
compound_boundary: ["{WB}", "{hyph?}"]
ignore: ["{STUB}", "{XB}"]  # inside a stem
# Names, foreign words, and compounds that the lexicon lacks, which are mostly names misread.
skip: 'UPOS=PROPN|FOREIGN=|BOUNDARY=COMPOUND'

silent:
  # Classes of words
  - UPOS=*
  - ABBR=*
  - ADPTYPE=*
  - BLACKLIST=*
  - HOMONYM=*
  - LEX=*
  - NUMTYPE=*
  - PRONTYPE=*
  - SEM=*
  - STYLE=*
  - SUBCAT=*
  # Unmarked values
  - NUM=SG
  - CASE=NOM
  - CMP=POS
  - VOICE=ACT
  - MOOD=INDV
  - TENSE=PRESENT
  - NEG=CON
  # Values that share a morph with a neighbour
  - CASE=LAT
  - DRV=IN²
  - DRV=MPI
  - PERS=PE4
  - {tag: PERS=SG3, after: [TENSE=PAST, MOOD=COND]}
  - {tag: MOOD=IMPV, before: [PERS=SG2]}
  - {tag: PERS=SG2, after: [MOOD=IMPV]}
  - {tag: PERS=PL2, after: [MOOD=IMPV]}
  - {tag: TENSE=PAST, after: [VOICE=PSS MOOD=INDV]}
  - {tag: PCP=NUT, after: [VOICE=PSS]}
  - {tag: PCP=VA, after: [VOICE=PSS]}

rename:
  NUM=PL: pl
  CASE=GEN: gen
  CASE=ACC: acc
  CASE=PAR: par
  CASE=ESS: ess
  CASE=TRA: tra
  CASE=INE: ine
  CASE=ELA: ela
  CASE=ILL: ill
  CASE=ADE: ade
  CASE=ABL: abl
  CASE=ALL: all
  CASE=ABE: abe
  CASE=INS: ins
  CASE=COM: com
  POSS=SG1: p1s
  POSS=SG2: p2s
  POSS=PL1: p1p
  POSS=PL2: p2p
  POSS=3: p3
  PERS=SG1: 1s
  PERS=SG2: 2s
  PERS=SG3: 3s
  PERS=PL1: 1p
  PERS=PL2: 2p
  PERS=PL3: 3p
  TENSE=PAST: past
  MOOD=COND: cond
  MOOD=POTN: pot
  MOOD=IMPV: imp
  VOICE=PSS: pass
  INF=A: inf:a
  INF=E: inf:e
  INF=MA: inf:ma
  PCP=NUT: part:past
  PCP=VA: part:pres
  DRV=MINEN: minen
  DRV=STI: sti
  DRV=NEN: nen
  DRV=INEN: inen
  DRV=JA: ja
  INF=MINEN: minen
  PCP=AGENT: part:agent
  CMP=CMP: cmp
  CMP=SUP: sup
  CLIT=KO: ko
  CLIT=KIN: kin
  CLIT=KAAN: kaan
  CLIT=HAN: han
  CLIT=PA: pa
  CLIT=KA: ka
  CLIT=S: s

rename_in_context:
  - {tag: NUM=PL, to: "pl:nom", before: [CASE=NOM]}
  - {tag: VOICE=PSS, to: "pass:past", before: [MOOD=INDV TENSE=PAST]}
  - {tag: VOICE=PSS, to: "pass:part:past", before: [PCP=NUT]}
  - {tag: VOICE=PSS, to: "pass:part:pres", before: [PCP=VA]}

# The illative is -Vn, -hVn or -seen; the partitive -A, -tA or -ttA; the third person's possessive
# -nsA or -Vn. Each of the others has two stems, or changes with what follows.
several_forms: [ill, par, p3, imp, cmp, sup]

penalties:
  STYLE.*: 1
  ABBR.*: 1
  SUBCAT.ROMAN: 1
  NEG.CON: 0.5
  ins: 1
  abe: 0.5
  imp: 0.5
  p2s: 0.5

# It has derived words such as rakentaminen, but also rare readings of common words, so it is
# asked only where `file` has no answer.
second_file: omorfi.describe.kfst
# The segmenter's boundary before a derivational ending, and the tags that vouch for one.
derivation: {mark: "{DB}", tag: '\[(DRV|PCP|INF)='}
