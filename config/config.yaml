# The default run: Turkish from open data, with no network, account or system package.
# A file of your own (--configfile FILE) need only hold what differs. See docs/config.md.

# Which datasets to build.
run: [turkish, turkish-all]

datasets:
  turkish:
    corpus: {format: wordfreq, language: tr, top: 30000}
    analyser: {name: zemberek}
    filter:
      min_frequency: 1
      # As in the paper (§3.2), leave out the affixes that have several underlying forms.
      several_forms: drop
      drop_tags: []
    orthography: tur-Latn
    features: null  # panphon's

  # The same words with every affix kept. They are analysed only once.
  turkish-all:
    corpus: {format: wordfreq, language: tr, top: 30000}
    analyser: {name: zemberek}
    filter: {min_frequency: 1, several_forms: keep}
    orthography: tur-Latn

experiment:
  models: [paper, extended]
  baselines: [concrete, abstract]  # learners that get only a curve
  seeds: 5     # simulated learners, each hearing the words in its own order
  step: 250    # words learned between two tests
  limit: 3000  # words learned in all

# A folder that is searched, at any depth, for each file before it is downloaded.
mirror: null
# The folder with TRmorph's compiled transducers.
trmorph: null
