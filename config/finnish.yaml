# Finnish: harmony with neutral vowels, consonant gradation and vowel copy.
#
#   pip install pyomorfi
#   snakemake --cores 8 --configfile config/finnish.yaml

run: [finnish]

datasets:
  finnish:
    corpus: {format: wordfreq, language: fi, top: 30000}
    analyser: {name: omorfi}
    filter:
      # The partitive and the illative have several underlying forms, and a sixth of the words.
      several_forms: keep
    orthography: fin-Latn-phonemic  # long sounds doubled, so that raha-a keeps its boundary
