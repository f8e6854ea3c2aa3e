"""The price of everything that a grammar can say, in bits, each with its reason.

`pricing` and `description_length` add them up: `score` prints the sum and the learners minimise it.
They are rough code lengths, all in quarters of a bit, so that no tie depends on the machine.
"""

#: One segment out of the sixteen or so that make up most of any lexicon.
SEGMENT = 4
#: More for a letter that many languages lack, and for each diacritic. So of two alternants the
#: plainer is underlying, unless the rules say otherwise.
LESS_COMMON, UNCOMMON, DIACRITIC = 0.25, 1, 1
COMMONEST_LETTERS, COMMON_LETTERS = "aeioupktmnslwj", "bdɡhrfvzŋɲʃʒʔɛɔə"

#: Less for a vowel in a stored form, since a language has fewer vowels than consonants.
VOWEL = 1

#: Saying that the lexicon uses a segment at all costs this many times its rarity, and as much as
#: one use of it. So a sound that rules can supply everywhere is no phoneme.
PHONEME = 4

#: Saying that there is one more root or affix.
ENTRY = 4
#: Saying that there is one more case of a rule, what kind it is, and where it is ordered.
RULE = 12
#: All that it takes to name a process that is known from other languages (see `processes`): one of
#: the commonest, or another. What a rule says beyond its process is paid for in full.
COMMONEST_PROCESS, COMMON_PROCESS = 10, 13
#: Saying that a rule is not quite its process.
REFINEMENT = 2
#: More if it also changes the manner, voice or length, and so is two processes passed off as one.
SECOND_CHANGE = 4
#: More for a change with no environment, which wipes out a contrast in every word.
UNCONDITIONED = 8
#: More for deleting, which can explain away anything, or for inserting.
DELETION, INSERTION = 4, 2
#: One of the dozen features that most rules use, and its value.
FEATURE = 5
USUAL_FEATURES = ["son", "voi", "cont", "nas", "hi", "back", "round", "lo", "long", "cor"]
USUAL_FEATURES += ["hitone", "place"]
#: More for any other feature.
UNUSUAL = 2
#: A feature that the rule has named already. This is what makes assimilation cheap.
REPEATED = 1
#: More for a feature or a segment in the environment that has nothing to do with the change.
UNRELATED = 2
#: A further value in a change, which mostly follows from the first, as [+son] from [+nas].
ENTAILED = 2.5
#: These follow from nothing but a change of sonority, and are otherwise paid for in full.
INDEPENDENT = ("voi", "sg", "cont", "long", "hitone")
#: V, C, X, # or a syllable's edge, of which rules are mostly made.
COMMON_TERM = 2
#: A morph's edge is named less often than a word's.
JUNCTURE = 4
#: Saying that the environment has one more sound.
POSITION = 1
#: More for looking past a segment, or past any number of vowels, as few real rules do.
SKIPPING = 3
#: Brackets, an index or a direction.
OPERATOR = 2
#: More for an output that is spelled out, and so owes nothing to its environment. Its segment
#: is paid for as a phoneme too, or a rule could store what the lexicon had been spared.
ARBITRARY = 2
#: More again for inserting a consonant, other than the glides and glottals that fill a hiatus.
INTRUSIVE = 24
HIATUS_FILLERS = "jwʔh"
#: One tag or mark out of a few dozen.
LABEL = 5

#: In a grammar of triples: one letter of about thirty, and one cell of a few dozen.
LETTER, CELL = 5, 5
#: A weight to one decimal, and one of the few hundred facts that its conditions may name.
WEIGHT, FACT = 6, 8

#: A segment that comes out wrong: which word, where in it, and what should stand there.
MISTAKE = 20
#: To the search, swapping one wrong segment for another is this share of a new mistake, since it
#: hides from later rules what was there.
STILL_WRONG = 0.2
#: A form is concrete until alternation forces more: this is for each segment by which the rules
#: make a word longer or shorter.
ABSTRACT = 2
#: So in a guess at a root, each change that the row's words do not show costs this much more,
#: until the lexicon has over so many roots, and can speak for itself.
UNSHOWN, FEW_ROOTS = 1, 30
#: And a guess that is another lexeme's root costs this much more, since few roots are homophones.
HOMOPHONE = 4
#: A count of sounds is trusted as much as the wider one behind it after so many cases.
TRUSTED = 8
#: Before there are rules, a grid is cut as if each change cost this much, since most will be
#: explained. The first price suits words with many rules, and the second words with few.
UNEXPLAINED = (4, 12)
#: And as if each pair of alternants cost this much, as its share of a rule.
ALTERNATION = 8
#: A cautious search first takes known processes that cost at most this much, which leaves room for
#: one refinement, and that spoil at most this share of what they mend.
CAUTIOUS, CAUTIOUS_HARM = 19, 0.1
#: A search is given up when it is too far behind. Revising its rules may save this much, or about
#: two rules, and those still to be found this many times what the next one promises.
REVISION, RULES_TO_COME = 32, 4

# Where an affix meets its base, most of a rule is given: it is cyclic, and it names the +.
#: Saying that there is one more such case, and which segment becomes which. With it come V or C
#: for the nearest sounds, and the one affix concerned: "either" and "any" take as long to say.
CASE = 7
#: The bits of output that come with a case: those of any one plain segment.
PLAIN_OUTPUT = 5
#: Saying which root, out of a thousand, has a mark.
MARK = 10
#: One tag in a list, where the affixes that can stand there are few. A list is paid for once.
TAG = 4
#: Naming a place costs more the farther it is from the juncture.
FROM_JUNCTURE = {"base2": 1.25, "base3": 3, "base4": 9, "base5": 12, "affix2": 6}
FROM_JUNCTURE |= {"vowel1": 4, "vowel2": 4, "outer": 3, "across": 6}
#: An affix that sets off a change in the base, or fails to, against what its first sound suggests.
ODD_TRIGGER = 2.25

# A harmony is a case that fills in archiphonemes. Their members say which features it gives.
#: Each feature in which the members of an archiphoneme differ. Many suggest a coincidence.
UNSPECIFIED = 1.5
#: Saying what one neighbour gives, where agreement does not.
NEIGHBOUR = 6
#: Disagreement is rarer than agreement.
DISAGREEMENT = 2
#: Naming a tier, each feature of it beyond V or C, and each segment left off. It is paid for once.
TIER, TIER_VALUE, OFF_THE_TIER = 2, 8, 10
