# The public data that `python benchmarks/data.py` downloads. Each address names a commit or a
# release. `files` follow the address, and are saved in `folder` under the last part of their names.
# Those under `mingen` are converted. `sha256` is of the copy that the figures were measured on:
# its files, joined in the order of their names.

published:
  terms: Caleb Belth's tables for the paper; MIT
  folder: corpora/published
  sha256: 953d80b191cd13397787600480eb2221d6a317b75df25f2142f7fda458121256
  address: https://raw.githubusercontent.com/cbelth/underlying-forms-SCiL/211cd373f5913d6937a1194804ce658b100074c4/data/
  files: [morpho.txt, childes.txt, ipa.txt]

morphochallenge:
  terms: Morpho Challenge (Kurimo et al. 2010); all rights reserved by the organisers
  folder: corpora/morphochallenge
  sha256: f655b41277b8181b8d1e32b1b3458473138124ae1abb85f547e1ed07c5858b24
  address: https://raw.githubusercontent.com/mugekural9/trmor/fcee802e3e42028ccd7539535904e81f7604260e/data/unlabelled/
  files: [top50k.wordlist.tur]

gold-segmentations:
  terms: Morpho Challenge (Kurimo et al. 2010); all rights reserved by the organisers
  folder: corpora/morphochallenge
  sha256: 9b4589148b959d3288681b9752c2b87f35edca10aa55e960c22a6921750793cc
  address: https://raw.githubusercontent.com/AlexeySorokin/NeuralMorphemeSegmentation/81bc0c09ecb5f1598ed7c2a4e19ff4e879ce7d84/morphochal10data/
  files: [goldstd_combined.segmentation.tur]

childes:
  terms: CHILDES, Aksu and Altinkamis; CC BY-NC-SA 3.0. It holds children's names
  folder: corpora/childes
  address: https://github.com/coltekin/childes-tr/archive/
  files: [6d07ed37b16fc611975eed17d6985bfba015b52d.zip]

finnish-tiers:
  terms: Belth's pairs for learning tiers; Apache-2.0
  folder: tiers/finnish
  sha256: 7c34ecd5f37fff38aaa3cb9e0dc1b1c5955ba3befc4c351f7f6672ad62f84bf9
  address: https://raw.githubusercontent.com/cbelth/Learning-Based-Tiers/26ff09e06aa07ac2a8067f7e0d3de81dee6401f4/data/finnish/
  files: [finnish.txt, ipa.txt]

latin-tiers:
  terms: Belth's pairs for learning tiers; Apache-2.0
  folder: tiers/latin
  sha256: 8cb37a7aad7ac6e2634f5da36dda8399f4b787998d2957cddb7a363f12c6d50a
  address: https://raw.githubusercontent.com/cbelth/Learning-Based-Tiers/ee289ffe3e08484ced23b5cf23346e0a4d622ffe/data/latin/
  files: [latin.txt, ipa.txt]

treebanks:
  terms: Universal Dependencies; CC BY-NC-SA 4.0 (Turkish) and CC BY-SA 3.0 (German)
  folder: corpora/treebanks
  sha256: f8e8c0f2094efa98092e446960b58411b834c560ca48c84fb63849191e6c5ac7
  address: https://raw.githubusercontent.com/UniversalDependencies/
  files: [UD_Turkish-IMST/r2.16/tr_imst-ud-train.conllu, UD_German-PUD/r2.16/de_pud-ud-test.conllu]

wugs:
  terms: Albright and Hayes (2003) and SIGMORPHON 2021, through Colin Wilson's mingen; no stated licence
  folder: wugs
  sha256: 588f5edfa52cf8fa3214dc0f82f3a8558f4270ec144b944f39d0e01dad918432
  address: https://raw.githubusercontent.com/colincwilson/mingen/
  mingen:
    albright-hayes-words.tsv:
      source: cbaeb8e90ab127ac1b70774f5ee0c47941e99446/albrighthayes2003/CELEXFull_unimorph.tsv
      features: V;PST
    albright-hayes-ratings.tsv:
      source: 4abda3277085d79a5863317e526671f191a26a82/albrighthayes2003/Wug_unimorph.tsv
      features: V;PST
      rated: true
      regular_first: true
    eng-words.tsv:
      source: 0ae7ffc3169977ffaa5f1e8a9fc7a2505dd26e3c/data/eng_dat_train.tsv
      features: V;PST;1;SG
    eng-ratings.tsv:
      source: aeb06bea547ae3b5eecc1db934c67f81da36aee0/data/eng_wug_dev.tsv
      features: V;PST;1;SG
      rated: true
    deu-words.tsv:
      source: 86bd8e9f3009d51081bdb8c9cd3e4a4dc0594c64/data/deu_dat_train.tsv
      features: V.PTCP;PST
    deu-ratings.tsv:
      source: aeb06bea547ae3b5eecc1db934c67f81da36aee0/data/deu_wug_dev.tsv
      features: V.PTCP;PST
      rated: true

acquisition:
  terms: SIGMORPHON 2022 (Kodner and Khalifa); no stated licence
  folder: acquisition
  sha256: 6e9bfa760f8e5889c71f537f57278be691ce63699b2666e5c0fbfb9420e7a165
  address: https://raw.githubusercontent.com/sigmorphon/2022InflectionST/8783c3f7ea17e3292f4e71915af793e68b59f365/part2/
  files: [ara_1000.train, ara.dev, deu_600.train, deu.dev, eng_1000.train, eng.dev]

unimorph:
  terms: CoNLL-SIGMORPHON 2018 (Cotterell et al.); CC BY-SA 3.0
  folder: unimorph
  sha256: 03645c660eca92094dd8b196583e3ed0d0fc6c74ac3f4f257b0f60c0b551f6f9
  address: https://raw.githubusercontent.com/sigmorphon/conll2018/865cac6f2fb9b1afc092269d60c80e670c576635/task1/all/
  files: ["{language}-train-low", "{language}-train-medium", "{language}-dev"]
  languages: [
    adyghe, arabic, asturian, bashkir, belarusian, breton, catalan, cornish, czech, dutch,
    english, estonian, finnish, friulian, georgian, german, greek, haida, hindi, hungarian,
    icelandic, irish, kabardian, karelian, khaling, ladin, latvian, livonian, macedonian,
    mapudungun, middle-high-german, murrinhpatha, navajo, neapolitan, north-frisian,
    norwegian-bokmaal, occitan, old-church-slavonic, old-french, old-saxon, persian, portuguese,
    romanian, russian, sanskrit, serbo-croatian, slovene, spanish, swahili, swedish, telugu,
    turkish, ukrainian, uzbek, votic, west-frisian, zulu
  ]
  lacks: [telugu-train-medium]
