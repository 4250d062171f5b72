"""Stage 4, for danger. In: a stocked building. Out: the same, with lesser creatures and hazards."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from generator.scenario.building import Building, Space
from generator.scenario.leeway import Dials, Fight, Leeway
from generator.scenario.site_spec import Hazard, Scene
from generator.scenario.stock import MOST_FEATURES, Group, Stock, emptiest
from generator.systems.base import Creature

ROOMS_A_FIGHT, ROOMS_A_SPARE_FIGHT = 3.6, 7
LARGEST_GROUP = 6
_SQUARES_A_CREATURE = 7
# The fights in the order that they are met: a role, and how many there usually are for each survivor.
_FIGHTS = [("horde", 0.5), ("horde", 0.75), ("pack", 0.75), ("horde", 1), ("stalker", 0), ("pack", 1), ("hunter", 0)]
IN_GROUPS = {"horde", "pack"}
_PEACEFUL = ("start", "safe", "vault")


def plan_fights(
    stock: Stock, building: Building, cast: Sequence[Creature], scenes: Sequence[Scene], players: int, rng: Random
) -> list[Fight]:
    """Spread along the route. Each room is filled with the fewest that there could be, to keep their place."""
    open_rooms = [
        space
        for space in building.spaces
        if not (space.plays(*_PEACEFUL) or space.kind.hidden or space in (stock.lair, stock.hideout))
    ]
    usual = _FIGHTS[: min(len(open_rooms), round(len(building.spaces) / ROOMS_A_FIGHT))]
    wanted = [
        (open_rooms[index * len(open_rooms) // len(usual) : (index + 1) * len(open_rooms) // len(usual)], *fight)
        for index, fight in enumerate(usual)
    ]
    wanted += [(open_rooms[len(open_rooms) // 3 :], "horde", 0)] * round(len(building.spaces) / ROOMS_A_SPARE_FIGHT)
    papers = " ".join(handout.text for contents in stock.rooms.values() for handout in contents.handouts).lower()
    fights, met = list[Fight](), Counter[str]()
    for index, (stretch, role, each) in enumerate(wanted):
        free = [one for one in stretch if stock.rooms[one].load + 1 <= MOST_FEATURES and not stock.rooms[one].foes]
        if not free:
            continue
        favoured = [space for space in free if role in space.kind.favours]
        space = emptiest(favoured or [space for space in free if not space.plays("passage")] or free, stock.rooms, rng)
        local = [creature for creature in cast if space.haunt in creature.roles] or list(cast)
        # What a handout warns of should be met. Few kinds make a better story than many, but a third meeting is dull.
        local.sort(
            key=lambda one: (
                met[one.name] // 2,
                bool(met[one.name]) or one.name not in papers,
                role not in one.roles,
                not met[one.name],
                rng.random(),
            )
        )
        for creature in local:
            most = min(LARGEST_GROUP, _squares(space) // _SQUARES_A_CREATURE) if IN_GROUPS & {*creature.roles} else 1
            own = [scene for scene in scenes if scene.foes == creature.name and scene.suits(space.kind)]
            rng.shuffle(own)
            counts = [count for count in range(1, max(1, most) + 1) if any(one.count.holds(count) for one in own)]
            if counts and len(own) > met[creature.name]:
                met[creature.name] += 1
                size = min(counts, key=lambda count: abs(count - each * players - 0.1))
                fights.append(Fight(space.number, creature, counts, own, size, spare=index >= len(usual)))
                stock.rooms[space].foes = Group(creature, counts[0], own[0])
                break
    return sorted(fights, key=lambda fight: fight.room)


def set_fights(stock: Stock, leeway: Leeway, dials: Dials) -> None:
    worded = leeway.worded(dials.counts)
    for space, contents in stock.rooms.items():
        planned, contents.foes = contents.foes, None
        if planned and space.number in worded:
            scene, count = worded[space.number]
            contents.foes = Group(planned.creature, count, scene)


def could_bar_the_way(cast: Sequence[Creature], exit_haunt: str) -> list[Creature]:
    """Those that come in numbers and belong near the way out, as far as there are any."""
    numerous = [creature for creature in cast if IN_GROUPS & {*creature.roles}] or list(cast)
    return [creature for creature in numerous if exit_haunt in creature.roles] or numerous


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
