"""Small grammars, drawn at random from all that the notation can say, and queries for them."""

import random

VOWELS, CONSONANTS = ["a", "e", "i", "u", "aː"], ["t", "d", "k", "n", "s", "t͡ʃ"]
PREFIXES, SUFFIXES = ["NEG", "N"], ["pl", "p", "GEN;SG", "vn:inf"]
CLASSES = ["V", "C", "X", "V", "C", "[+voi]", "[−son]", "V[+hi]", "{t, d}", "{a, i, n}", "not a"]
#: Cases whose parts depend on each other.
IDIOMS = [
    "C1 V2 → V2 C1",
    "C1 C2 → C2 C1 / V _",
    "∅ → V1 / V1 C _ C",
    "∅ → V1 / V1 C* _ #",
    "∅ → C1 V2 / # _ C1 V2",
    "V1 → ∅ / V1 _",
    "C → C1 / _ C1",
    "V V → e",
    "C C → t",
    "[−son] → [αvoi] / _ C[αvoi]",
    "[−son] → [−αvoi] / C[αvoi] V* _",
    "n → [αplace] / _ C[αplace]",
    "V → [αback] / V[αback] C* _",
    "V → [αhi] / _ (C) V[αhi]",
    "V → [αback] / V[αback] X* _",
    "V → [αround] / [αround] _, on the tier V",
    "A → [αback] / [αback] _, on the tier V",
    "C → [+ʲ] / _ i",
    "{t, k} → {d, ɡ} / V _ V",
    "V → [+long] / _ . σ #",
    "∅ → ˈ / _ σ σ #",
    "V → i / # (σ σ)* C* _",
    "C[αvoi] → ∅ / _ C[αvoi]",
]


def random_grammar(seed):
    """A grammar's text."""
    return _Drawing(random.Random(seed)).grammar()


def random_queries(grammar, seed, most=4, count=150):
    """Known roots with up to `most` tags on each side, in any order."""
    rng = random.Random(seed)

    def tags(side):
        possible = [tag for tag, affix in grammar.affixes.items() if affix.on(side)]
        return rng.choices(possible, k=rng.randint(0, most)) if possible else []

    analyses = ("-".join([*tags("left"), "Stem", *tags("right")]) for _ in range(count))
    listed = [(root, analysis) for root, words in grammar.listed.items() for analysis in words]
    return [(rng.choice(list(grammar.roots)), analysis) for analysis in analyses] + listed


class _Drawing:
    def __init__(self, rng):
        self.rng, self.pick = rng, rng.choice
        self.marks = ["ˈ", ".", "˥"] if self.chance(0.25) else []

    def chance(self, probability):
        return self.rng.random() < probability

    def some(self, draw, least, most):
        return [draw() for _ in range(self.rng.randint(least, most))]

    def grammar(self):
        cyclic = [self.rule(f"c{n}", True) for n in range(self.pick([0, 0, 1, 1, 2]))]
        rules = [self.rule(f"w{n}", False) for n in range(self.rng.randint(0, 2))]
        names = [lines[0].partition(":")[0] for lines in [*cyclic, *rules]]
        sections = {
            "archiphonemes": ["A = {a, e}", "D = {t, d}"],
            "affixes": [line for tag in [*PREFIXES, *SUFFIXES] for line in self.affix(tag)],
            "cyclic rules": [line for lines in cyclic for line in lines],
            "rules": [line for lines in [*rules, self.filling()] for line in lines],
            "roots": [self.root(f"r{n}", names) for n in range(8)],
            "listed words": [f"r0 Stem-pl {self.form(1)}-{self.form(1)}"] * self.chance(0.3),
        }
        return "\n".join(
            "\n  ".join([heading, *lines]) + "\n" for heading, lines in sections.items() if lines
        )

    def form(self, least, most=3, further=()):
        sounds = [*VOWELS, *CONSONANTS, *self.marks, *further]
        return "".join(self.some(lambda: self.pick(sounds), least, most))

    def root(self, name, rules):
        properties = [f"marked {self.pick(['m', 'n', '{m, n}'])}"] * self.chance(0.4)
        properties += [f"resists {self.pick(rules)}"] if rules and self.chance(0.2) else []
        return f"{name} /{self.form(1, 5)}/ {', '.join(properties)}"

    def affix(self, tag):
        is_prefix = tag in PREFIXES
        for conditional in [True] * self.pick([0, 0, 0, 0, 1, 2]) + [False]:
            form = self.form(0, 3, "AD") + "⟨root⟩" * self.chance(0.02) or "∅"
            remarks = []
            if conditional:
                terms = " ".join(self.some(self.term, 1, 2))
                remarks = [f"/ _ {terms}" if is_prefix else f"/ {terms} _"] * self.chance(0.6)
                remarks += self.some(lambda: self.condition(True), not remarks, 1)
            yield f"{tag} {form + '-' if is_prefix else '-' + form} {', '.join(remarks)}"

    def rule(self, name, cyclic):
        manner = [self.pick(["at once"] * 3 + ["left to right", "right to left"])]
        if cyclic:
            manner += [self.pick(["with prefixes", "with suffixes"])] * self.chance(0.6)
            manner += ["in the adjacent morph"] * self.chance(0.3)
        cases = self.some(lambda: self.case(cyclic), 1, self.pick([1, 3]))
        return [f"{name}: {', '.join(manner)}", *(f"  {case}" for case in cases)]

    def filling(self):
        direction = self.pick(["repeatedly", "left to right", "right to left"])
        cases = ["D → [αvoi] / [αvoi] _", "A → [αback] / [αback] _, on the tier V"]
        cases += ["D → [αvoi] / _ [αvoi]", "D → t", "A → a"]
        kept = [case for case in cases if self.chance(0.8)] or cases
        return [f"filling: {direction}", *(f"  {case}" for case in kept)]

    def case(self, cyclic):
        conditions = self.some(lambda: self.condition(cyclic), 0, self.pick([0, 1, 2]))
        if self.chance(0.3):
            return ", ".join([self.pick(IDIOMS), *conditions])
        if self.chance(0.15):
            return ", ".join([self.copying(), *conditions])
        segment = self.pick([*VOWELS, *CONSONANTS])
        target = self.pick([*CLASSES[:-1], "a", "t", *self.marks[:1]])
        changes = [
            f"{target} → {output}" for output in (segment, "∅", "[+voi]", f"{segment} n", "⟨copy⟩")
        ]
        change = self.pick([*changes, f"{target} stays", *[f"∅ → {segment}"] * 2, "∅ → ⟨copy⟩"])
        left, right = (" ".join(self.some(self.term, 0, 2)) for _ in range(2))
        tier = [f"on the tier {self.pick('VC')}"] * self.chance(0.1)
        return ", ".join([f"{change} / {left} _ {right}", *conditions, *tier])

    def copying(self):
        """A case whose output depends on which sound of the environment is taken."""
        change, source = self.pick([("V → V1", "V1"), ("∅ → X1", "X1"), ("C → [αvoi]", "[αvoi]")])
        terms = [source, *self.some(self.term, 0, 2), self.pick(["C*", "X*", "(V)", "(C)", "+"])]
        self.rng.shuffle(terms)
        cut = self.rng.randint(0, len(terms))
        return f"{change} / {' '.join(terms[:cut])} _ {' '.join(terms[cut:])}"

    def term(self):
        sound, other = (self.pick([*CLASSES[:-1], *VOWELS, *self.marks[::2]]) for _ in range(2))
        simple = [sound] * 6 + ["+"] * 3 + ["#", "Stem+", "+Stem", ".", "σ", "not a"]
        return self.pick([*simple, f"({sound})", f"{sound}*", f"{{{sound} {other}, +}}", "{C, #}"])

    def condition(self, cyclic):
        tag, other = (self.pick([*PREFIXES, *SUFFIXES, "Stem", "#", "*"]) for _ in range(2))
        relation = self.pick(["before", "after", "root before", "root after"])
        negatable = [f"in {tag}", f"{relation} {tag}", f"{relation} {{{tag}-{other}, pl}}"]
        negatable.append(f"marked {self.pick('mn')}")
        possible = [*negatable, *(f"not {option}" for option in negatable)]
        possible.append(f"base of {self.pick(['1', '2 to 3', '2 or more'])} syllables")
        if cyclic:
            possible.append(
                f"{self.pick(['', 'second-'])}nearest vowel {self.pick(['[+hi]', '#'])}"
            )
        return self.pick(possible)
