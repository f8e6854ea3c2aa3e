"""Finding which segments alternate under harmony, and positing an archiphoneme for each set."""

from underform.learning.extended.agreement import Account
from underform.learning.extended.archiphonemes import Archiphoneme, analogues, posit
from underform.learning.extended.harmony_search import HarmonySearch
from underform.learning.extended.tokens import Tokens
from underform.learning.tolerance import Tolerance
from underform.phonology.arrays import Ints
from underform.phonology.features import Features


def find_archiphonemes(
    tokens: Tokens, features: Features, tolerance: Tolerance
) -> tuple[list[Archiphoneme], Features]:
    """Take the alternations in order of their evidence, and keep those that a rule explains.

    >>> from underform.dataset.features import panphon
    >>> from underform.grammar.words import tagged_words
    >>> words = tagged_words(pl="dal-lar kol-lar kɯz-lar buz-lar ev-ler ip-ler jyz-ler ɡøl-ler")
    >>> (found,), _ = find_archiphonemes(Tokens(words), panphon().of(words.inventory), Tolerance())
    >>> found.name, found.members, found.rule.features, found.rule.side
    ('A', ('a', 'e'), ('back',), 'left')
    """
    search = HarmonySearch(tokens, features, tolerance)
    # Each archiphoneme with the sites that it was posited for.
    evidence: list[tuple[Archiphoneme, Ints]] = []
    found: list[Archiphoneme] = []
    for sites in search.correspondences.alternations():
        if search.explained(sites, found):
            continue
        account = search.best_account(sites, [known.rule for known in found])
        if account and _is_new(account, found):
            new, features = posit(account, tokens, features)
            # One that explains an earlier one's sites as well takes its place.
            evidence = [
                (old, its_sites)
                for old, its_sites in evidence
                if search.errors(its_sites, new) > search.errors(its_sites, old)
            ]
            evidence.append((new, sites))
            found = [known for known, _ in evidence]
    return _with_analogues(found, tokens, features)


def _with_analogues(
    attested: list[Archiphoneme], tokens: Tokens, features: Features
) -> tuple[list[Archiphoneme], Features]:
    """Where d alternates with t, d͡ʒ is expected to with t͡ʃ, unless either has another partner."""
    found = [*attested]
    for model in attested:
        for account in analogues(model, tokens, features):
            on_its_tier = (known for known in found if known.rule.tier == model.rule.tier)
            taken = {member for known in on_its_tier for member in known.members}
            if taken.isdisjoint(account.members) and _is_new(account, found):
                new, features = posit(account, tokens, features)
                found.append(new)
    return found, features


def _is_new(account: Account, found: list[Archiphoneme]) -> bool:
    return all(known.members != account.members for known in found)
