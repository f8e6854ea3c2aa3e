from tests.grammar.parsing.grammars import random_grammar, words_of

from underform import Model
from underform.grammar.parsing.narrowing import narrowed


def test_no_root_of_a_word_is_set_aside():
    set_aside = 0
    for seed in range(40):
        grammar = Model.from_text(random_grammar(seed)).grammar
        for word, queries in list(words_of(grammar).items())[::7]:
            kept = narrowed(grammar, [word]).roots
            unlisted = {root for root, tags in queries if tags not in grammar.listed.get(root, ())}
            assert unlisted <= kept.keys(), (seed, word)
            set_aside += len(grammar.roots) - len(kept)
    assert set_aside > 100
