"""Stage 4. In: a locked building and a plot. Out: what is in each room, not yet in words.

Tuning may change the foes and supplies here before anything is written.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from random import Random

from generator.scenario.building import Building, Link, Misfit, Space
from generator.scenario.features import Feature
from generator.scenario.locks import Key, Locks
from generator.scenario.plot_spec import HandoutSpec, PlotFeature, PlotSpec, Trace
from generator.scenario.route import far_end
from generator.scenario.site_spec import Scene
from generator.systems.base import Creature, Supply

MOST_FEATURES = 4
MOST_NEEDED = 2
SHARE_DARK = 0.35
ROOMS_A_TRACE = 3

Clue = PlotFeature | HandoutSpec


@dataclass
class Group:
    creature: Creature
    count: int
    scene: Scene
    """Words that fit, should the room have none of its own."""


@dataclass
class Contents:
    features: list[Feature] = field(default_factory=list)
    handouts: list[HandoutSpec] = field(default_factory=list)
    keys: list[tuple[Key, Link]] = field(default_factory=list)
    supplies: list[Supply] = field(default_factory=list)
    foes: Group | None = None
    dark: bool = False
    cuttable: bool = False

    @property
    def load(self) -> float:
        """How many features its entry will have. Two things that are found can share one."""
        return len(self.features) + bool(self.foes) + (len(self.handouts) + len(self.keys) + len(self.supplies)) / 2

    @property
    def clues(self) -> list[Clue]:
        return [*(feature for feature in self.features if isinstance(feature, PlotFeature)), *self.handouts]


@dataclass
class Stock:
    rooms: dict[Space, Contents]
    lair: Space
    hideout: Space
    signs: list[Space]


def stock_plot(building: Building, plot: PlotSpec, locks: Locks, rng: Random) -> Stock:
    """First what the plot needs: the threat and its signs, the living, keys and clues."""
    rooms = {space: Contents() for space in building.spaces}
    lairs = [space for space in building.playing(*plot.threat.lair) if not space.plays("start", "safe")]
    lair = emptiest((space for space in lairs if not space.kind.hidden), rooms, rng)
    hideout = emptiest(
        (space for space in building.playing(*plot.survivor.roles) if space is not lair and not space.kind.hidden),
        rooms,
        rng,
    )
    signs = _sign_rooms(building, lair, len(plot.threat.signs))
    for space, feature in [(lair, plot.threat), (hideout, plot.survivor), *zip(signs, plot.threat.signs, strict=False)]:
        rooms[space].features.append(feature)
    # Nothing depends on a room that has no role, is behind no lock of its own and is the way to no other.
    needed = {link.outer for link in building.links if link.main} | {link.inner for link in building.links if link.lock}
    needed |= {lair, hideout, *(space for space in rooms if space.key in plot.needs)}
    needed |= {*signs, *(space for link in building.links if link.kind == "drop" for space in (link.outer, link.inner))}
    for space, contents in rooms.items():
        contents.cuttable = space.kind.hidden or not (space.kind.roles or space in needed)
        contents.dark = space.kind.dark or (not space.plays("start", "safe", "passage") and rng.random() < SHARE_DARK)
    for zone in {space.zone for space in rooms}:
        # A key is better kept in a room than in a corridor.
        if all(rooms[space].cuttable for space in far_end(building, zone)):
            for space in far_end(building, zone)[:1]:
                rooms[space].cuttable = False
    kept = [space for space in rooms if not rooms[space].cuttable]

    options: list[tuple[Clue, list[Space]]] = []
    for link in building.locks():
        zone = link.inner.zone
        ends = [space for space in far_end(building, zone - 1) if space in kept]
        ends = [space for space in ends if space is not link.outer] or ends
        if key := locks.locks[str(link.lock)].key:
            rooms[emptiest(ends, rooms, rng)].keys.append((key, link))
        else:
            *first, last = (handout for handout in plot.handouts if handout.id in plot.code.handouts)
            options += [(handout, [space for space in kept if space.zone < zone]) for handout in first] + [(last, ends)]
    last_zone = max(space.zone for space in rooms)
    clues: list[Clue] = [*plot.features, *(one for one in plot.handouts if one.id not in plot.code.handouts)]
    for clue in clues:
        # What may be anywhere stays out of corridors, and out of the last room, where it would come too late.
        fits = [space for space in kept if space.plays(*clue.roles)]
        fits = [space for space in fits if _may_hold(space, clue)] or fits * (not getattr(clue, "mark", None))
        fits = [space for space in fits if space is not hideout or getattr(clue, "mark", None) != "body"] or fits
        options.append(
            (clue, [space for space in fits if space.zone < last_zone and not space.plays("passage")] or fits)
        )
    for clue, spaces in sorted(options, key=lambda option: len(option[1])):
        contents = rooms[emptiest([space for space in spaces if not _repeats(clue, rooms[space], plot)], rooms, rng)]
        if isinstance(clue, HandoutSpec):
            contents.handouts.append(clue)
        else:
            contents.features.append(clue)
    return Stock(rooms, lair, hideout, signs)


def _may_hold(space: Space, thing: Clue | Trace) -> bool:
    """Paper may lie in the safe room, but nothing worse unless it asks to."""
    return isinstance(thing, HandoutSpec) or "safe" in thing.roles or not space.plays("safe")


def stock_traces(stock: Stock, traces: Sequence[Trace], rng: Random) -> None:
    """In rooms where the story has left nothing else, and those written for a kind of room first."""
    wanted = len(stock.rooms) // ROOMS_A_TRACE
    kinds, used = {space.key for space in stock.rooms}, list[Space]()
    for trace in sorted(traces, key=lambda trace: rng.random() - 0.3 * (not kinds.isdisjoint(trace.roles))):
        spaces = [
            space
            for space, contents in stock.rooms.items()
            if space.plays(*trace.roles) and _may_hold(space, trace)
            if not contents.features and contents.load + 1 < MOST_FEATURES
        ]
        if spaces and len(used) < wanted:
            used.append(emptiest(spaces, stock.rooms, rng))
            stock.rooms[used[-1]].features.append(trace)


def _sign_rooms(building: Building, lair: Space, count: int) -> list[Space]:
    """The start, and rooms such that every way to the lair passes another."""
    start = building.start
    on_the_way = [link.outer for link in building.way_to(lair)]
    near = [link.other(end) for end in (start, lair) for link in building.links_of(end)]
    options = [
        space
        for space in dict.fromkeys([*on_the_way, *near])
        if space not in (start, lair) and not (space.kind.hidden or space.plays("safe"))
    ]
    for others in combinations(options, min(len(options), count - 1)):
        if building.fewest_passed(start, lair, [start, *others]) >= 2:
            return sorted([start, *others], key=lambda space: space.number)
    raise Misfit("the threat can be met before two signs")


def _repeats(clue: Clue, contents: Contents, plot: PlotSpec) -> bool:
    """Whether the room already has a clue to the same thing, or the code's other half."""

    def points_to(one: Clue) -> set[str]:
        return {*one.reveals, *([""] if isinstance(one, HandoutSpec) and one.id in plot.code.handouts else [])}

    return any(points_to(clue) & points_to(other) for other in contents.clues)


def emptiest(spaces: Iterable[Space], rooms: dict[Space, Contents], rng: Random, adding: float = 1) -> Space:
    roomy = [space for space in spaces if rooms[space].load + adding <= MOST_FEATURES]
    if not roomy:
        raise Misfit("there is no room left for something that the night needs")
    return min(roomy, key=lambda space: rooms[space].load + len(rooms[space].handouts) / 2 + rng.random())


def stock_supplies(stock: Stock, supplies: Sequence[Supply], rng: Random) -> list[tuple[Space, Supply]]:
    """The most needed come before the first lock, and a hidden room is worth finding. What will not fit is left out."""
    last_zone = max(space.zone for space in stock.rooms)
    placed = []
    for index, supply in enumerate(supplies):
        spaces = [
            space
            for space, contents in stock.rooms.items()
            if space.zone < last_zone and len(contents.supplies) < 2 and contents.load + 0.5 <= MOST_FEATURES
            if all(other.name != supply.name for other in contents.supplies)
            if index >= MOST_NEEDED or (space.zone == 0 and not contents.cuttable)
        ]
        hidden = [space for space in spaces if space.kind.hidden and not stock.rooms[space].supplies]
        timely = [space for space in spaces if space.late == supply.late]
        if spaces or index < MOST_NEEDED:
            placed.append((emptiest(hidden or timely or spaces, stock.rooms, rng, adding=0.5), supply))
            stock.rooms[placed[-1][0]].supplies.append(supply)
    return placed
