"""Small random grammars that use the whole notation, and their words by brute force."""

import random
from collections import defaultdict
from itertools import product

from underform.grammar.derivation import derive
from underform.grammar.words import encode_queries

CONSONANTS, VOWELS = "ptkbdnms", "aiu"
TAGS = ["A", "B", "P", "Q"]
CLASSES = ["C", "V", "C", "V", "X", "[+nas]", "[-son]", "{t, k}", "a", "i", "t", "n"]
TERMS = [*CLASSES, "+", "+", "+", "+", "C*", "(C)", "{C, +}", "Stem+", "+Stem", "σ", "."]
CHANGES = [
    "∅ → i / {left} _ {right}",
    "∅ → t a / {left} _ {right}",
    "∅ → ⟨copy⟩ / {left} _ {right}",
    "∅ → V1 / {left} V1 C _ {right}",
    "∅ → C1 V2 / {left} _ + C1 V2",
    "{sound} → ∅ / {left} _ {right}",
    "{sound} → ∅ / {left} _ {right}",
    "{sound} → u / {left} _ {right}",
    "{sound} → n d / {left} _ {right}",
    "{sound} → ⟨copy⟩ / {left} _ {right}",
    "{sound} stays / {left} _ {right}",
    "V V → a / {left} _ {right}",
    "C1 V2 → V2 C1 / {left} _ {right}",
    "C1 → C1 C1 / {left} _ {right}",
    "{{p, t}} → {{b, d}} / {left} _ {right}",
    "[-son] → [-voi] / {left} _ {right}",
    "[-son] → [αvoi] / {left} _ [αvoi] {right}",
    "[+hi] → [αback αround] / {left} V[αback] C* _ {right}",
    "V → [+long] / {left} _ {right}",
]
CONDITIONS = ["in A", "not in {B, Stem}", "in Stem", "before B", "after P", "marked M"]
CONDITIONS += ["marked M", "not marked M", "on the tier V", "base of 2 or more syllables"]
EXPONENTS = ["", "", "", " / V _", " / C _", " marked M", " before B"]


def random_form(rng, longest):
    shape = rng.choice(["CVCVC", "VCVC", "CVVC", "CCVC"])[: rng.randint(1, longest)]
    return "".join(rng.choice(VOWELS if slot == "V" else CONSONANTS) for slot in shape)


def random_case(rng):
    left, right = (rng.choices(TERMS, k=rng.choice([0, 0, 1, 1, 2])) for _ in range(2))
    left, right = ["#"] * (rng.random() < 0.1) + left, right + ["#"] * (rng.random() < 0.1)
    change = rng.choice(CHANGES).format(
        sound=rng.choice(CLASSES), left=" ".join(left), right=" ".join(right)
    )
    return change + (f", {rng.choice(CONDITIONS)}" if rng.random() < 0.4 else "")


def random_rules(rng, name, options):
    for number in range(rng.randint(0, 3)):
        chosen = ", ".join(filter(None, map(rng.choice, options)))
        yield f"  {name}{number}: {chosen}"
        yield from (f"    {random_case(rng)}" for _ in range(rng.randint(1, 2)))


def random_exponents(rng):
    for tag in TAGS:
        for condition in dict.fromkeys([rng.choice(EXPONENTS), ""]):
            form = rng.choices([random_form(rng, 3), "∅", "⟨root⟩"], [16, 1, 1])[0]
            mirrored = condition.replace("V _", "_ V").replace("C _", "_ C")
            yield f"  {tag} -{form}{condition}" if tag in "AB" else f"  {tag} {form}-{mirrored}"


def random_grammar(seed):
    rng = random.Random(seed)
    direction = ["at once", "at once", "left to right", "right to left"]
    cyclic = [direction, ["", "with suffixes", "with prefixes"], ["", "in the adjacent morph"]]
    lines = ["roots"]
    lines += [f"  root{n} /{random_form(rng, 5)}/ {'marked M' * (n == 0)}" for n in range(3)]
    lines += ["affixes", *random_exponents(rng)]
    lines += ["cyclic rules", *random_rules(rng, "cyclic", cyclic)]
    lines += ["rules", *random_rules(rng, "rule", [direction])]
    return "\n".join(lines)


def words_of(grammar):
    """Each word with up to two affixes on a side and three in all, and its analyses."""
    prefixes, suffixes = (
        [tags for n in range(3) for tags in product(t, repeat=n)] for t in ("PQ", "AB")
    )
    shapes = [(*p, "Stem", *s) for p in prefixes for s in suffixes if len(p + s) <= 3]
    queries = list(product(grammar.roots, map("-".join, shapes)))
    surface = derive(grammar, encode_queries(*zip(*queries, strict=True)))
    words = defaultdict(set)
    for query, word in zip(queries, surface.strings.words(), strict=True):
        words[word].add(query)
    return {word: queries for word, queries in words.items() if 0 < len(word) < 16}
