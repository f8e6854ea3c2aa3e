title: CHILDES
licence: CC BY-NC-SA 3.0, with TalkBank's ground rules; transcripts from elsewhere have their own terms
# Transcripts hold children's names, whatever their licence.
redistribute: false
bibtex: |
  @book{macwhinney2000,
    author = {MacWhinney, Brian},
    title = {The {CHILDES} Project: Tools for Analyzing Talk},
    volume = {1},
    publisher = {Psychology Press},
    year = {2000},
  }

# Roles that a config may ask for even where no speaker has them.
roles: [
  target_child, target_adult, child, mother, father, brother, sister, sibling, grandfather,
  grandmother, relative, participant, investigator, partner, boy, girl, adult, teenager, male,
  female, visitor, friend, playmate, caretaker, environment, group, unidentified, uncertain,
  other, text, media, playrole, teacher, student, therapist, doctor, nurse, speaker, informant,
]

# Capitals that do not mark a name.
capitalised_nouns: [de, lb, gsw]
capitalised_words:
  en: [I]

# Regular expressions. The oldest Turkish transcripts were typed without Ç, Ö, Ş and Ü.
old_spellings:
  tr:
    "^C'(?=.)": Ç
    "^O'(?=.)(?!n[uadl])": Ö  # but O'nun, "his"
    "^S'(?=.)": Ş
    "^U'(?=.)": Ü
