# Swahili from UniMorph's lemmas, forms and features, with no analyser. See docs/unimorph.md.
#
#   snakemake --cores 8 --configfile config/swahili.yaml

run: [swahili]

datasets:
  swahili:
    corpus:
      format: unimorph
      files:
        - url: https://raw.githubusercontent.com/sigmorphon/conll2018/865cac6f2fb9b1afc092269d60c80e670c576635/task1/all/swahili-train-medium
          sha256: 07385a197f90d654eabc450bbe7fcdca26fcf99c9f588688f675bea0b88d160b
    orthography: swa-Latn
    # The words are segmented afresh at each checkpoint, from those learned so far.
    experiment: {seeds: 3, step: 200, limit: 800}
    credit:
      title: Swahili from UniMorph and Wiktionary, as sampled for CoNLL-SIGMORPHON 2018
      licence: CC BY-SA 3.0
      redistribute: true
      bibtex: |
        @inproceedings{cotterell2018,
          author = {Cotterell, Ryan and others},
          title = {The {CoNLL--SIGMORPHON} 2018 Shared Task: Universal Morphological Reinflection},
          booktitle = {Proceedings of the {CoNLL--SIGMORPHON} 2018 Shared Task},
          year = {2018},
        }
