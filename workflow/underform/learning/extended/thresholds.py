"""The shares and counts that the word-table learner goes by. Its prices in bits are in `cost`."""

# Alternations and harmony.
#: A segment that is rarer than this among the allomorphs of its affix is taken for noise.
NOISE = 0.03
#: So many tokens of one alternation are enough to choose a tier, and more only take time.
SAMPLE = 500
#: With fewer tokens than this, two known archiphonemes are a likelier account than one new one.
FEW_TOKENS = 30
#: A harmony must make this many times fewer errors than any account without one. The bar is
#: higher where only an affix or two alternate, since chance could do it.
ADVANTAGE, LONE_ADVANTAGE = 3, 5
#: A consonant that takes more features than this, or matches more different neighbours, is a copy.
#: A rule at the juncture states that better than a harmony can.
MOST_CONSONANT_FEATURES, MOST_CONSONANT_COPIES = 3, 4
#: How many segments away a trigger is looked for.
WINDOW = 14
#: With fewer tokens than this, even a segment that is heard once may be an archiphoneme's member.
FEW_FOR_A_MEMBER = 20
#: Features are not what is at work, if a list must overrule them in this share of the tokens.
MOST_OVERRULED = 1 / 4
#: An alternation in more places among the affixes than this is widespread.
FEW_PLACES = 2
#: A harmony from the root that errs in less than this share of the tokens leaves nothing to seek.
GOOD_ENOUGH = 1 / 10
#: A segment has to be on the tier of its alternation if it is commoner than this among the rest.
USUAL_OUTCOME = 3 * NOISE
#: How many features of an alternation are asked for their tiers, and how many tiers each gives.
FEATURES_TRIED, TIERS_TRIED = 2, 2

# Underlying forms.
#: A neutralisation takes away a contrast in a feature or two, or else the whole segment.
MOST_NEUTRALISED = 2

#: A consonant can turn into another that differs from it in no more than this share of features.
NEAR = 0.15
#: What an affix does less than once in this many words is taken for noise.
RARELY = 20
#: The next affix is the cause of a shape, if the shape's share of vowels after it is this much
#: greater than its rival's.
BEFORE_VOWELS = 0.8
#: An affix meets most vowels as variants of a few inner affixes. So in the variety of a shape's
#: bases, this many vowels count as one consonant.
VOWELS_A_CONSONANT = 3
#: Of two forms that are about as common, the longer is the elsewhere form, since a short one is
#: often special to a few bases. Each letter counts for this many roots.
LENGTH = 0.5

# Rules at the juncture.
#: Beyond this many words a rule needs more roots to show it, since more will fit it by chance.
USUAL_VOCABULARY = 3000
#: The most feature values in the class of a condition, and in the class that a rule changes.
MOST_VALUES, MOST_TARGET_VALUES = 2, 3
#: A rule may leave out this many affixes without being a list, and it takes as many for a class.
FEW_AFFIXES = 3
#: The fewest roots, up to that many words, that show a rule for an affix to look at sounds.
LEAST_ROOTS = 1.5
#: Vowels, consonants or one affix set off a change if this share of it comes before them.
MOSTLY = 0.75
#: This share of all the roots is enough for any change in the base, however narrow.
ENOUGH_ROOTS = 0.02

# Exceptions.
#: One odd word is believed where odd words are borne out at least this often.
TRUST = 0.3
#: Unless this share of the bare words differ from their roots, the few that do are just listed.
LEAST_BARE_CHANGES = 0.02
