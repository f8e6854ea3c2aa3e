# The two datasets of Belth (2023, §3.2), rebuilt from their sources. See docs/paper.md.
#
#   snakemake --cores 8 --configfile config/paper.yaml --config trmorph=FOLDER
#
# FOLDER holds TRmorph, compiled. Without it, give --config analyser=zemberek instead.

run: [morphochallenge, childes]

datasets:
  morphochallenge:
    corpus:
      format: morphochallenge
      language: tr
      files:
        # The 50,000 commonest words, which include all that occur 25 times.
        - url: https://raw.githubusercontent.com/mugekural9/trmor/fcee802e3e42028ccd7539535904e81f7604260e/data/unlabelled/top50k.wordlist.tur
          sha256: f655b41277b8181b8d1e32b1b3458473138124ae1abb85f547e1ed07c5858b24
    analyser: {name: trmorph}
    filter:
      min_frequency: 25
      # The paper keeps the abilitative, -Abil, though it has a second form before the negative.
      keep_tags: [abil]
      # The other affixes that its tables lack, besides those with several underlying forms.
      drop_tags: &absent [
        past, fut, impf, opt, cond, ins, dir, cpl:past, cpl:evid, cpl:cond, rcp, rfl,
        iver, adur, agel, agor, akal, akoy, ayaz,
        dim:cIk, dim:cAk, dim:cAgIz, dim:IcAk, dim:AcAk, cil, ik, si, leri, ise, q, ligine,
        part:esi, vn:esi, vn:maca, vn:mazlik, cv:den, cv:den:z, cv:emeden, cv:cesine, cv:mesine,
      ]
    orthography: tur-Latn

  childes:
    corpus:
      format: chat
      language: tr
      max_age_months: 40
      files:
        # Aksu and Altinkamis as released in 2015, which needs no account. For TalkBank's
        # current release, see docs/corpora.md.
        - url: https://github.com/coltekin/childes-tr/archive/6d07ed37b16fc611975eed17d6985bfba015b52d.zip
          contents_sha256: 776b38b70bb22d6373755499ad866d975b5cdce7928d00630e2653a0c7132950
    analyser: {name: trmorph}
    filter:
      keep_tags: [abil]
      drop_tags: *absent
    orthography: tur-Latn
