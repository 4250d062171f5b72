"""Stage 4, for danger. In: a stocked building. Out: the same, with lesser creatures and hazards."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from generator.scenario.building import Building, Space
from generator.scenario.site_spec import Hazard, Scene
from generator.scenario.stock import MOST_FEATURES, Group, Stock, emptiest
from generator.systems.base import System

ROOMS_A_FIGHT = 3.6
LARGEST_GROUP = 6
_SQUARES_A_CREATURE = 7
# The fights in the order that they are met: a role, and how many there are for each survivor.
_FIGHTS = [("horde", 0.5), ("horde", 0.75), ("pack", 0.75), ("horde", 1), ("stalker", 0), ("pack", 1), ("hunter", 0)]
_IN_GROUPS = {"horde", "pack"}
_PEACEFUL = ("start", "safe", "vault")


def stock_foes(
    stock: Stock, building: Building, system: System, scenes: Sequence[Scene], players: int, rng: Random
) -> None:
    """Spread along the route. A creature comes only while one of `scenes` is left to put it in a room."""
    open_rooms = [
        space
        for space in building.spaces
        if not (space.plays(*_PEACEFUL) or space.kind.hidden or space in (stock.lair, stock.hideout))
    ]
    fights = _FIGHTS[: min(len(open_rooms), round(len(building.spaces) / ROOMS_A_FIGHT))]
    cast = [creature for creature in system.bestiary if any(scene.foes == creature.name for scene in scenes)]
    unused, met = list(scenes), Counter[str]()
    for index, (role, each) in enumerate(fights):
        stretch = open_rooms[index * len(open_rooms) // len(fights) : (index + 1) * len(open_rooms) // len(fights)]
        free = [space for space in stretch if stock.rooms[space].load + 1 <= MOST_FEATURES]
        if not free:
            continue
        favoured = [space for space in free if role in space.kind.favours]
        space = emptiest(favoured or [space for space in free if not space.plays("passage")] or free, stock.rooms, rng)
        local = [creature for creature in cast if space.haunt in creature.roles] or list(cast)
        # Few kinds in a night make a better story than many, but a third meeting with one is dull.
        local.sort(key=lambda one: (met[one.name] // 2, role not in one.roles, not met[one.name], rng.random()))
        for creature in local:
            most = min(LARGEST_GROUP, _squares(space) // _SQUARES_A_CREATURE) if _IN_GROUPS & {*creature.roles} else 1
            count = max(1, min(most, int(each * players + 0.5)))
            fitting = [
                scene
                for scene in unused
                if scene.foes == creature.name and scene.count.low <= count and scene.suits(space.kind)
            ]
            if fitting:
                scene = rng.choice([one for one in fitting if one.count.holds(count)] or fitting)
                unused.remove(scene)
                met[creature.name] += 1
                stock.rooms[space].foes = Group(creature, min(count, scene.count.high), scene)
                break


def _squares(space: Space) -> int:
    return sum(rect.width * rect.height for rect in space.rects)


def stock_hazards(stock: Stock, hazards: list[Hazard], count: int, rng: Random) -> None:
    used: list[Space] = []
    for hazard in sorted(hazards, key=lambda hazard: rng.random() - 0.3 * bool(hazard.rooms)):
        spaces = [
            space
            for space, contents in stock.rooms.items()
            if (space.key in hazard.rooms if hazard.rooms else not space.kind.outdoors)
            if not (space.plays("start", "safe") or space in used) and contents.load + 1 < MOST_FEATURES
        ]
        if spaces and len(used) < count:
            used.append(emptiest(spaces, stock.rooms, rng))
            stock.rooms[used[-1]].features.append(hazard.model_copy(update={"mark": "hazard"}))
