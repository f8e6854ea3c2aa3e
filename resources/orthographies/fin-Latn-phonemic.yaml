# Finnish as its grammars analyse it: a long sound is two short ones, so that a boundary can fall
# between them (raha-a), and the allophones that Epitran's fin-Latn writes are left out.
letters:
  {a: ɑ, b: b, c: k, d: d, e: e, f: f, g: ɡ, h: h, i: i, j: j, k: k, l: l, m: m, n: n, o: o,
   p: p, q: k, r: r, s: s, t: t, u: u, v: ʋ, w: ʋ, x: ks, y: y, z: ts, å: o, ä: æ, ö: ø,
   š: ʃ, ž: ʒ, ng: ŋŋ, nk: ŋk, "'": "", ’: ""}
