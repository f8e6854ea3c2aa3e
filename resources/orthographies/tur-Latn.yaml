epitran: tur-Latn
spelling:
  # The circumflex marks length or a palatal consonant, and is often left out.
  â: a
  î: i
  û: u
  # Letters of loans, as Turkish speakers say them.
  q: k
  w: v
  x: ks
  # The apostrophe sets a suffix off from a name.
  "'": ""
  ’: ""
