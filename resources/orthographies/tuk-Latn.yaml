epitran: tuk-Latn
ipa:
  # Epitran's table has a stray space.
  "a ": a
