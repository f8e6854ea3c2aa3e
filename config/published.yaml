# Belth (2023) as printed, from the author's own tables and features. It needs no analyser.
#
#   snakemake --cores 8 --configfile config/published.yaml
#
# A fifth of these forms are not real words: see docs/reproducing.md.

run: [published-morphochallenge, published-childes]

datasets:
  published-morphochallenge:
    corpus:
      format: table
      files:
        - url: https://raw.githubusercontent.com/cbelth/underlying-forms-SCiL/211cd373f5913d6937a1194804ce658b100074c4/data/morpho.txt
          sha256: bef99720056a3987475fdaea34cc944949c6a7190c8810610ea0d4edcb28a760
    features: &features
      url: https://raw.githubusercontent.com/cbelth/underlying-forms-SCiL/211cd373f5913d6937a1194804ce658b100074c4/data/ipa.txt
      sha256: bc236683ce6dc2fa359188617fdf4a99374a11699089d66235d97499a67683ab
    claims: belth2023-morphochallenge
    credit:
      title: Caleb Belth's table of Turkish, derived from Morpho Challenge
      licence: MIT
      redistribute: true

  published-childes:
    corpus:
      format: table
      files:
        - url: https://raw.githubusercontent.com/cbelth/underlying-forms-SCiL/211cd373f5913d6937a1194804ce658b100074c4/data/childes.txt
          sha256: 52cea12f7cbcda87d2278c074c221ced8830e8623c8de912526d577c28139ae5
    features: *features
    claims: belth2023-childes
    credit:
      title: Caleb Belth's table of Turkish, derived from CHILDES
      licence: MIT
      redistribute: true
