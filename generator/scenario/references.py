"""Names and numbers in an edited file that lead nowhere."""

from collections.abc import Collection, Iterable, Iterator

from generator.errors import suggestion
from generator.scenario.saved import Encounters, Foe, Pack, Saved
from generator.scenario.scenario import Scenario
from generator.systems import get_system

Path = tuple[str | int, ...]
Problems = Iterator[tuple[Path, str]]


def broken_references(saved: Saved) -> Problems:
    if isinstance(saved, Pack) and saved.compact and "compact" not in get_system(saved.system).options:
        yield ("compact",), f"{saved.system} has no compact sheet."
    if isinstance(saved, Encounters):
        names = {creature.name for creature in saved.creatures}
        for index, encounter in enumerate(saved.encounters):
            yield from _foes(encounter.foes, names, ("encounters", index))
    if isinstance(saved, Scenario):
        yield from _in_scenario(saved)


def _unknown(what: str, values: Iterable[object], known: Collection[object], path: Path) -> Problems:
    for value in values:
        if value is not None and value not in known:
            hint = suggestion(value, map(str, known)) if isinstance(value, str) else ""
            yield path, f"there is no {what} {value!r} in this file.{hint}"


def _foes(foes: list[Foe], creatures: Collection[str], path: Path) -> Problems:
    yield from _unknown("creature", (foe.name for foe in foes), creatures, (*path, "foes"))


def _in_scenario(night: Scenario) -> Problems:
    rooms = [room.id for room in night.rooms]
    things = {item.id for item in night.items} | {handout.id for handout in night.handouts}
    creatures = {creature.name for creature in night.creatures}
    yield from _unknown("room", [night.start], rooms, ("start",))
    yield from _unknown("room", [night.exit], rooms, ("exit",))
    yield from _unknown("room", [night.threat.room, *night.threat.signs], rooms, ("threat",))
    yield from _unknown("room", [night.living.room], rooms, ("living", "room"))
    yield from _unknown("item or handout", night.goal.needs, things, ("goal", "needs"))
    yield from _unknown("room", night.battle_maps, rooms, ("battle_maps",))
    for index, room in enumerate(night.rooms):
        if room.id in rooms[:index]:
            yield ("rooms", index, "id"), f"there are two rooms {room.id}."
        yield from _unknown("floor", [room.floor], range(1, len(night.floors) + 1), ("rooms", index, "floor"))
        yield from _unknown("item or handout", room.finds, things, ("rooms", index, "finds"))
        yield from _foes(room.foes, creatures, ("rooms", index))
    for index, door in enumerate(night.doors):
        yield from _unknown("room", [*door.rooms, door.opens_from], rooms, ("doors", index))
        yield from _unknown("item or handout", door.needs, things, ("doors", index, "needs"))
    for index, revelation in enumerate(night.revelations):
        yield from _unknown("room", revelation.clues, rooms, ("revelations", index, "clues"))
    yield from _foes(night.showdown.foes + night.showdown.in_the_way, creatures, ("showdown",))
    for index, wanderer in enumerate(night.wandering):
        yield from _foes(wanderer.foes, creatures, ("wandering", index))
