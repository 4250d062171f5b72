from collections import Counter, defaultdict
from itertools import permutations
from random import Random

import pytest

from generator.errors import UserError
from generator.people.names import given_names
from generator.people.profile import Wishes, people_table, roll_profile
from generator.rolling.phrases import Roller
from generator.scenario.pack import make_pack

AGES = {"young teenage": (13, 14), "teenage": (15, 19), "young adult": (20, 29), "adult": (30, 44)}
AGES |= {"middle aged": (45, 59), "old": (60, 80)}


@pytest.fixture(scope="module")
def packs(chance):
    return [make_pack(chance, f"p{year}", Wishes(year), 40, 8, 3) for year in range(1950, 2031, 5)]


def parties(pack):
    found = defaultdict(list)
    for character in pack.characters:
        if not character.spare:
            found[character.party].append(character)
    return list(found.values())


def test_nobody_in_a_party_shares_an_initial_a_background_or_a_story(packs):
    for pack in packs:
        assert len({character.name for character in pack.characters}) == 43
        assert [len(party) for party in parties(pack)] == [8] * 5
        for party in parties(pack):
            traits = [(c.name[0], c.name.split()[1][0], c.background, c.persona, c.secret, c.reason) for c in party]
            assert all(len(set(column)) == 8 for column in zip(*traits, strict=True))


def test_both_sheets_tell_the_same_tie(packs):
    # A row's two sides are known by how they begin, before any slot.
    sides = [(row.text.split("{")[0], row.fields["back"].split("{")[0]) for row in people_table("tie").rows]
    for party in parties(packs[5]):
        for one, other in permutations(party, 2):
            (mine,) = [tie.text for tie in one.ties if tie.name == other.name]
            (theirs,) = [tie.text for tie in other.ties if tie.name == one.name]
            assert any(mine.startswith(a) and theirs.startswith(b) for pair in sides for a, b in (pair, pair[::-1]))


def test_spares_come_last_and_stand_apart(packs):
    for pack in packs:
        spares = pack.characters[-3:]
        assert all(spare.spare and not spare.ties and spare.reason for spare in spares)
        assert {spare.name for spare in spares}.isdisjoint(tie.name for c in pack.characters for tie in c.ties)


def test_age_name_and_words_suit_the_person(packs):
    for pack in packs:
        for character in pack.characters:
            low, high = AGES[character.appearance.age]
            assert low <= character.age <= high
            assert character.age >= 18 or character.background in ("student", "homeless", "musician", "thief", "actor")
            assert character.name.split()[0] in given_names(character.sex, pack.year - character.age)
            assert character.name.split()[0] in character.description
            assert "{" not in character.model_dump_json(include={"description", "reason", "secret", "payoff"})[1:]


def test_names_follow_the_decade():
    assert "Brittany" in given_names("female", 1989)
    assert "Brittany" not in given_names("female", 1965) + given_names("female", 1925)


def test_backgrounds_keep_their_bell_curve():
    roller = Roller(Random(1))
    rolled = Counter(roll_profile(roller, Wishes(1998)).background for _ in range(3000))
    for row in people_table("background").rows:
        assert rolled[row.text] / 3000 == pytest.approx(row.weight / 216, abs=0.02)


def test_wishes_are_granted(chance):
    pack = make_pack(chance, "w", Wishes(1998, 40, "Police Officer", default_scores=True), 6, 6, 0)
    assert {(c.background, c.age >= 40, c.stats.chance) for c in pack.characters} == {("police officer", True, 3)}
    with pytest.raises(UserError, match="No student is older than 30"):
        make_pack(chance, "w", Wishes(1998, 40, "student"), 1, 6, 0)
