import json
import re
from functools import cache

import pytest
import yaml

from generator.errors import UserError
from generator.people.profile import Wishes
from generator.rolling.library import plots_of
from generator.scenario.edits import outdated
from generator.scenario.encounters import make_encounters
from generator.scenario.files import read_saved, to_yaml
from generator.scenario.night import make_night
from generator.scenario.order import Order
from generator.scenario.pack import make_pack
from generator.scenario.reroll.parts import reroll
from generator.scenario.rewriting import rewritten
from generator.systems import get_system, system_names

PLOTS = [(system, plot) for system in system_names() for plot in plots_of(system)]


@cache
def _night(system, plot):
    return make_night(get_system(system), f"reroll {plot}", Order(plot=plot))


def night_of(system="chance", plot="sleep-study"):
    return _night(system, plot).model_copy(deep=True)


@pytest.mark.parametrize(("system", "plot"), PLOTS)
def test_every_room_gets_new_words_and_keeps_its_walls_keys_and_clues(system, plot):
    before, night = night_of(system, plot), night_of(system, plot)
    for old, room in list(zip(before.rooms, night.rooms, strict=True))[len(plot) % 3 :: 3]:
        assert reroll(night, f"room:{room.id}")[1] == []
        assert room.text != old.text and "{" not in room.text + "".join(room.details)
        unworded = {"text": True, "details": True, "plan": {"marks"}}
        assert room.model_dump(exclude=unworded) == old.model_dump(exclude=unworded)
        for sentence in before.as_rolled.rooms[room.id].story:
            label = re.search(r"\*\*.+?(?=\*\*)", sentence)[0].lower()
            assert sentence in room.text
            assert {one for one in old.details if one.lower().startswith(f"{label}:")} <= set(room.details)
        hidden = [before.as_rolled.finds[thing][1] for thing in room.finds if thing in before.as_rolled.finds]
        for phrase in hidden + [supply.text for supply in room.supplies]:
            assert phrase[1:] in " ".join(room.details)
        assert len(re.findall(r"\*\*.+?\*\*", room.text)) == len(room.details)
    assert list(outdated(night)) == []


@pytest.mark.parametrize(("system", "plot"), PLOTS)
def test_a_new_survivor_is_tied_to_the_party_and_has_a_secret_that_pays_off(system, plot):
    night = night_of(system, plot)
    old = night.characters[1]
    reroll(night, "character:2")
    new, party = night.characters[1], [one for one in night.characters if not one.spare]
    assert old.name not in night.model_dump_json(exclude={"as_rolled"})
    for one in party:
        assert sorted(tie.name for tie in one.ties) == sorted(other.name for other in party if other is not one)
    moments = [moment for room in night.rooms if not room.cuttable for moment in room.moments]
    own = [moment for moment in moments if moment.character == new.name]
    assert sorted(moment.about == "secret" for moment in own) == [False, True]
    assert len({one.secret for one in night.characters} | {old.secret}) == 7
    assert get_system(system).objections(party) == [] and list(outdated(night)) == []


def test_each_reroll_gives_something_new():
    night, seen = night_of(), []
    for _ in range(12):
        for part in ("title", "room 4", "Character:1"):
            reroll(night, part)
        seen += [night.title, night.rooms[3].text, night.characters[0].name]
    assert len(set(seen)) == 36


def test_an_edited_text_that_depended_on_the_part_is_kept_and_reported():
    night = night_of()
    name, room = night.characters[1].name, night.rooms[2]
    tie = next(tie for tie in night.characters[0].ties if tie.name == name)
    moment = next(one for room in night.rooms for one in room.moments if one.character == name)
    tie.text, moment.text = "owes you a goat.", "The goat is here."
    room.details.append("**Goat:** It is eating the map.")
    assert sorted(reroll(night, f"character:{name.split()[0]}")[1]) == ["The goat is here.", "owes you a goat."]
    assert reroll(night, "room:3")[1] == ["**Goat:** It is eating the map."]
    assert len(re.findall("(?i)goat", night.model_dump_json())) == 3
    assert [cause for _, cause in outdated(night)] == [
        f"this still says '{name}', which has been renamed or removed."
    ] * 2


def test_a_room_follows_edited_foes():
    night = night_of()
    room = next(room for room in night.rooms if room.foes and room.id != night.threat.room)
    room.foes[0].count = 19
    assert f"room {room.id} has changed" in next(outdated(night))[1]
    reroll(night, f"room:{room.id}")
    assert re.search("(?i)nineteen|19", room.text) and list(outdated(night)) == []


def test_a_room_follows_moved_and_added_items_and_hides_none_twice():
    night = night_of()
    source = next(room for room in night.rooms if "vaccine" in room.finds)
    room = next(room for room in night.rooms if room.supplies and room is not source)
    source.finds.remove("vaccine")
    room.finds.append("vaccine")
    loot = room.supplies[0].text[1:]
    room.details = [f"{one} It is sticky." if loot in one else one for one in room.details]
    for one in (source, room):
        reroll(night, f"room:{one.id}")
    assert "vaccine" in " ".join(room.details) and " ".join(room.details).count(loot) == 1
    assert [cause[:30] for _, cause in outdated(night)] == [f"what is in room {source.id} has changed, and"[:30]]


def test_edits_that_break_the_map_or_a_reference_are_pointed_out():
    night = night_of()
    night.rooms[1].rects.append(night.rooms[0].rects[0])
    night.truth += " See room 44 and Handout 19."
    door = next(door for door in night.doors if door.edge)
    door.edge = door.edge._replace(x=55)
    causes = " ".join(cause for _, cause in outdated(night))
    assert all(words in causes for words in ("room 2 lies over room 1", "room 44", "Handout 19", "is not between"))


def test_packs_and_encounters_have_parts_too(chance):
    pack, pull = make_pack(chance, "x", Wishes(), 8, 4, 1), make_encounters(chance, "x", 3, None)
    before, titles = pack.model_copy(deep=True), [one.title for one in pull.encounters]
    for part in ("character:6", "character:9", "secret:5"):
        reroll(pack, part)
    assert pack.characters[:4] == before.characters[:4] and pack.characters[8].spare and not pack.characters[8].ties
    assert [tie.name for tie in pack.characters[5].ties] == [pack.characters[n].name for n in (4, 6, 7)]
    assert (
        pack.characters[4].name == before.characters[4].name
        and pack.characters[4].payoff != before.characters[4].payoff
    )
    reroll(pull, "encounter:2")
    assert [one.title in titles for one in pull.encounters] == [True, False, True]
    assert read_saved(to_yaml(pull), "pull").saved == pull
    with pytest.raises(UserError, match="These can: character:2, secret:2"):
        reroll(pack, "room:1")


class Indented(yaml.SafeDumper):
    def increase_indent(self, flow=False, indentless=False):
        return super().increase_indent(flow, False)


@pytest.mark.parametrize(
    "saving",
    [
        to_yaml,
        lambda night: to_yaml(night).replace("\n", "\r\n"),
        lambda night: yaml.dump(night.model_dump(mode="json"), Dumper=Indented, indent=4, width=9999),
        lambda night: yaml.dump(night.model_dump(mode="json"), default_flow_style=None, explicit_start=True),
    ],
)
def test_rewriting_keeps_every_comment_and_every_other_line(saving):
    lines = saving(night_of()).splitlines(keepends=True)
    short = re.compile(r" *(age|id|character): [\w ]+\s+")
    marked = [
        f"{line.rstrip()}  # beside {n}{line[len(line.rstrip()) :]}" if short.fullmatch(line)
        else f"# above {n}\n{line}" if re.match(r" *(- )?(details|moments|name|about|ties):", line)
        else line
        for n, line in enumerate(lines)
    ]  # fmt: skip
    text = re.sub(r"code: '\d+'", "code: 0417", "".join(marked))
    night = read_saved(text, "x").saved
    old = night.model_dump(mode="json")
    for part in ("character:1", "character:6", "room:2", "room:5", "title"):
        reroll(night, part)
    after = rewritten(text, old, night.model_dump(mode="json"))
    assert read_saved(after, "x").saved == night and "code: 0417" in after
    assert sorted(re.findall(r"# \w+ \d+", after)) == sorted(re.findall(r"# \w+ \d+", text))
    assert len(set(text.splitlines()) - set(after.splitlines())) < len(lines) / 10


def test_the_command_changes_the_file_and_keeps_it_as_it_was(saferoom, tmp_path):
    (file := tmp_path / "night.yaml").write_bytes(first := f"# mine\n{to_yaml(night_of())}".encode("utf-16"))
    shown = json.loads(saferoom("reroll", "night.yaml", "title", "--json").stdout)
    assert [path.name for path in tmp_path.iterdir()] == ["night.yaml"] and file.read_bytes() == first
    assert shown["title"] in saferoom("reroll", "night.yaml", "title").stdout
    second = file.read_bytes()
    assert "no room '99'" in saferoom("reroll", "night.yaml", "title", "room:99").stderr and file.read_bytes() == second
    assert saferoom("reroll", "night.yaml", "secret:1").returncode == 0
    assert [(tmp_path / f"night.before-{n}.yaml").read_bytes() for n in (1, 2)] == [first, second]
    assert file.read_text("utf-8").startswith("# mine\n")
