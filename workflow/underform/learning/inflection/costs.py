"""Every tuned number of the learner, with its reason. All languages get the same.

Costs are in nats. docs/unimorph.md says on which languages they were chosen.
"""

from typing import NamedTuple

from underform.grammar.inflection import constraints

# --- How short the grammar is kept


class Prices(NamedTuple):
    #: What each morph earns. The more, the finer the cuts, and the more that cells share.
    morph_bonus: float
    #: A small weight costs up to this many times more for each unit, so that a few do the work.
    dearer: float
    #: What counts as a small weight.
    small: float
    #: A condition speaks for an option if so many words bear it out, or one in so many of its own.
    fewest: int


#: Each language is tried on both. The second cuts finer, and has about thrice the weights.
PRICES = Prices(1.3, 12, 0.7, 3), Prices(1.9, 1, 0.2, 1)
#: A longer grammar must get over this share more of the held-out words right. Less is chance.
WORTH_MORE_WEIGHTS = 0.02
#: With fewer words than this, too few can be held out to tell, and the prices are these.
MANY_WORDS, USUAL_PRICES = 400, Prices(1.6, 1, 0.2, 1)

# --- How much is looked at

#: Weights are fitted to this many words at most, spread over the lexemes. More add little.
SAMPLE = 5000
#: Words are kept out of a grammar, a fifth at a time, until so many have been tried on it.
HELD_OUT, FOLDS, FEWEST_TO_HOLD_OUT = 200, 5, 30
#: Those grammars are learned from this many words at most, which bounds the time.
TRIAL_WORDS = 1250
#: With too few to hold out, the ceiling and the power are those usual after 100 words.
UNTESTED = 0.9, 1.2
#: What is left of an answer's chance for each feature that was never heard, and so is silent.
UNHEARD_FEATURE = 0.3
#: A lemma's only form is taken for suppletion or a mistake if it shares less than this of it.
STRAY_SHARE = 0.4
#: A word with an affix or a change that no other has is listed too, if its cell is so well known.
#: In a lexeme heard this often, the oddity may be a stem that its other cells need.
WELL_KNOWN_CELL, WELL_KNOWN_LEXEME = 6, 4

# --- Lining a form up with its lemma: what each pair of letters earns

SAME_LETTER, SAME_BUT_ACCENT = 2.0, 1.2
#: Vowels change within stems more often than consonants do, and the two seldom swap.
OTHER_VOWEL, OTHER_CONSONANT, OTHER_TYPE = -0.6, -1.3, -2.5
GAP, LONGER_GAP = -1.3, -0.5

# --- Where the stem stops, and where the morphs part

#: At each end, so many letters that a form shares with its lemma may belong to affixes after all.
RECONSIDERED, SHORTEST_STEM = 3, 2
LONGEST_MORPH = 12
#: For what no other word shows: a fixed part, and a part for each letter.
NEW_LOSS, NEW_LOSS_LETTER = 2.0, 1.0
NEW_CHANGE, NEW_CHANGE_LETTER = 3.0, 2.0
#: A new morph's cost is divided by the lemmas that have it in one cell, raised to this power.
SHARING = 0.5
#: A slot holds what it never held as often as if so many more cells did.
NEW_TO_SLOT = 3
#: So many slots are offered, and more for each letter that the longer affixes add up to.
FEWEST_SLOTS, SLOTS_PER_LETTER, MOST_SLOTS = 4, 0.45, 12
#: In each round the morphs are estimated this often, and keep this share of the last estimate.
ITERATIONS, INERTIA = 14, 0.4
#: What is added near the stem's end is an affix far more often than a change.
ADDED_LETTER = 3.0
#: A new vowel at the stem's end is mostly an affix. A new consonant is mostly the old one, changed.
FINAL_VOWEL, FINAL_CONSONANT = 1.0, -0.5
#: Where the rest is equal, the stem keeps a letter that the form has.
LOST_LETTER = 0.1
#: More so at the front, or an infix would be a prefix for each first letter.
FRONT_LETTER = 2.5
#: Stems' ends are chosen this often. The first round counts all that could be chosen.
ROUNDS = 3
#: Where morphs are parted, one means the features that this share of its words have.
USUAL_SHARE = 0.75
#: A piece of so few letters joins the neighbour that it has in so many cells or words, and in
#: this share of its uses.
GLUED_LETTERS, GLUED_CELLS, GLUED_WORDS, GLUED_SHARE = 2, 3, 8, 0.95

# --- Classes, archiphonemes, particles and copies

#: An ending names a class if it is lost, whole, in this share of its words, and by two lemmas.
CLASS_SHARE, CLASS_LEMMAS, LONGEST_CLASS_ENDING = 0.25, 2, 6
#: One that only adds consonants to a shorter class's ending needs this share.
SUBCLASS_SHARE = 0.6
#: An affix expresses the features that this share of its words have.
MEANING_SHARE = 0.9
#: Vowels harmonise if they keep to their sets by this much, from 0 for chance to 1. A vowel that
#: leans to neither by this much is neutral. Each counts as seen so many more times, at random.
HARMONY_STRENGTH, NEUTRAL, RARE_VOWEL = 0.3, 0.3, 8
#: Two vowels that obey harmony need be only this much alike to be one archiphoneme, if they are
#: at least this share as alike as either is to its likest.
COUNTERPART_LIKENESS, SECOND_COUNTERPART = 0.3, 0.4
#: How much alike, in frames shared, two letters must be used. Consonants agree by chance more.
VOWEL_LIKENESS, CONSONANT_LIKENESS = 0.9, 1.8
#: The stem must tell them apart but for this share of the rarer, and save so much a context.
HARMONY_ERRORS, HARMONY_GAIN = 0.25, 0.7
#: Each of two letters needs so many stems to show this. Two stems end alike too easily by chance.
HARMONY_STEMS = 3
#: Consonants that alternate each start the suffixes of this many words, times the square root of
#: all the words. Rarer ones are the ends of stems.
CONSONANT_WORDS = 0.3
NEUTRAL_VOWELS = 2
#: A rule fills an archiphoneme if it has at most this share of the exceptions that the Tolerance
#: Principle allows. With more, weights tell them better than a rule and its exceptions do.
RULE_TOLERANCE = 0.5
#: One particle that moves may be a mistake in the data.
MOVED_PARTICLES = 2
#: A copy is heard in so many shapes, in this share of some feature's words, and this many times
#: as often as another lemma's copy would be.
COPY_SHAPES, COPY_SHARE, COPY_OVER_CHANCE = 4, 0.3, 3
#: A shorter copy is part of a longer one, which wins if it has this share of the hits.
LONGER_COPY = 0.7


# --- Weights

#: What a weight costs for each unit, and for each unit squared. The first keeps the grammar short.
SPARSITY, SHRINKAGE = 0.1, 0.03
#: The descent has settled by the last step.
STEPS, RATE, MOMENTUM, MEMORY, DAMPING = 80, 0.55, 0.8, 0.9, 0.5
#: After these steps, the weights that are 0 and look like staying so are given up.
PRUNING = (8, 15, 25, 40, 60)
#: A weight under this changes too few words to earn its line.
LEAST_WEIGHT = 0.1
#: A condition speaks for no option that has less than this share of its cases. It saves memory.
LEAST_SHARE = 0.02
#: Conditions that hold at the same few decisions, under this many, may differ on the next word.
SAME_BY_CHANCE = 10
#: The most that is given beforehand against an affix in a word that lacks one of its features.
MOST_LACKING = 5.0
#: The odds that an affix needs a feature, before its cells are looked at.
NEEDED = 0.3
#: What is given beforehand to a change, in a lexeme that was heard with it.
HEARD_CHANGE = 3.0

#: Those of the constraints on finished words, fitted to the rivals for unseen words.
CONSTRAINTS = {
    constraints.PAIR: -0.4,
    constraints.TRIPLE: -0.4,
    constraints.NEW_AFFIXES: -0.9,
    constraints.NEW: -0.4,
    constraints.HOMOPHONY: -1.3,
}
#: The choices have seen much of what junctures and syncretism say, so these count for a share.
JUNCTURE, SYNCRETISM = 0.5, 0.27
#: A juncture with less weight than this is as chance would have it.
LEAST_JUNCTURE = 0.3
#: Syncretism is judged from so many cells of a part of speech, and so many of their pairs.
MOST_CELLS, CELL_PAIRS = 400, 3000
SYNCRETISM_CONDITIONS = {"differs": 0.3}

# The conditions that are tried, by the kinds of fact that they join, and how free a weight is to
# grow on each. `|` is "or". `near` is all of a word's features but one.
_FEATURES = {"feature": 1.5, "feature feature": 0.8, "near": 0.6, "cell": 1.0}
_END = "ending|root-end|end-shape|last-vowel|harmony|syllables"
_START = "beginning|start-shape|first-vowel|syllables"


def _affix(side: str, near: str, far: str) -> dict[str, float]:
    return _FEATURES | {
        f"{side}|{side}-letter|{side}-shape|with": 1.5,
        f"{side}es": 0.7,
        f"{side} feature|cell": 0.8,
        f"{side} with": 0.5,
        "class": 1.0,
        f"class {side}": 1.0,
        "class feature": 0.8,
        f"{near}|marked|lexeme": 0.5,
        f"{side}|{side}-shape {near}": 0.5,
        f"{side} lexeme|marked": 0.5,
        f"{near} feature": 0.3,
        f"{near}|class cell": 0.3,
        far: 0.2,
        "lexeme feature": 0.2,
    }


def _loss(side: str, near: str) -> dict[str, float]:
    return _FEATURES | {
        f"{side}|{side}es|{side}-letter|{side}-shape|{near}|class": 1.0,
        f"{side}|{side}-letter|{side}-shape {near}|class": 0.7,
        f"class|{side}|{near.partition('|')[0]} feature": 0.6,
        "class cell": 0.8,
        "lexeme|marked": 0.5,
        f"lexeme feature|{side}-shape": 0.2,
    }


_AROUND = "suffix|suffixes|class|lost|prefix|next-shape|accent-follows|next-vowel"
CONDITIONS = {
    "head": {"feature|first-word|last-word": 1.0, "lexeme": 0.5},
    "place": _FEATURES | {"head": 1.0},
    "particle": _FEATURES | {"particle": 1.0, "lexeme": 0.5},
    "suffix": _affix("suffix", _END, "beginning"),
    "prefix": _affix("prefix", _START, "ending") | {"class|with feature": 0.4},
    "ending": _loss("suffix", _END),
    "beginning": _loss("prefix", _START),
    "change": {
        "letter|place|start|template": 1.0,
        "letter place|stem-final|left|right|rest|changed|next|next-shape": 1.0,
        "letter left place|right|rest": 0.8,
        "type stem-final|left|right|changed": 1.0,
        "place left-type": 1.0,
        "type to-end changed": 1.0,
        f"letter|place {_AROUND}": 0.7,
        f"letter place|stem-final {_AROUND}": 0.6,
        "start prefix": 0.7,
        "template suffix|prefix|changed": 0.7,
        "place suffix class": 0.7,
        "place class next-shape": 1.0,
        "place left-type suffix|next-shape": 0.7,
        "letter left place suffix|next-shape": 0.6,
        "letter rest suffix|feature": 0.6,
        "place|start|template feature": 0.6,
        "letter place feature": 0.6,
        "place cell": 0.6,
        "heard": 2.0,
        "heard place|next-shape|suffix|feature": 0.7,
        "lexeme place": 0.5,
        "lexeme place feature|next-shape": 0.2,
    },
}
VOWEL_CONDITIONS = {
    "vowel": 1.5,
    "harmonic": 1.0,
    "harmony": 2.0,
    "suffix harmony": 0.8,
    "vowels|left|suffix|suffixes|class": 0.6,
    "suffix vowel": 0.6,
    "feature": 0.3,
    "lexeme": 0.5,
    "any-vowel": 0.3,
}
CONSONANT_CONDITIONS = {
    "left": 1.5,
    "left-type|suffix|suffixes": 1.0,
    "suffix|suffixes left|left-type": 0.7,
    "lexeme|feature": 0.5,
}
