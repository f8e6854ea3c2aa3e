epitran: pol-Latn
ipa:
  # As panphon spells the retroflex affricates.
  t͡ʂ: ʈ͡ʂ
  d͡ʐ: ɖ͡ʐ
