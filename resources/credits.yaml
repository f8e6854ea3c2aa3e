# Work that a run may rest on, besides its corpora (corpora/) and analysers (analysers/).
paper:
  title: Belth (2023), the model
  licence: cited only
  bibtex: |
    @article{belth2023,
      author = {Belth, Caleb},
      title = {Towards a Learning-Based Account of Underlying Forms: A Case Study in {T}urkish},
      journal = {Proceedings of the Society for Computation in Linguistics},
      year = {2023},
    }
tolerance:
  title: Yang (2016), the Tolerance Principle
  licence: cited only
  bibtex: |
    @book{yang2016,
      author = {Yang, Charles},
      title = {The Price of Linguistic Productivity: How Children Learn to Break the Rules of Language},
      publisher = {MIT Press},
      year = {2016},
    }
epitran:
  title: Epitran
  licence: MIT
  bibtex: |
    @inproceedings{mortensen2018,
      author = {Mortensen, David R. and Dalmia, Siddharth and Littell, Patrick},
      title = {Epitran: Precision {G2P} for Many Languages},
      booktitle = {Proceedings of the Eleventh International Conference on Language Resources and Evaluation},
      year = {2018},
    }
panphon:
  title: PanPhon
  licence: MIT
  bibtex: |
    @inproceedings{mortensen2016,
      author = {Mortensen, David R. and Littell, Patrick and Bharadwaj, Akash and Goyal, Kartik and Dyer, Chris and Levin, Lori S.},
      title = {{PanPhon}: A Resource for Mapping {IPA} Segments to Articulatory Feature Vectors},
      booktitle = {Proceedings of {COLING} 2016: Technical Papers},
      year = {2016},
    }
snakemake:
  title: Snakemake
  licence: MIT
  bibtex: |
    @article{moelder2021,
      author = {M{\"o}lder, Felix and Jablonski, Kim Philipp and Letcher, Brice and others},
      title = {Sustainable Data Analysis with {S}nakemake},
      journal = {F1000Research},
      volume = {10},
      pages = {33},
      year = {2021},
    }
underform:
  title: underform
  licence: MIT
  bibtex: |
    @misc{underform,
      key = {underform},
      title = {underform: Underlying Forms and Phonological Rules from a Corpus},
      howpublished = {Software},
    }
