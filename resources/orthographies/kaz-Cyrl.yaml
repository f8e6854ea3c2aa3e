epitran: kaz-Cyrl
spelling:
  # The soft and hard signs of Russian loans have no sound of their own.
  ь: ""
  ъ: ""
ipa:
  tɕ: t͡ɕ
