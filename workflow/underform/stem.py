"""The one tag that every analysis has, whatever its language or analyser."""

#: Where the root goes: *ev-ler* is `Stem-pl`.
STEM = "Stem"
