title: Morpho Challenge
licence: All rights reserved by the organisers
redistribute: false
bibtex: |
  @inproceedings{kurimo2010,
    author = {Kurimo, Mikko and Virpioja, Sami and Turunen, Ville and Lagus, Krista},
    title = {Morpho {C}hallenge 2005--2010: Evaluations and Results},
    booktitle = {Proceedings of the 11th Meeting of the ACL Special Interest Group on Computational Morphology and Phonology},
    pages = {87--95},
    year = {2010},
  }

letters:
  tr: {C: ç, G: ğ, I: ı, O: ö, S: ş, U: ü}
latin_1: [fi, de]
