import re
from random import Random

import pytest

from generator.people.profile import Wishes
from generator.rolling.library import document, table
from generator.rolling.phrases import Roller
from generator.scenario.advance import advance_pack
from generator.scenario.encounters import make_encounters, situations
from generator.scenario.files import load, to_yaml
from generator.scenario.pack import blank_pack, make_pack
from generator.scenario.rulebook import make_rulebook
from generator.systems import get_system, system_names

SAVED_STATS = {
    "chance": {"chance", "talents", "ability", "out_at", "dead_at"},
    "rift": {"class", "hp", "modifiers", "load_limit"},
    "osr": {"hd", "attributes", "hp", "ac", "save", "to_hit", "skills", "abilities"},
    "threshold": {"hp", "skills", "armour", "thresholds"},
}
SAVED_GEAR = {"rift": {"weight", "count"}, "threshold": {"slots"}}


@pytest.fixture(params=system_names())
def system(request):
    return get_system(request.param)


def test_what_is_saved_opens_again(system, tmp_path):
    pack = make_pack(system, "s", Wishes(), 8, 4, 2)
    for character in pack.model_dump()["characters"]:
        assert character["stats"].keys() >= SAVED_STATS[system.name]
        assert all(gear.keys() >= SAVED_GEAR.get(system.name, {"name"}) for gear in character["gear"])
    pull = make_encounters(system, "s", len(situations(system)), None)
    for saved in (pack, advance_pack(system, pack, "f", "s", 2), blank_pack(system, "s", 2), pull):
        (path := tmp_path / "saved.yaml").write_text(to_yaml(saved), "utf-8")
        assert load(path).model_dump() == saved.model_dump()


def test_every_creature_has_encounters_and_every_role_a_creature(system):
    assert {one.foes for one in situations(system)} == {creature.name for creature in system.bestiary}
    assert len(situations(system)) >= 60
    assert all(system.playing(role) for role in ("horde", "pack", "hunter", "stalker", "boss"))


def test_no_slot_is_left_in_the_rules_and_none_of_them_goes_unprinted(system):
    book, words = make_rulebook(system), document(f"{system.name}/reference")
    assert not re.search(r"\{[\w .-]+\}|None|True|\['", book.model_dump_json())
    columns = [column for panel in [words["players"], *words["screen"]] for column in panel["columns"]]
    shown = {key for column in columns for keys in column.values() for key in keys}
    assert shown | set(words["booklet"]) == words["rules"].keys() | words["grids"].keys()
    grids = [part for panel in [book.players, *book.screen] for part in panel.parts if hasattr(part, "rows")]
    assert all(len(row) == len(grid.widths) for grid in grids for row in [*grid.rows, grid.head] if row)


def test_every_find_can_be_described_in_any_year(system):
    for year in ("1950", "1975", "1995", "2030"):
        roller = Roller(Random(0), {"year": year})
        rows = roller.fitting(table(f"{system.name}/found-equipment"))
        finds = {system.loot(roller).text for _ in rows}
        # A room's text says “underneath is” before any of them.
        assert len(finds) == len(rows) >= 16 and all(re.match("an? |the |somebody’s |half ", find) for find in finds)


def test_sites_can_speak_in_its_terms(system):
    assert system.terms.keys() == get_system("chance").terms.keys()
    assert system.distance(2, 4) == ("3 × 6 m" if system.name == "chance" else "10 × 20 ft")
    party = make_pack(system, "s", Wishes(), 8, 8, 0).characters
    assert all(system.skills_of(character) for character in party)
    assert system.supplies(Roller(Random(0), {"year": "1990"}), party) and system.reference()


def test_nothing_outside_the_systems_names_one(pytestconfig):
    named = re.compile(rf"""["']({"|".join(system_names())})["'](?!:)""")
    files = [*(pytestconfig.rootpath / "generator").rglob("*.py"), *(pytestconfig.rootpath / "templates").rglob("*.*")]
    sources = [path for path in files if "systems" not in path.parts and path.suffix != ".pyc"]
    assert len(sources) > 100 and [path.name for path in sources if named.search(path.read_text("utf-8"))] == []
