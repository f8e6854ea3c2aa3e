"""Every tuned number of the learner, with its reason. All languages get the same.

Costs are in nats. docs/unimorph.md says on which languages they were chosen. The conditions that
weights may have are in condition_kinds.py, and the settings of the optimiser in descent.py.
"""

from typing import NamedTuple

from underform.grammar.inflection import constraints

# --- How short the grammar is kept


class Prices(NamedTuple):
    #: What each morph earns. The more, the finer the cuts, and the more that cells share.
    morph_bonus: float
    #: A small weight costs up to this many times more for each unit, so that a few do the work.
    surcharge: float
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
#: Of more unseen words than this, an evenly spaced part is tried.
MOST_TRIALS = 1000
#: Those grammars are learned from this many words at most, which bounds the time.
TRIAL_WORDS = 1250
#: With too few to hold out, the ceiling and the power are those usual after 100 words.
UNTESTED = 0.9, 1.2
#: What is left of an answer's chance for each feature that was never heard, and so is silent.
UNHEARD_FEATURE = 0.3
#: A lemma's only form is taken for suppletion or a mistake if it shares less than this of it.
SUPPLETION_SHARE = 0.4
#: A word with an affix or a change that no other has is listed too, if its cell is so well known.
#: In a lexeme heard this often, what is irregular may be a stem that its other cells need.
WELL_KNOWN_CELL, WELL_KNOWN_LEXEME = 6, 4

# --- Lining a form up with its lemma: what each pair of letters earns

SAME_LETTER, SAME_BUT_ACCENT = 2.0, 1.2
#: Vowels change within stems more often than consonants do, and the two seldom swap.
OTHER_VOWEL, OTHER_CONSONANT, OTHER_TYPE = -0.6, -1.3, -2.5
#: A letter that faces none costs less after another, as in an infix of two.
GAP, LONGER_GAP = -1.3, -0.5

# --- Where the stem stops, and where the morphs part

#: At each end, so many letters that a form shares with its lemma may belong to affixes after all.
RECONSIDERED, SHORTEST_STEM = 3, 2
#: No longer stretch is tried as a morph, unless it runs to the end of the word.
LONGEST_MORPH = 12
#: For what no other word shows: a fixed part, and a part for each letter.
NEW_LOSS, NEW_LOSS_LETTER = 2.0, 1.0
NEW_CHANGE, NEW_CHANGE_LETTER = 3.0, 2.0
#: A new morph's cost is divided by the lemmas that have it in one cell, raised to this power.
SHARING = 0.5
#: A slot holds what it never held as often as if so many more cells did.
NEW_TO_SLOT = 3
#: A cue counts as if it had so many more pairs of cells, of which so many agreed.
UNHEARD_PAIRS, UNHEARD_AGREEING = 2, 0.3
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
#: More so at the front, or what is added after a first letter would be a prefix that replaces it.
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
#: How many environments two letters must share. Consonants agree by chance more often.
VOWEL_LIKENESS, CONSONANT_LIKENESS = 0.9, 1.8
#: The stem must tell them apart but for this share of the rarer, and save so much a context.
HARMONY_ERRORS, HARMONY_GAIN = 0.25, 0.7
#: Each of two letters needs so many stems to show this. Two stems end alike too easily by chance.
HARMONY_STEMS = 3
#: Consonants that alternate each start the suffixes of this many words, times the square root of
#: all the words. Rarer ones are the ends of stems.
CONSONANT_WORDS = 0.3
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
