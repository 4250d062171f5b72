import json

import pytest

from generator.errors import UserError
from generator.people.profile import Wishes
from generator.scenario.own_party import read_party
from generator.systems import get_system

SPELLINGS = [
    "Ann Okafor: Chance 4, climb, medic\nBo Li: Chance 2\n",
    "# Friday\r\n\r\n- Ann Okafor (CHANCE: 4; Climb & Medic)\r\n- Bo Li - chance=2\r\n",
    "Our lot:\n1. Ann Okafor chance 4 climb medic\n2. Bo Li, 2 Chance\n",
    "Name: Ann Okafor\nChance: 4\nTalents: climb, medic\n\nName: Bo Li\nChance: 2\n",
    "Ann Okafor\nPlayer: Sam 2\nChance: 4\nclimb, medic\n\nBo Li\nPlayer: Jo, Chance: 2\nNotes:\n",
    "# Friday\n\n## Ann Okafor\n- Chance 4\n- Climb, medic\n\n## Bo Li\n- **Chance:** 2\n",
    "Ann Okafor:\n  chance: 4\n  talents: [climb, medic]\nBo Li:\n  chance: 2\n",
    'Friday group,,\nName,Chance,Talents\nAnn Okafor,4.0,"climb, medic"\n,,\nBo Li,2,\n',
    "Player;Character;Chance;Talents\nSam;Ann Okafor;4;climb, medic\nJo;Bo Li;2;\n",
    "Name,Chance,Talents\nAnn\xa0Okafor,4,climb medic\nBo Li,2,\nTotal,6,\n",
    "name\tchance\ttalents\nAnn Okafor\t4\tclimb/medic\nBo Li\t2\t\n",
    "| Name | Chance | Talents |\n|---|---|---|\n| **Ann Okafor** | 4 | climb, medic |\n| Bo Li | 2 | |\n",
]


@pytest.fixture
def typed(tmp_path):
    def read(text, system="chance", encoding="utf-8"):
        (tmp_path / "party.txt").write_bytes(text.encode(encoding))
        return read_party(tmp_path / "party.txt", get_system(system), Wishes(min_age=18), "seed")

    return read


@pytest.mark.parametrize("text", SPELLINGS)
def test_every_way_of_typing_a_party_gives_the_same(typed, text):
    ann, bo = typed(text).characters
    assert (ann.name, ann.stats.chance, ann.stats.talents, ann.stats.out_at) == ("Ann Okafor", 4, ["climb", "medic"], 9)
    assert (bo.name, bo.stats.chance) == ("Bo Li", 2)
    assert typed(text, encoding="utf-16") == typed(text, encoding="utf-8-sig") == typed(SPELLINGS[0])


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize("name", ["José", "Zoë Müller", "Åsa O’Hé"])
def test_a_very_short_file_keeps_its_accents(typed, name, encoding):
    assert typed(name, encoding=encoding).characters[0].name == name


def test_each_system_takes_its_own_numbers(typed):
    (osr,) = typed("Ann, she/her, age 61, HD 3, hp 11/14, Str 16, dexterity 18, Notice 2", "osr").characters
    assert (osr.sex, osr.age, osr.stats.hd, osr.stats.hp, osr.stats.skills) == ("female", 61, 3, 11, {"notice": 2})
    assert (osr.stats.attributes["str"], osr.stats.ac) == (16, 13)
    (rift,) = typed("Ann: cop, 41 hp, Dodge −1", "rift").characters
    assert (rift.stats.vocation, rift.stats.hp, rift.stats.modifiers["dodge"]) == ("cop", 41, -1)
    (threshold,) = typed("Ann: HP 5, first aid 3, humint 1", "threshold").characters
    assert {name: rank for name, rank in threshold.stats.skills.items() if rank} == {"first aid": 3, "HUMINT": 1}


@pytest.mark.parametrize("age", ["Age: 63", "63 years old", "aged 63", "63 y/o"])
def test_a_label_is_no_character(typed, age):
    (kit,) = typed(f"Kit Alvarez\n{age}\nNotes: she is a medic of 3 wars\nPronouns: they/them\nJob: student").characters
    assert (kit.name, kit.age, kit.sex, kit.background) == ("Kit Alvarez", 63, "", "student")


@pytest.mark.parametrize("youngest", [18, 50])
def test_a_typed_background_is_no_younger_than_was_asked(tmp_path, youngest):
    (path := tmp_path / "party.txt").write_text("Ann: student\nBo: student\nCy: thief\nDi: student, age 12")
    for seed in "abcde":
        *rolled, di = read_party(path, get_system("chance"), Wishes(min_age=youngest), seed).characters
        assert min(one.age for one in rolled) >= youngest and di.age == 12


def test_it_says_what_it_rolled_and_what_it_did_not_use(typed):
    party = typed("Ann: climb, rubber duck\nBo: Chance 2, age 30")
    assert f"chance {party.characters[0].stats.chance}" in party.assumed[0]
    assert party.assumed[0].endswith("Did not use: rubber duck.")
    assert "chance" not in party.assumed[1] and "age" not in party.assumed[1]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Ann: Chnace 4", "line 1: there is no 'chnace'. Did you mean 'chance'"),
        ("Ann\nBo, 4", "line 2: say what 4 is"),
        ("Ann, 44", "as in “age 44”"),
        ("Ann: Chance 40", "line 1"),
        ("Ann: Chance 3.5", "one whole number"),
        ("Name,Chance\nAnn,about 4", "line 2: write chance and one whole number"),
        ("Ann: Chance 3, chance 4", "two different numbers"),
        ("Friday group\nAnn: Chance 3", "is 'Friday group' a title"),
        ("Ann\nAnn", "given twice"),
        ("\n", "has 0 characters"),
        ("\n".join("ABCDEFGHI"), "has 9 characters"),
        ("Ann\n" * 401, "too long"),
    ],
)
def test_what_is_unclear_is_refused_by_its_cause(typed, text, message):
    with pytest.raises(UserError, match=message):
        typed(text)


def test_a_night_is_built_round_saved_characters(saferoom, tmp_path):
    pack = saferoom("pregens", "-n", "3", "--system", "osr", "--seed", "own", "--json").stdout
    (tmp_path / "pack.json").write_text(pack, "utf-8")
    result = saferoom("oneshot", "--party", str(tmp_path / "pack.json"), "--seed", "next", "--json")
    night, before = json.loads(result.stdout), json.loads(pack)["characters"]
    assert (night["system"], night["options"]) == ("osr", {"party": "pack.json"})
    assert "keep their numbers" in result.stderr
    assert [one["spare"] for one in night["characters"]] == [False] * 3 + [True] * 2
    in_rooms = [moment["character"] for room in night["rooms"] for moment in room["moments"]]
    for old, new in zip(before, night["characters"], strict=False):
        assert all(old[key] == new[key] for key in ("name", "age", "stats", "gear", "ties", "description"))
        assert old["reason"] != new["reason"] and old["secret"] != new["secret"] and new["name"] in in_rooms
    again = saferoom("encounter", "--party", str(tmp_path / "pack.json")).stderr
    assert f"--party {tmp_path / 'pack.json'} " in again
    assert "are for osr, not rift" in saferoom("oneshot", "--party", "pack.json", "--system", "rift", "--json").stderr
    assert "has 3 characters, not 5" in saferoom("oneshot", "--party", "pack.json", "--players", "5", "--json").stderr
