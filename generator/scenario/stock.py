"""Stage 4. In: a locked building and a plot. Out: what is in each room, not yet in words.

Tuning may change the foes and supplies here before anything is written.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from random import Random

from generator.scenario.building import Building, Link, Misfit, Space
from generator.scenario.features import Feature
from generator.scenario.locks import Key, Locks
from generator.scenario.plot_spec import HandoutSpec, PlotFeature, PlotSpec
from generator.scenario.route import far_end
from generator.scenario.site_spec import FoeGroup, SiteSpec
from generator.systems.base import Creature, Supply, System

MOST_FEATURES = 4
MOST_NEEDED = 2
SHARE_DARK = 0.35
_PEACEFUL = ("start", "safe", "vault", "passage")

Clue = PlotFeature | HandoutSpec


@dataclass
class Group:
    role: str
    creature: Creature
    count: int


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
    start, lair = building.playing("start")[0], rng.choice(building.playing(plot.threat.lair))
    hideout = rng.choice(building.playing(*plot.survivor.roles))
    signs = [start, *building.playing("passage")][: len(plot.threat.signs)]
    if building.fewest_passed(start, lair, signs) < 2:
        raise Misfit("the threat can be met before two signs")
    for space, feature in [(lair, plot.threat), (hideout, plot.survivor), *zip(signs, plot.threat.signs, strict=False)]:
        rooms[space].features.append(feature)
    for space, contents in rooms.items():
        # Nothing depends on a room that has no role and guards no other.
        contents.cuttable = not space.kind.roles and len([other for other in rooms if other.zone == space.zone]) > 2
        contents.dark = not space.plays("start", "safe", "passage") and rng.random() < SHARE_DARK
    kept = [space for space in rooms if not rooms[space].cuttable]

    options: list[tuple[Clue, list[Space]]] = []
    for link in building.locks():
        zone = link.inner.zone
        ends = [space for space in far_end(building, zone - 1) if space in kept]
        if key := locks.locks[str(link.lock)].key:
            rooms[_emptiest(ends, rooms, rng)].keys.append((key, link))
        else:
            *first, last = (handout for handout in plot.handouts if handout.id in plot.code.handouts)
            options += [(handout, [space for space in kept if space.zone < zone]) for handout in first] + [(last, ends)]
    last_zone = max(space.zone for space in rooms)
    clues: list[Clue] = [*plot.features, *(one for one in plot.handouts if one.id not in plot.code.handouts)]
    for clue in clues:
        # What may be anywhere stays out of corridors, and out of the last room, where it would come too late.
        fits = [space for space in kept if space.plays(*clue.roles)]
        options.append(
            (clue, [space for space in fits if space.zone < last_zone and not space.plays("passage")] or fits)
        )
    for clue, spaces in sorted(options, key=lambda option: len(option[1])):
        contents = rooms[_emptiest([space for space in spaces if not _repeats(clue, rooms[space], plot)], rooms, rng)]
        if isinstance(clue, HandoutSpec):
            contents.handouts.append(clue)
        else:
            contents.features.append(clue)
    return Stock(rooms, lair, hideout, signs)


def _repeats(clue: Clue, contents: Contents, plot: PlotSpec) -> bool:
    """Whether the room already has a clue to the same thing, or the code's other half."""

    def points_to(one: Clue) -> set[str]:
        return {*one.reveals, *([""] if isinstance(one, HandoutSpec) and one.id in plot.code.handouts else [])}

    return any(points_to(clue) & points_to(other) for other in contents.clues)


def _emptiest(spaces: Iterable[Space], rooms: dict[Space, Contents], rng: Random, adding: float = 1) -> Space:
    roomy = [space for space in spaces if rooms[space].load + adding <= MOST_FEATURES]
    if not roomy:
        raise Misfit("there is no room left for something that the night needs")
    return min(roomy, key=lambda space: rooms[space].load + rng.random())


def stock_foes(stock: Stock, site: SiteSpec, system: System, players: int, rng: Random) -> None:
    for level, floor in enumerate(site.floors, 1):
        first_zone = min(space.zone for space in stock.rooms if space.floor == level)
        for index, group in enumerate(sorted(floor.foes, key=lambda group: not _favouring(stock.rooms, group))):
            free = [
                space
                for space, contents in stock.rooms.items()
                if space.floor == level and not (contents.foes or space.plays(*_PEACEFUL))
                # One fight on each floor comes before any of its locks.
                if space not in (stock.lair, stock.hideout) and (index > 0 or space.zone == first_zone)
            ]
            count = min(group.most, max(1, int(group.each * players + 0.5)))
            space = _emptiest(_favouring(free, group) or free, stock.rooms, rng)
            stock.rooms[space].foes = Group(group.role, rng.choice(system.playing(group.role)), count)


def _favouring(spaces: Iterable[Space], group: FoeGroup) -> list[Space]:
    return [space for space in spaces if group.role in space.kind.favours]


def stock_supplies(stock: Stock, supplies: Sequence[Supply], rng: Random) -> None:
    last_zone = max(space.zone for space in stock.rooms)
    for index, supply in enumerate(supplies):
        spaces = [
            space
            for space, contents in stock.rooms.items()
            if space.zone < last_zone and space.plays("late") == supply.late and len(contents.supplies) < 2
            # The most needed come before the first lock.
            if index >= MOST_NEEDED or (space.zone == 0 and not contents.cuttable)
        ]
        stock.rooms[_emptiest(spaces, stock.rooms, rng, adding=0.5)].supplies.append(supply)
