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

# Underlying forms.
#: A neutralisation takes away a contrast in a feature or two, or else the whole segment.
MOST_NEUTRALISED = 2
#: A consonant can turn into another that differs from it in no more than this share of features.
NEAR = 0.15
#: What an affix does less than once in this many words is taken for noise.
RARELY = 20
#: Of two forms that are about as common, the longer is the elsewhere form, since a short one is
#: often special to a few bases. Each letter counts for this many roots.
LENGTH = 0.5

# Rules at the juncture.
#: Beyond this many words a rule needs more roots to show it, since more will fit it by chance.
USUAL_VOCABULARY = 3000
#: The most feature values in one class of sounds.
MOST_VALUES = 2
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
