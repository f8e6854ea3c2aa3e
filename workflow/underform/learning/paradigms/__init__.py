"""Affixes, roots and rules, from a grid of whole words.

Take Russian xlep, xleba. `first_cut` guesses that the second column has a suffix -a, and `stems`
then leaves xlep and xleb. `candidates` offers underlying forms for the root, and the `ordering`
package finds the rules that choose among them. `search` tries other affixes (`rivals`) and other
roots (`inversions`), and keeps whatever is shortest. For a row with blanks, `inference` works
back to the root, and `filling` derives the missing words.
"""
