"""Ordered rules, from words whose underlying forms are given or are one of a few candidates.

Take Russian /xleb/, which is heard as [xlep]. A `Sample` holds such words, and prices any list of
rules as a `Hypothesis`. `repairs` lists the changes that would mend a wrong word, here b → p or
[−voi], and `estimates` ranks them. `proposals` makes one change at each site in turn, and
`conditioning` finds the environment that has the sites where it helped: _ #. `descent` adds the
best such rule, `revision` tidies the list, and `wording` and `names` finish it for the reader.
"""
