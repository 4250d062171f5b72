"""Dealing out classes, and equipping a survivor from the safe room."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from random import Random

from generator.errors import UserError
from generator.people.character import Character, Gear
from generator.people.party import Seat
from generator.systems.rift.rules import Weapon, rules
from generator.systems.rift.stats import SurvivorStats, WeighedGear


def class_limits(characters: int) -> Counter[str]:
    nines = ceil(characters / rules().numbers.limits_for_every)
    return Counter({name: vocation.limit * nines for name, vocation in rules().classes.items()})


def deal_classes(sizes: Sequence[int], rng: Random) -> list[list[str]]:
    """Each party keeps the limits, and so does the whole pack as far as that allows. The last size is the spares'."""
    classes = list(rules().classes)
    groups = [classes.copy() if size >= rules().numbers.every_class_from else [] for size in sizes]
    left = class_limits(sum(sizes))
    left.subtract(name for group in groups for name in group)
    for group, size in zip(groups, sizes, strict=True):
        allowed = class_limits(size) - Counter(group)
        while len(group) < size:
            options = [name for name in allowed if allowed[name] and left[name] > 0] or list(+allowed)
            options = [name for name in options if name not in group] or options
            (name,) = rng.choices(options, [max(1, left[name]) for name in options])
            group.append(name)
            allowed[name] -= 1
            left[name] -= 1
        rng.shuffle(group)
    return groups


def class_stats(name: str, replacement: int = 0) -> SurvivorStats:
    vocation = rules().classes[name]
    stats = SurvivorStats.model_validate(
        {"class": name, **vocation.model_dump(include={"hp", "modifiers", "specials", "load_limit"})}
    )
    return replaced(stats, replacement)


def replaced(stats: SurvivorStats, deaths: int) -> SurvivorStats:
    """The numbers of the character that the same player has after so many more deaths."""
    numbers = rules().numbers
    if stats.replacement + deaths > numbers.replacements:
        raise UserError(
            f"A player gets {numbers.replacements} replacements, and this would be number {stats.replacement + deaths}."
        )

    def lowered(bonuses: dict[str, int]) -> dict[str, int]:
        return {key: max(min(0, bonus), bonus - deaths * numbers.replacement_penalty) for key, bonus in bonuses.items()}

    changes = {"modifiers": lowered(stats.modifiers), "specials": lowered(stats.specials)}
    return stats.model_copy(update={**changes, "replacement": stats.replacement + deaths})


def build(seat: Seat, rng: Random) -> tuple[SurvivorStats, list[Gear]]:
    """A spare is somebody's first replacement."""
    name = seat.profile.background
    return class_stats(name, int(seat.spare)), _starting_gear(name, seat.beside, seat.spare, rng)


def _starting_gear(name: str, beside: Sequence[Character], late: bool, rng: Random) -> list[Gear]:
    """The first to choose take what the party cannot do without. Those who come `late` find nothing scarce left."""
    vocation, room = rules().classes[name], rules().safe_room
    held = Counter(gear.name for character in beside for gear in character.gear)

    def pick(options: Sequence[str]) -> str:
        allowed = [
            option
            for option in options
            if option not in taken and (thing := rules().thing(option)) and thing.only in ("", name)
            if option not in room.scarce or (not late and held[option] < room.scarce[option])
        ]
        weights = [room.scarce.get(option, 1) / (1 + held[option]) ** 3 for option in allowed]
        return rng.choices(allowed, weights)[0]

    taken = list(vocation.gear)
    taken.append(pick(vocation.takes))
    needed = [] if late else [item for item in room.first if not held[item]]
    if sum(held[light] for light in room.lights) * 2 <= len(beside) and not set(needed) & set(room.lights):
        needed.append(pick(room.lights))
    for index in range(room.items_each):
        taken.append(needed[index] if index < len(needed) else pick(room.items))
    return [WeighedGear(name=item, rounds=_shots(item)) for item in taken]


def _shots(name: str) -> int | None:
    thing = rules().thing(name)
    return sum(thing.loads) if isinstance(thing, Weapon) and thing.loads else None
