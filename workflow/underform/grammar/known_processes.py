"""The processes that recur in the world's languages. The list is the project's own."""

# An inserted ə stands for any vowel. After a semicolon comes another form of the same process.
COMMONEST = """
final devoicing: [−son] → [−voi] / _ #
coda devoicing: [−son] → [−voi] / _ {C, #}; [−son] → [−voi] / _ .
voicing assimilation: [−son] → [αvoi] / _ [−son αvoi]; [−son] → [αvoi] / [αvoi] _
devoicing: [−son] → [−voi] / _ [−voi]; [−son] → [−voi] / [−voi] _
voicing: [−son] → [+voi] / V _ V; [−son] → [+voi] / [+nas] _; [−son] → [+voi] / _ [−son +voi]
spirantisation: [−son] → [+cont] / V _ V
place assimilation: [+nas] → [αplace] / _ C[αplace]
degemination: C1 → ∅ / _ C1; C1 → ∅ / C1 _; C1 → ∅ / C1 _ {C, #}; C1 → ∅ / C1 _ #
final deletion: C → ∅ / _ #
cluster reduction: C → ∅ / C _ #; C → ∅ / C _ C; C → ∅ / # _ C
elision: V → ∅ / _ V; V → ∅ / V _
apocope: V → ∅ / _ #
syncope: V → ∅ / V C _ C V
epenthesis: ∅ → ə / C _ C #; ∅ → ə / C _ C {C, #}; ∅ → ə / C C _ C; ∅ → ə / # C _ C
gliding: V[+hi] → [−syl] / _ V
shortening: V → [−long] / _ C C; V → [−long] / _ C {C, #}
stress: V → [+stress] / _ C* #; V → [+stress] / _ C* V C* #; V → [+stress] / # C* _
vowel reduction: V[−stress] → ə
tone spread: V → [+hitone] / V[+hitone] C* _
"""
COMMON = """
voicing: [−son] → [+voi] / [+son] _ V; [−son] → [+voi] / [+voi] _
deaspiration: [−son] → [−sg] / _ {C, #}; [−son] → [−sg] / _ V [+sg]
aspiration: [−son] → [+sg] / _ [+sg]; [−son] → [+sg] / # _; [−son] → [+sg] / [+nas] _
coda neutralisation: [−son] → [−cont] / _ {C, #}; [−son +cor] → t / _ {C, #}
coda neutralisation: [+nas] → n / _ {C, #}; [+nas] → ŋ / _ {C, #}; C → [−long] / _ {C, #}
debuccalisation: [−son] → ʔ / _ {C, #}; [−son] → h / _ {C, #}
spirantisation: [−son] → [+cont] / V _; [−son +voi] → [+cont] / [+cont] _ V
hardening: C → [−cont] / C _; C → d / [+nas] _; C → b / [+nas] _
lenition: [−son] → w / V _ V; [−son] → j / V _ V
rhotacism: [+cor −nas] → r / V _ V
flapping: [+cor] → ɾ / V _ V
assibilation: [−son +cor] → [+cont] / _ V[+hi]; [−son +cor] → [+delrel] / _ V[+hi]
place assimilation: [+cor] → [αplace] / _ C[αplace]; [+nas] → [αplace] / C[αplace] _
nasalisation: C → [+nas] / _ [+nas]; C → [+nas] / [+nas] _
nasalisation: V → [+nas] / _ [+nas]; V → [+nas] / [+nas] _
total assimilation: C → C1 / _ C1; C → C1 / C1 _; V → V1 / _ V1; V → V1 / V1 _
vocalisation: l → w / _ {C, #}; l → o / _ {C, #}; [−cons] → [+syl] / C _ {C, #}
coda deletion: C → ∅ / _ {C, #}
cluster reduction: C → ∅ / _ C; C → ∅ / C _; C → ∅ / _ C #; C → ∅ / _ C C
cluster reduction: C → ∅ / C _ {C, #}
intervocalic deletion: C → ∅ / V _ V
postnasal deletion: [−voi] → ∅ / [+nas] _; [−voi −cont] → ∅ / [+nas] _
nasal deletion: [+nas] → ∅ / _ C[+son]; [+nas] → ∅ / _ [−son +cont]; [+nas] → ∅ / _ [−voi]
glide deletion: j → ∅ / _ V[−back]; w → ∅ / _ V[+round]
elision: V1 → ∅ / _ V1; V → ∅ / V + _; V → ∅ / _ + V
apocope: V → ∅ / V C* V C* _ #
epenthesis: ∅ → ə / C _ C; ∅ → ə / C _ #; ∅ → ə / # _ C C
epenthesis: ∅ → ə / C1 _ C1; ∅ → ə / [+cor +strid] _ [+cor +strid]
epenthesis: ∅ → ə / [−son +cor αcont] _ [−son +cor αcont]
epenthesis: ∅ → V1 / V1 C _ C; ∅ → V1 / V1 C* _ C #; ∅ → V1 / V1 C _ C {C, #}; ∅ → V1 / C _ C V1
glide insertion: ∅ → j / V _ V; ∅ → w / V _ V; ∅ → j / V[−back] _ V; ∅ → w / V[+round] _ V
epenthesis: ∅ → t / V + _ V; ∅ → n / V + _ V
glottal insertion: ∅ → ʔ / V _ V; ∅ → ʔ / # _ V
gliding: V → [−syl] / _ V; V[+hi] → [−syl] / V _
shortening: V → [−long] / _ #; V → [−long] / _ V; V → [−long] / _ C #
lengthening: V → [+long] / _ C V; V → [+long] / _ #; V → [+long] / _ [+voi]
lengthening: V → [+long] / C [−cons] _; V → [+long] / _ [+nas] C; V → [+long] / V _
coalescence: V → [−hi] / V[+lo] _
final raising: V → [+hi] / _ #
final lowering: V → [−hi] / _ #
raising: V → [+hi] / _ [+nas]; V → [+hi] / _ V; V → [+hi] / _ [+voi]; V[−stress] → [+hi]
lowering: V → [−hi] / _ r; V[+long] → [−hi]
laxing: V → [−tense] / _ C {C, #}
vowel reduction: V[−stress] → a; V[−stress] → i
stress: V → [+stress] / _ C* V C* V C* #; V → [+stress] / # C* V C* _; V → [+stress] / _ C C #
stress: V → [+stress] / _ C* V[−stress] C* #; V → [+stress] / _ C* V[−stress] C* V C* #
stress: V[+long] → [+stress] / _ C* V C* #; V → [+stress] / _ C C C* V C* #
destressing: V → [−stress] / V[+stress] C* _; V → [−stress] / _ C* V[+stress]
destressing: V → [−stress] / V[+stress] X* _; V → [−stress] / _ X* V[+stress]
tone spread: V → [+hitone] / _ C* V[+hitone]
tone shift: V → [αhitone] / V[αhitone] C* _
final lowering: V → [−hitone] / _ #
vowel copy: V → V1 / V1 C* _; V → V1 / _ C* V1
harmony: V → [αback βround] / V[αback βround] C* _
dissimilation: l → r / l V _; r → l / r V _; [−son] → [+voi] / _ V [−voi]
metathesis: C1 C2 → C2 C1; C1 V2 → V2 C1 / _ #
"""
COMMON += "".join(
    f"harmony: V → [{value}] / V[{value}] C* _; V → [{value}] / _ C* V[{value}]\n"
    for value in (sign + name for name in ("back", "round", "hi", "tense") for sign in "α+−")
)
COMMON += "".join(
    f"palatalisation: C → {output} / _ i; C → {output} / _ [−cons −back]\n"
    for output in ("t͡ʃ", "d͡ʒ", "t͡s", "ʃ", "[−ant]", "[−back]", "[+delrel]", "[+palatalised]")
)
