# Phonology problems from grammars of our own, none of them a real language's. problems.py poses them.
# roots: shapes, in which a capital stands for any of the `sounds`. affixes: one a column, where ku--a
# is a prefix and a suffix. cyclic, rules: as in a grammar's text. blanks: the share of cells left empty.

final devoicing:
  roots: CVT CVD CVR CVCVS
  affixes: -∅ -a
  rules: |
    [-son] -> [-voi] / _ #
raising before devoicing:
  roots: CoD CoT CVCoD CuD CVD CVT CoR
  affixes: -∅ -i -em
  rules: |
    o -> u / _ [-son +voi] #
    [-son] -> [-voi] / _ #
penultimate stress:
  roots: CVC CVCVC CVCVCVC
  affixes: -a -ile -o
  rules: |
    V -> [+hitone] / _ C* V C* #
antepenultimate stress:
  roots: CVCVC CVCVCVC
  affixes: -a -ile -omana
  rules: |
    V -> [+hitone] / _ C* V C* V C* #
stress and reduction:
  roots: CVCVC
  affixes: -a -ile -∅
  rules: |
    V -> [+hitone] / _ C* V C* #
    V[-hitone] -> ə / _ C* V[+hitone]
tone spread:
  roots: CHC CVC CHCVC CVCHC CVCVC
  affixes: -a -ila -ana
  rules: |
    V -> [+hitone] / V[+hitone] C* _
tone shift:
  roots: CHC CVC CHCVC CVCHC CVCVC
  affixes: ku--a ku--ila ku--anila
  rules: |
    V -> [αhitone] / V[αhitone] C* _
metathesis:
  roots: CVT CVR CVCVT CVCV
  affixes: -∅ -sa -mi -u
  rules: |
    [-son -cont]1 s2 -> C2 C1
reduplication:
  roots: CVC CVCV CVCVD CVD
  affixes: -∅ -⟨root⟩ -an
  rules: |
    [-son] -> [-voi] / _ #
apocope hides deletion:
  roots: CVCV CVCVC CVCVCV CVCVT
  affixes: -∅ -ta -mi
  rules: |
    [-son] -> 0 / _ #
    V -> 0 / V C* V C* _ #
thematic consonants:
  roots: CVCVC CVCV CVCVC
  affixes: -∅ -ia -aŋa
  rules: |
    C -> 0 / _ #
hiatus:
  roots: CVC CVCI CVCa CVCVC
  affixes: -ta -a -on
  rules: |
    i -> j / _ V
    u -> w / _ V
    a -> 0 / _ V
palatalisation before deletion:
  roots: CVk CVt CVR CVCVk CVp
  affixes: -a -i -ion -u
  rules: |
    k -> t͡ʃ / _ i
    i -> 0 / _ V
backness harmony:
  roots: CBC CFC CBCBC CFCFC CFCF CBCB
  affixes: -∅ -lla -ton -ku
  rules: |
    V -> [αback] / V[αback] C* _, left to right
final raising and spirantisation:
  roots: CVCe CVCi CVte CVti CVCa
  affixes: -∅ -na -lla
  rules: |
    e -> i / _ #
    t -> s / _ i
nasal prefix:
  roots: TVCV DVCV VCVC RVCV
  affixes: ∅- in- a-
  rules: |
    n -> [αplace] / _ [-son αplace]
    [-son] -> [+voi] / [+nas] _
voicing in clusters:
  roots: CVT CVD CVS CVR CVCVD
  affixes: -a -ka -ba -ni
  rules: |
    [-son] -> [αvoi] / _ [-son αvoi]
syncope and shortening:
  roots: CVCiC CLC CVC CLCiC CVCaC
  affixes: -∅ -u -ta
  rules: |
    i -> 0 / V C _ C V
    V -> [-long] / _ C C
suffixes that lose their edge:
  roots: CVT CVR CVD CVCi CVCe CVCVT
  affixes: -ru -anai -itai -joo -ta
  rules: |
    C[+son] -> 0 / C + _
    V -> 0 / V + _
    [-son] -> [-voi] / _ [-voi]
mobile stress and deletion:
  roots: CHC CVC CHCVC CVCVC CHj CVj
  affixes: -ú -l -lá -li
  rules: |
    j -> 0 / _ C
    l -> 0 / C _ #
    V -> [-hitone] / V[+hitone] C* _
    [-son] -> [-voi] / _ #
final nasals and clusters:
  roots: CVCVn CVnt CVmp CVCVD CVCVr CVCVm CVT CVlt
  affixes: -∅ -ə
  rules: |
    n -> 0 / V _ #
    r -> 0 / _ #
    [-son] -> 0 / [+son +cons] _ #
    [-son] -> [-voi] / _ #
fleeting vowels:
  roots: CVCk CVCVk CVCn CVD CoD CVCeR CVT
  affixes: -∅ -a -om -i
  rules: |
    0 -> e / C _ C #
    o -> u / _ [+voi -nas] #
    [-son] -> [-voi] / _ #
    k -> t͡s / _ i
height harmony in prefixes:
  roots: CeC CoC CiC CuC CaC CeCeC
  affixes: oko--a oko--era omo--i
  rules: |
    V[-lo] -> [+hi] / _ C* V[+hi], right to left
reduction of unstressed vowels:
  roots: CeC CoC CiC CuC CaC CVCeC CVCoC
  affixes: -a -ila -ana
  rules: |
    V -> [+hitone] / _ C* V C* #
    V[-hi -hitone] -> a
coalescence:
  roots: CVt CVd CVs CVk CVR CVp
  affixes: -a -ja -u -ni
  rules: |
    t -> t͡ʃ / _ j
    d -> d͡ʒ / _ j
    s -> ʃ / _ j
    j -> 0 / [-ant +cor] _
two harmonies and devoicing:
  roots: CBT CBD CeT CiD CBCB CeCi CøR CyD
  affixes: -∅ -in -da -lar
  rules: |
    0 -> n / V + _ V
    V[+hi] -> [αback βround] / V[αback βround] C* _, not in Stem
    a -> e / V[-back] C* _
    [-son] -> [-voi] / _ {C, #}
    d -> t / [-voi] _
a vowel that is lost at the end:
  roots: CVCV CVCVC CVCVCV CVCV CVCVC
  affixes: -∅ -ia -ŋa
  rules: |
    V -> 0 / V C V C _ #
    i -> 0 / V[-back] + _ V
    C -> 0 / _ {C, #}
a prefix that assimilates and is lost:
  roots: TVCV DVCV VCVC RVCV sVCV
  affixes: ∅- meŋ- di-
  rules: |
    ŋ -> 0 / _ C[+son]
    ŋ -> [αplace] / _ C[αplace]
    [-voi -cont] -> 0 / [+nas] _
intervocalic voicing:
  roots: CVT CVD CVR CVCVT
  affixes: -∅ -a -ni
  rules: |
    [-son -cont] -> [+voi] / V _ + V
six rules at a suffix:
  roots: CVT CVD CVm CVs CVCa CVCi CVCVT CVl
  affixes: -∅ -ta -en -ni -ija
  rules: |
    V -> 0 / V _
    [-son -cont] -> [+nas +voi] / _ [+nas]
    [+nas] -> [αplace] / _ C[αplace]
    s -> ʃ / _ + i
    [-son] -> [-voi] / _ {C, #}
    [-son] -> [+voi] / [+nas] _
prefixes that glide and lengthen:
  roots: CVC aCVC eCVC CVCVC DVC iCVC
  affixes: ku--a mi--e n--a ba--ile
  rules: |
    V[+hi] -> [-syl] / _ V
    V -> [+long] / C [-cons] _
    V -> 0 / _ V
    [+nas] -> [αplace] / _ C[αplace]
    [-son +voi] -> [+cont] / V _ V
tone that doubles and is lowered:
  roots: CHC CVC CHCVC CVCVC
  affixes: ku--a ku--ana kutú--a kutú--ana ku--ilana
  rules: |
    V -> [-hitone] / V[+hitone] C* _
    V -> [+hitone] / V[+hitone] C* _
    V -> [-hitone] / _ #
stress by weight:
  roots: CVCVC CVCLC CVCVRT CLCVC CVCVCVC
  affixes: -a -ibus -oːre
  rules: |
    V[+long] -> [+hitone] / _ C* V C* #
    V -> [+hitone] / _ C C V C* #
    V -> [+hitone] / _ C* V[-hitone] C* V C* #
clusters before a sibilant:
  roots: CVT CVD CVnt CVr CVCVt CVn CVCVd
  affixes: -s -os -i -si -a
  rules: |
    [-son] -> [-voi] / _ [-voi]
    t -> 0 / _ s
    n -> 0 / _ s
lenition and a lost vowel:
  roots: CVCe CVCa CVTi CVTe CVTa CVRTo CVCVR
  affixes: -∅ -n -ssa -ja
  rules: |
    0 -> e / C _ C {C, #}
    e -> i / _ #
    [-son -cont] -> [+voi] / V _ V C {C, #}
stress, reduction and devoicing:
  roots: CeD CoT CaD CoCeT CeCoD CiCaR CuT CoR
  affixes: -∅ -a -ami
  rules: |
    V -> [+hitone] / _ C* #
    V[-hi -hitone] -> [+hi -lo]
    [-son] -> [-voi] / _ #
a glide that swaps places:
  roots: TVCV DVCV RVCV VCVC sVCV
  affixes: ∅- j- n- ta-
  rules: |
    j1 C2 -> C2 C1
    [+nas] -> [αplace] / _ [-son αplace]
    [-son -cont] -> [+voi] / [+nas] _
    n -> 0 / _ C[+cont]
a copied syllable:
  roots: CVC CVCV CVCVC
  affixes: ∅- ʔə- ma-
  rules: |
    ʔ -> C1 / _ ə C1
    ə -> V1 / _ C V1
three harmonies and a hardened suffix:
  roots: CaC CoC CeC CøC CiC CuC CaCa CeCe CoCo CaCuR CiCeT
  affixes: -∅ -lar -im -da
  rules: |
    V -> 0 / V _
    V[+hi] -> [αback βround] / V[αback βround] C* _
    a -> e / V[-back] C* _
    l -> n / [+nas] _
    [-son] -> [-voi] / [-voi] _
syncope that feeds assimilation:
  roots: CVDiT CVTiD CVniT CVDaT CVT CVRT CVCiR CVDT
  affixes: -∅ -u -lar
  rules: |
    i -> 0 / V C _ C V
    [-son] -> [αvoi] / _ [-son αvoi]
    [+nas] -> [αplace] / _ C[αplace]
    C -> 0 / C _ {C, #}
rounding between vowels of one height:
  roots: CoC CuC CaC CiC CeC CoCoC CuCuC
  affixes: -in -al -ka -it
  rules: |
    V[αhi] -> [+round +back -lo] / V[+round αhi] C* _
full vowels only under stress:
  roots: CVCVC
  affixes: -∅ -a -ile
  rules: |
    V -> [+hitone] / _ C* V C* #
    V[-hitone] -> ə
epenthesis between like coronals:
  roots: CVt CVd CVs CVz CVʃ CVp CVɡ CVm CVv CVr CVk CVb
  affixes: -∅ -d -z -in
  rules: |
    0 -> e / [-son +cor αcont] _ [-son +cor αcont]
    [-son] -> [-voi] / [-voi] _
an infix before the first vowel:
  roots: CVCV CVCVC CVCVD VCVC TrVCVC
  affixes: ∅- ∅- -an
  cyclic: |
    0 -> u m / + C* _ V, after B
  rules: |
    [-son] -> [-voi] / _ #
two infixes and a nasal prefix:
  roots: TVCVC DVCV RVCVC sVCVC
  affixes: ∅- ∅- maŋ- ∅-
  cyclic: |
    0 -> i n / + C* _ V, after B
    0 -> a l / + C* _ V, after D
  rules: |
    ŋ -> [αplace] / _ C[αplace]
an infix after the first vowel:
  roots: CVCV CVCCV CVCVC
  affixes: -∅ ∅- -ni
  cyclic: |
    0 -> k a / + C* V _, after B
  rules: |
    [+nas] -> [αplace] / _ C[αplace]
an infix before the last consonant:
  roots: CVCVC CVC CVCVD
  affixes: -∅ -∅ -i
  cyclic: |
    0 -> h / V _ C* +, before B
  rules: |
    [-son] -> [-voi] / _ #
a copied consonant and vowel:
  roots: CVCV CVCVC TVRV
  affixes: ∅- ∅- na-
  cyclic: |
    0 -> C1 V2 / + _ C1 V2, after B
  rules: |
    [-son -cont] -> [+voi] / V _ V
a copy after a prefix:
  roots: CVCVC CVCV CVCVD
  affixes: -∅ maɡ- -in
  cyclic: |
    0 -> C1 V2 / + _ C1 V2, after B
  rules: |
    [-son] -> [-voi] / _ #
a copied closed syllable:
  roots: CVCVC CVRV CVnVC
  affixes: ∅- ∅- -en
  cyclic: |
    0 -> C1 V2 C3 / + _ C1 V2 C3, after B
  rules: |
    n -> [αplace] / _ C[αplace]
a copied consonant with a fixed vowel:
  roots: CVC AVC CVCV AVR
  affixes: -oː ∅--a -men
  cyclic: |
    0 -> C1 e / + _ C1, after B
  sounds: {A: pʰ tʰ kʰ}
  rules: |
    [-son] -> [-sg] / _ V [+sg]
a copied last syllable:
  roots: CVCV CVCVCV
  affixes: -∅ -∅ -na
  cyclic: |
    0 -> C1 V2 / C1 V2 _ +, before B
  rules: |
    V -> [+stress] / _ C* V C* #
lengthening for a lost nasal:
  roots: CVn CVCVn CVT CVr CVCV CVl
  affixes: -es -si -ta -∅
  rules: |
    V -> [+long] / _ n s
    n -> 0 / _ s
lengthening for a lost coda:
  roots: CVh CVCVh CVT CVR CVCVs
  affixes: -∅ -a -ler -im
  rules: |
    V -> [+long] / _ h {C, #}
    h -> 0 / _ {C, #}
vowels that coalesce:
  roots: CVCa CVCi CVC CVCa CVCu
  affixes: -∅ -ina -uta -ka
  rules: |
    i -> e / a _
    u -> o / a _
    a -> 0 / _ V
    V1 -> 0 / _ V1
a prefix vowel that merges:
  roots: iCVC uCVC aCVC CVCV eCVC CVC
  affixes: ∅- wa- mu- ki-
  rules: |
    V[+hi] -> [-hi] / a _
    V[+hi] -> [-syl] / _ V
    V -> [+long] / V _
    a -> 0 / _ V
liquids that dissimilate:
  roots: CVl CVr CVN CVCVl CVT lVN CVCVr
  affixes: -a -alis -um
  sounds: {N: m n}
  rules: |
    l -> r / l V _
a prefix that voices before a voiceless root:
  roots: TVCV DVCV RVCV sVCV VCV
  affixes: ∅- ka- tu- ma-
  rules: |
    [-son] -> [+voi] / # _ V [-voi]
aspirates that dissimilate:
  roots: AVA TVA AVT DVA CVR AVA
  affixes: -os -si -a
  sounds: {A: pʰ tʰ kʰ}
  rules: |
    [-son] -> [-sg] / _ C
    [-son] -> [-sg] / _ V [+sg]
tongue root harmony on both sides:
  roots: CEC CIC CECEC CICIC CECIC CJC CJCJC CKC
  affixes: ɔ--ɪ mʊ--ɛ ɔ--ɛlɪ
  sounds: {E: e o, I: i u, J: ɛ ɔ, K: ɪ ʊ}
  rules: |
    V -> [+tense] / V[+tense] C* _, left to right
    V -> [+tense] / _ C* V[+tense], right to left
harmony past neutral vowels:
  roots: CBC CFC CBCiC CFCeC CBCeC CFCF CBCB
  affixes: -∅ -ssa -ko -lta
  rules: |
    V[+back] -> [-back] / {æ, ø, y} C* (V[-back] C*) _
suffixes that lower and raise:
  roots: CeC CoC CiC CuC CaC CVCeC CVCiC
  affixes: ku--a ku--ila ku--ika ku--ula
  rules: |
    i -> e / V[-hi -lo] C* _
    u -> o / o C* _
umlaut with its trigger lost:
  roots: CBC CBCC CeC CiC CBRT
  affixes: -∅ -i -a -ir
  sounds: {B: o u}
  rules: |
    V -> [-back] / _ C* i
    i -> 0 / _ #
nasal spreading:
  roots: NVCV CVN CVCVN CVT CVCV
  affixes: -∅ -a -ti
  sounds: {N: m n}
  rules: |
    V -> [+nas] / _ [+nas] {C, #}
    [+nas] -> 0 / V _ {C, #}
sibilants that agree:
  roots: sVC ʃVC CVs CVʃ CVR TVT
  affixes: -a -is -asi
  sounds: {C: p t k m n l}
  rules: |
    s -> ʃ / ʃ V _
a nasal that fuses:
  roots: TVCVC DVCVC VCVC RVCVC TVCV
  affixes: ∅- paŋ- i- -an
  rules: |
    ŋ -> [αplace] / _ C[αplace]
    [-voi] -> 0 / [+nas] + _
    C1 -> 0 / _ C1
a nasal prefix that hardens:
  roots: βVCV lVCV ɣVCV TVCV VCV NVCV sVCV
  affixes: o- n- ka-
  sounds: {N: m n, C: p t k s m n l β ɣ}
  rules: |
    [+nas] -> 0 / _ [-voi +cont]
    C[+voi] -> [-cont -son -lat] / [+nas] _
    [+nas] -> [αplace] / _ C[αplace]
    C1 -> 0 / _ C1
velars before front vowels:
  roots: CVk CVɡ CVx CVT CVR CVCVk CVD
  affixes: -∅ -e -u -ik -a
  rules: |
    k -> t͡ʃ / _ V[-back]
    ɡ -> ʒ / _ V[-back]
    x -> ʃ / _ V[-back]
    [-son] -> [-voi] / _ #
secondary palatalisation:
  roots: CVt CVtʲ CVn CVnʲ CVl CVs CVsʲ CVp CoT CVd
  affixes: -∅ -am -i -ov
  rules: |
    C -> Cʲ / _ i
    o -> e / Cʲ + _
a vowel that rises in a closed syllable:
  roots: CoC CeC CiC CVCoC CaC CuC Cot
  affixes: -∅ -a -u -ka
  rules: |
    V[-lo -hi] -> i / _ C {C, #}
syncope then epenthesis:
  roots: CVCiC CVCaC CVCC CVC CVCuC
  affixes: -∅ -ak -na -u
  rules: |
    V[+hi] -> 0 / V C _ C V
    0 -> e / C _ C {C, #}
syncope and shortening in a chain:
  roots: CLCiC CVCiC CLCaC CLC CVC
  affixes: -∅ -u -it -na
  rules: |
    i -> 0 / V C _ C V
    V -> [-long] / _ C C
    V -> [+stress] / # C* _
epenthesis bleeds assimilation:
  roots: CVt CVd CVT CVD CVR CVs CVCV
  affixes: -a -ta -da -∅
  rules: |
    0 -> i / [-son +cor -cont] _ [-son +cor -cont]
    [-son] -> [αvoi] / _ [-son αvoi]
flapping hides length:
  roots: CVt CVd CVT CVD CVR CVCVt CVz
  affixes: -∅ -er -s
  rules: |
    V -> [+long] / _ [-son +voi]
    {t, d} -> ɾ / V _ V
    [-son] -> [αvoi] / [-son αvoi] _
a chain of lenition:
  roots: CVT CVD CVR CVCVT CVCVD CVs
  affixes: -∅ -a -ku -es
  rules: |
    [-son +voi] -> [+cont] / V _ + V
    [-son -cont] -> [+voi] / V _ + V
a chain of raising:
  roots: CaC CeC CiC CoC CuC CVCaC
  affixes: -a -u -os
  rules: |
    V[-lo] -> [+hi] / _ C* u #
    a -> e / _ C* u #
gemination and its loss:
  roots: CVG CVC CVCVG CVR CVCV
  affixes: -∅ -a -ta -en
  sounds: {G: tt kk ll nn ss mm}
  rules: |
    C1 -> 0 / C1 _ {C, #}
    t -> C1 / C1[+son] _
an article that assimilates:
  roots: tVCV sVCV nVCV dVCV rVCV kVCV bVCV mVCV VCV
  affixes: ∅- al- bi-
  rules: |
    l -> C1 / _ + C1[+cor]
stress that reduces in two degrees:
  roots: CoC CaC CeC CoCoC CaCoC CeCaC CiCuC
  affixes: -∅ -a -ami
  rules: |
    V -> [+stress] / _ C* #
    o -> a / _ C* V
    e -> i / _ C* V
initial stress and loss of the second vowel:
  roots: CVCVC CVCV CVCVC
  affixes: -∅ -ta -ina ma-
  rules: |
    V -> [+stress] / # C* _
    V -> 0 / V[+stress] C _ C V
lexical stress that wins:
  roots: CHC CVC CHCVC CVCHC CVCVC
  affixes: -á -u -ámi -∅
  rules: |
    V -> [-stress] / V[+stress] C* (V C*) _
a high tone deleted after another:
  roots: CHC CVC CHCVC CVCVC
  affixes: ku--a bá--a tu--íle bá--ana
  rules: |
    V -> [-hitone] / V[+hitone] C* _
tone that spreads to the end:
  roots: CHC CVC CHCVC CVCHC CVCVC
  affixes: ku--a ku--ila ku--anila
  rules: |
    V -> [+hitone] / V[+hitone] C* _ C* V, left to right
tone that shifts from a prefix too:
  roots: CHC CVC CHCVC CVCVC
  affixes: oku--a okú--a oku--ana okumú--ila
  rules: |
    V -> [αhitone] / V[αhitone] C* _
tone that leaves the last vowel:
  roots: CVCH CHCV CVCV CVCVCH
  affixes: -∅ -ni -kalo
  rules: |
    V -> [+hitone] / _ C* V[+hitone] #
    V -> [-hitone] / _ #
a consonant and vowel that swap:
  roots: CVCVC CVCV CVCi CVCu
  affixes: -∅ -na -e
  rules: |
    C1 V2[+hi] -> V2 C1 / _ #
a glottal that swaps:
  roots: CVʔ CVh CVT CVR CVCVʔ CVCV
  affixes: -∅ -pa -ne -u
  sounds: {C: p t k s m n l}
  rules: |
    C1[-cons] C2 -> C2 C1
one column of nasal prefixes:
  roots: TVCV DVCV VCV sVCVC TVCVC
  affixes: in-
  rules: |
    n -> [αplace] / _ C[αplace]
one column of harmonic suffixes:
  roots: CBC CFC CBCBC CFCFC CBCB
  affixes: -lar
  sounds: {F: e i ø y}
  rules: |
    a -> e / V[-back] C* _
one column with a lost vowel:
  roots: CVC CVCV CVCVC CVCi CVCo
  affixes: -um
  rules: |
    V -> 0 / V + _
one column of allophones:
  roots: CVCV CVtiC siCV CVCVC CVsi
  affixes: -∅
  rules: |
    t -> t͡ʃ / _ i
    s -> ʃ / _ i
long vowels written twice:
  roots: CVC CWC CVCW CVCV CVCWC
  affixes: -∅ -ta -ini -k
  sounds: {W: aa ii uu ee oo}
  rules: |
    V -> 0 / V V _
    V1 -> 0 / V1 _ C {C, #}
a sparse grid:
  roots: CVT CVD CVR CVCVD CVCi CVCa
  affixes: -∅ -a -ni -ta -om
  blanks: 0.4
  rules: |
    V -> 0 / _ + V
    [-son] -> [-voi] / _ {[-voi], #}
    [-son -cont] -> [+nas +voi] / _ [+nas]
a sparse grid with harmony:
  roots: CBC CFC CBCB CFCF CBD CFD
  affixes: -∅ -um -da -lar -u
  blanks: 0.3
  sounds: {F: ø y æ}
  rules: |
    0 -> j / V + _ V
    V -> [αback] / V[αback] C* _, left to right
    [-son] -> [-voi] / _ #
lost finals and lost vowels:
  roots: CVCVC CVCV CVCe CVCVC CVCi
  affixes: -∅ -ia -aŋa -si
  rules: |
    V -> 0 / V[-back] + _ V
    C -> 0 / _ #
a stem vowel lost before suffixes:
  roots: CVCa CVCo CVC CVCe CVCVC
  affixes: -∅ -it -u -mi
  rules: |
    V -> 0 / _ + V
    V[-lo] -> [+hi] / _ #
codas that neutralise:
  roots: CVA CVT CVs CVt͡ʃ CVR CVCVA CVD
  affixes: -∅ -e -to -man
  sounds: {A: pʰ tʰ kʰ}
  rules: |
    [-son] -> [-sg -voi] / _ {C, #}
    [-son +cor] -> t / _ {C, #}
    [-son] -> [+nas +voi] / _ [+nas]
a lateral that vocalises:
  roots: CVl CVCl CVCVl CVCr CVT CVCn CVR
  affixes: -∅ -a -i
  rules: |
    0 -> a / C _ C #
    l -> w / _ #
glides lost before their vowels:
  roots: CVw CVj CVT CVR CVCVw CVD
  affixes: -a -i -u -ta
  rules: |
    w -> 0 / _ V[+round]
    j -> 0 / _ i
    [-son] -> [-voi] / _ [-voi]
a suffix that copies the vowel:
  roots: CVC CVCV CVCVC CVR
  affixes: -∅ -n -ta -k
  rules: |
    0 -> V1 / V1 C _ C #
a glide that agrees:
  roots: CVCi CVCu CVCe CVCo CVC CVCa
  affixes: -∅ -an -ta -e
  rules: |
    0 -> j / V[-back] _ V
    0 -> w / V[+round] _ V
    a -> 0 / _ V
final vowels lost and obstruents devoiced:
  roots: CVDe CVTe CVD CVRe CVCa CVT
  affixes: -∅ -n -ka
  rules: |
    [-son] -> [-voi] / _ #
    e -> 0 / _ #
    0 -> i / C _ C #
suffixes that assimilate to the stem:
  roots: CVn CVm CVl CVT CVD CVCV CVz CVr
  affixes: -∅ -lar -nu -da
  rules: |
    l -> d / C[-cont] _
    n -> d / [-son] _
    [-son] -> [-voi] / [-voi] _
clusters at the start:
  roots: sTVC TRVC CVC TVCV sTVCV VCV
  affixes: ∅- la- -im
  rules: |
    0 -> e / # _ s C
    V -> 0 / _ V
stops that weaken and devoice:
  roots: CVD CVT CVrD CVz CVs CVR CVD CVlD
  affixes: -∅ -a
  rules: |
    {b, d, ɡ} -> {β, ð, ɣ} / [+cont] _ V
    [-son] -> [-voi] / _ #
