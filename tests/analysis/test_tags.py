from underform.analysis.tags import TagSet


def test_a_tag_is_renamed_by_its_neighbours():
    rule = {"tag": "Pl", "to": "3p", "after": ["Past", "Zero V"]}
    tags = TagSet({"rename": {"Pl": "pl"}, "rename_in_context": [rule]})
    last = [
        tags.read(tuple(text.split()))[0][-1]
        for text in ["N Pl", "Past Pl", "Zero V Pl", "V Pl", "XPast Pl"]
    ]
    assert last == ["pl", "3p", "3p", "pl", "pl"]


def test_a_tag_never_holds_a_boundary():
    assert TagSet({}).read(("CASE=INE", "non-past"))[0] == ["CASE.INE", "non.past"]


def test_penalties_add_up_over_tags_patterns_and_pairs():
    tags = TagSet({"penalties": {"0": 1, "*:prop": 10, "Adv 0": 100}})
    assert tags.read(("N:prop", "0", "Adv", "0"))[1] == 112
