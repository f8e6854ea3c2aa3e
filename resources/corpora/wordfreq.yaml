title: wordfreq
licence: CC BY-SA 4.0
redistribute: true
bibtex: |
  @software{speer2022,
    author = {Speer, Robyn},
    title = {rspeer/wordfreq: v3.0},
    publisher = {Zenodo},
    doi = {10.5281/zenodo.7199437},
    year = {2022},
  }
