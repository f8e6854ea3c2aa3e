"""How far the search for ordered rules goes. What it prefers is set in `grammar.cost`.

A step is about the work of putting one word through one rule. No bound looks at a clock, so the
same input gives the same grammar on any machine.
"""

#: The most steps for a grid; for the first rules of pairs; and for each round of mending those.
GRID_STEPS, PAIR_STEPS, MENDING_STEPS = 24_000_000, 4_000_000, 1_500_000
#: After this many, no further affixes are tried under known processes alone.
SETTLING_STEPS = 3_000_000
#: Words with more segments than this take longer, so their grid gets fewer steps.
USUAL_LENGTH = 6
#: A grammar is accepted once this many steps have found no better, and this many more for each
#: bit of its rules and mistakes. So the search is short where there is little left to explain.
PATIENCE, PATIENCE_PER_BIT = 1_000_000, 30_000
#: Handling a batch of words, however few, takes about as many steps as this many more would.
BATCH = 400

#: A grid's affixes and rules are learned from rows with about this many words.
GRID_WORDS = 400
#: Rules are learned from this many pairs, and then mended with so many that they get wrong.
FIRST_PAIRS, FURTHER_PAIRS = 1000, 300

#: How many changes are ranked for each new rule, and how many of them are tried.
ESTIMATES, CHANGES = 24, 10
#: How many changes that do the work of two others are ranked with them.
JOINT = 2
#: For a change, from how many known processes and how many other conditions the search sets out.
PROCESSES, FIRST_CONDITIONS = 2, 2
#: How many of the rules found for a change are tried on all the words.
RULES = 3
#: The most feature values that name a class, beside V or C.
VALUES = 3
#: Segments that differ in more features than this are related by no natural process.
DIFFERENCES = 5

#: How many other choices of affixes, and how many reversed alternations, a grammar must outlast.
RIVALS, INVERSIONS = 10, 6
#: How many of an affix's commonest allomorphs are tried as its underlying form.
ALLOMORPHS = 4
#: A segment may move from the roots to an affix if this share of them have it. So many are tried.
SHARED, EDGES = 0.3, 2
#: An affix may have a sound that no word shows, if this share of its words come out wrong.
OFTEN_WRONG = 0.3
#: By how many segments rules may lengthen or shorten an affix.
SLACK = 2
#: The most underlying forms that are put together from one root's stems.
COMPOSITES = 32
#: How many consonants that lie between two alternants are tried as their source.
BETWEEN = 2

#: For a new row: how many of the lexicon's words show what the rules do to roots, how many
#: changes are undone in its root, and from how many of its best forms each time.
KNOWN_WORDS, UNDONE, BEST_FORMS = 5000, 3, 3
