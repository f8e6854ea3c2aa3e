import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from underform.phonology.arrays import distinct_rows
from underform.phonology.forms import Forms

morphs = st.lists(st.sampled_from(["", "a", "t͡ʃa", "t͡ʃ", "aː"]), min_size=2, max_size=2)


@given(st.lists(st.tuples(morphs, morphs), min_size=1))
def test_coded_words_behave_as_strings_do(pairs):
    forms = Forms()
    sides = list(zip(*pairs, strict=True))
    one, other = (forms.spell(np.array([forms.encode(word) for word in side])) for side in sides)
    assert one.words() == ["".join(word) for word in sides[0]]
    assert one.equals(other).tolist() == ["".join(a) == "".join(b) for a, b in pairs]
    assert one.having(forms.symbols.mask(["aː"])).tolist() == ["aː" in word for word in sides[0]]


@given(st.lists(st.tuples(*[st.sampled_from([0, 1, 2**40])] * 4), min_size=1))
def test_distinct_rows_does_not_overflow(rows):
    first, group = distinct_rows(*np.array(rows).T)
    assert len(first) == len(set(rows))
    assert [rows[first[number]] for number in group] == rows
