"""A grammar as a foma script, which compiles to one finite-state transducer.

`script` puts the parts in order: the `lexicon`, the `cycles` and the rules of the `surface`.
`rewriting` turns one rule into steps, each with the `sites` of one of its cases. A function that
is given a `Script` adds its definitions to it, and mostly returns the names that they have.
"""
