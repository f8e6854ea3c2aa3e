# Khalkha Mongolian nouns, with tongue-root and rounding harmony, from a table that comes analysed.
#
#   snakemake --cores 8 --configfile config/mongolian.yaml

run: [mongolian]

datasets:
  mongolian:
    corpus:
      format: table
      files:
        - url: https://raw.githubusercontent.com/cbelth/miaseg/b6f2d5e7cf24a1547e2655702159daac4a5a1ac3/data/mon/nouns.txt
          sha256: 5276660c8237a052557ab539379bad535f5db13ee13f4b469b87e3bd2139aded
    orthography: mon-Cyrl-bab
    credit:
      title: Mongolian nouns from MorphyNet, as prepared by Belth (2024)
      licence: CC BY-SA 3.0
      redistribute: true
      bibtex: |
        @inproceedings{belth2024,
          author = {Belth, Caleb},
          title = {Meaning-Informed Low-Resource Segmentation of Agglutinative Morphology},
          booktitle = {Proceedings of the Society for Computation in Linguistics},
          year = {2024},
        }
