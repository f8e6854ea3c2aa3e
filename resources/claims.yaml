# What Belth (2023) reports. A dataset's `claims` setting names one list under `datasets`,
# and the report sets each claim beside what the run found. Nothing here reaches a learner.

# The paper's capitals, so that a form is judged by its segments and not by their names.
archiphonemes: {A: [ɑ, e], H: [i, y, ɯ, u], D: [d, t]}
# Other ways to write the paper's symbols, features and tags.
symbols: {a: ɑ, ɾ: r, œ: ø}
features: {voi: voice}
tags: {"vn:infma": "vn:inf", "vn:infmak": "vn:inf"}

samples:
  - &most {share: 0.8}
  - &thousand {limit: 1000}

both:
  - &early {source: Figure 1, kind: accuracy, size: 1000, above: 0.9}
  - &final {source: Figure 1, kind: accuracy, above: 0.95}
  # The paper gives one rough split, and does not say for which dataset. `within` is our allowance.
  - &errors
    source: §3.4.1
    kind: errors
    within: 0.05
    shares: {affix still concrete: 0.52, exception to a rule: 0.47, unseen affix: 0.01}

datasets:
  belth2023-morphochallenge:
    - {source: §3.2, kind: words, count: 22315, within: 0.05}
    - source: §3.3
      kind: forms
      sample: *most
      forms: {pl: lAr, gen: Hn, ki: ki, abil: Abil, loc: DA}
    - {source: §3.3, kind: rule, sample: *most, targets: [A, H], features: [back, round], tier: vowels}
    - {source: §3.3, kind: rule, sample: *most, targets: [D], features: [voice], tier: all segments}
    - {source: §3.3, kind: rule_count, sample: *most, count: 2}
    - *early
    - *final
    - *errors

  belth2023-childes:
    - {source: §3.2, kind: words, count: 1727, within: 0.05}
    - source: Table 4
      kind: commonest
      sample: *thousand
      tags: [pl, p3s, p1s, gen, dat, acc, loc, "vn:inf", li, p2s]
    - source: Table 4
      kind: forms
      sample: *thousand
      forms: {pl: lAr, p3s: H, p1s: m, gen: Hn, dat: A, acc: H, loc: DA, "vn:inf": mA, li: lɯ, p2s: n}
    - *early
    - *final
    - *errors
