import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from generator.errors import UserError
from generator.people.profile import Wishes
from generator.scenario.encounters import make_encounters
from generator.scenario.files import KINDS, load, to_yaml
from generator.scenario.night import Night
from generator.scenario.order import Order
from generator.scenario.pack import make_pack
from generator.scenario.progress import out_of_reach
from generator.scenario.scenario import Door
from generator.scenario.schemas import schema

# Never change these: every later version must open them.
FORMAT_1 = Path(__file__).with_name("format-1")


@pytest.fixture(scope="module")
def night(chance):
    return Night(chance, "0809", Order(plot="sleep-study")).make()


@pytest.fixture
def reload(tmp_path):
    def run(text):
        (path := tmp_path / "saved.yaml").write_text(text, encoding="utf-8")
        return load(path)

    return run


def test_every_kind_comes_back_whole_from_yaml_and_json(chance, night, reload):
    for saved in (night, make_pack(chance, "No", Wishes(1998), 3, 6, 1), make_encounters(chance, "null", 3, None)):
        assert reload(to_yaml(saved)) == saved
        assert reload(saved.model_dump_json(indent=2)) == saved
        assert yaml.safe_load(to_yaml(saved)) == saved.model_dump(mode="json")


def test_derived_numbers_follow_an_edited_fact(night, reload):
    stats = reload(re.sub(r"chance: \d", "chance: 5", to_yaml(night), count=1)).characters[0].stats
    assert (stats.out_at, stats.dead_at) == (11, 16)


def test_an_unquoted_code_keeps_its_zero(night, reload):
    edited = reload(re.sub(r"code: '\d+'", "code: 0417", to_yaml(night)))
    assert [door.code for door in edited.doors if door.code] == ["0417"]


def test_all_mistakes_are_reported_at_once_by_line(night, reload):
    text = re.sub(r"ability: \w+", "ability: luckey", to_yaml(night), count=1).replace("\nblurb:", "\nblurp:")
    lines = text.splitlines()
    with pytest.raises(UserError) as caught:
        reload(text)
    assert f"line {lines.index('    ability: luckey') + 1}: characters > 1 > stats > ability" in str(caught.value)
    assert "Did you mean 'lucky'" in str(caught.value)
    assert "blurp: there is no such field" in str(caught.value)


def test_a_reference_that_leads_nowhere_is_refused(night, reload):
    with pytest.raises(UserError, match=r"line \d+: there is no creature 'zombi' in this file. Did you mean 'zombie'"):
        reload(to_yaml(night).replace("  - name: zombie", "  - name: zombi", 1))


@pytest.mark.parametrize(
    ("text", "message"), [("", "not a Saferoom file"), ("{kind: pack, system: chance, format: 2}", "format 2")]
)
def test_other_files_are_refused(reload, text, message):
    with pytest.raises(UserError, match=message):
        reload(text)


def test_an_edit_that_blocks_the_goal_is_noticed(night):
    edited = night.model_copy(deep=True)
    for room in edited.rooms:
        room.finds = [thing for thing in room.finds if not thing.startswith("handout")]
    assert out_of_reach(night) == []
    assert "vaccine" in out_of_reach(edited)


def test_a_wrong_field_does_not_hide_a_name_that_leads_nowhere(night, reload):
    text = re.sub(r"\nexit: \d+", "\nexit: 99", to_yaml(night)).replace("\nblurb:", "\nblurp:")
    with pytest.raises(UserError, match=r"(?s)Did you mean 'blurb'.*line \d+: there is no room 99"):
        reload(text)


def test_a_name_in_another_case_is_the_same_name(night, reload):
    assert reload(to_yaml(night).replace("  - name: zombie", "  - name: Zombie", 1)) == night


def test_a_one_way_door_that_strands_the_party_is_noticed(night):
    edited = night.model_copy(deep=True)
    trap = edited.rooms[0].model_copy(update={"id": 99, "finds": ["medal"]})
    edited.rooms.append(trap)
    edited.goal.needs.append("medal")
    edited.doors.append(Door(rooms=(edited.start, 99), one_way=True))
    assert out_of_reach(edited) == ["the exit with all that the goal needs"]
    edited.doors.append(Door(rooms=(99, edited.start), one_way=True))
    assert out_of_reach(edited) == []


def test_render_points_out_what_edits_have_outdated(saferoom, tmp_path):
    text = (FORMAT_1 / "chance-scenario.yaml").read_text("utf-8")
    night = yaml.safe_load(text)
    name = night["characters"][0]["name"]
    text = text.replace(f"\n- name: {name}", "\n- name: Ward #3")
    text = re.sub(r"code: '\d+'", "code: 0417", re.sub(r"\n    chance: \d", "\n    chance: 9", text, count=1))
    (tmp_path / "s.yaml").write_text(re.sub(r"(?m)^  finds: \[.+", "  finds: []", text), "utf-8")
    said = saferoom("render", "s.yaml", "--json").stderr
    assert re.search(rf"s.yaml, line \d+: this still says '{name}'", said)
    for words in (
        "cannot be finished",
        "playtest was stale",
        "code is now 0417",
        "# starts a comment",
        "its words have not",
    ):
        assert words in said


@pytest.mark.parametrize("system", ["chance", "rift", "osr", "threshold"])
@pytest.mark.parametrize("kind", ["pack", "scenario"])
def test_a_format_1_file_opens_whole_and_fits_its_schema(system, kind):
    path = FORMAT_1 / f"{system}-{kind}.yaml"
    written = yaml.safe_load(path.read_text("utf-8"))
    assert holds(load(path).model_dump(mode="json"), written)
    checker = Draft202012Validator(schema(kind))
    assert list(checker.iter_errors(written)) == []
    written["characters"][0]["stats"]["luck"] = 3
    assert "'luck' was unexpected" in next(checker.iter_errors(written)).message


def holds(read, written):
    """A later version may add fields."""
    if isinstance(written, dict):
        return all(key in read and holds(read[key], value) for key, value in written.items())
    if isinstance(written, list):
        return len(read) == len(written) and all(map(holds, read, written))
    return read == written


@pytest.mark.parametrize("kind", KINDS)
def test_the_published_schemas_are_current(kind):
    published = json.loads((Path(__file__).parents[2] / f"docs/schemas/{kind}.schema.json").read_text("utf-8"))
    assert published == schema(kind), f"Run: saferoom schema {kind} > docs/schemas/{kind}.schema.json"
