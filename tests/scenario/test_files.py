import re

import pytest
import yaml

from generator.errors import UserError
from generator.people.profile import Wishes
from generator.scenario.encounters import make_encounters
from generator.scenario.files import load, to_yaml
from generator.scenario.night import Night
from generator.scenario.order import Order
from generator.scenario.pack import make_pack
from generator.scenario.progress import out_of_reach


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
