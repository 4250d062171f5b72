"""Casting a survivor, spending their points, and bringing them back for a sequel."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import cast

from generator.people.character import Gear
from generator.people.party import Seat
from generator.rolling import dice
from generator.rolling.library import table
from generator.rolling.phrases import Roller
from generator.systems.osr import checks
from generator.systems.osr.rules import ATTRIBUTES, Archetype, Vehicle, Weapon, archetypes, kit, rules
from generator.systems.osr.stats import SurvivorStats, skill_named

# Abilities get up to this share of the points, and these first skills of an archetype get a point before any gets two.
_ABILITY_SHARE = 0.36
_DEFINING_SKILLS = 4
_TOOLS = 2


def build(seat: Seat, rng: Random) -> tuple[SurvivorStats, list[Gear]]:
    numbers, year = rules().numbers, seat.wishes.year
    part = _cast(seat, rng)
    scores = sorted((dice.roll(numbers.attribute_roll, rng) for _ in ATTRIBUTES), reverse=True)
    arranged = dict(zip(part.attributes, scores, strict=True))
    hd = seat.wishes.hd or numbers.default_hd
    stats = SurvivorStats(archetype=part.name, hd=hd, attributes={key: arranged[key] for key in ATTRIBUTES}, hp=1)
    stats.hp = sum(_hit_die(stats, rng) for _ in range(min(hd, numbers.hp_hd)))
    trade = rules().trades.get(seat.profile.background)
    skills = dict.fromkeys([*part.skills[: _DEFINING_SKILLS - 1], *filter(None, [trade]), *part.skills])
    _spend(stats, [skill for skill in skills if year >= rules().skills[skill].since], numbers.new_skill_cap, rng)
    return stats, _gear(part, seat, rng)


def _cast(seat: Seat, rng: Random) -> Archetype:
    """A part that suits the person, and that as few of the others play as can be."""
    profile = seat.profile
    played = Counter(cast(SurvivorStats, character.stats).archetype for character in seat.beside)
    of_age = [part for part in archetypes().values() if part.ages.holds(profile.person.age)] or [*archetypes().values()]
    fitting = [part for part in of_age if profile.background in part.backgrounds] or of_age
    return min(fitting, key=lambda part: played[part.name] + rng.random())


def _hit_die(stats: SurvivorStats, rng: Random) -> int:
    return max(1, dice.roll(rules().numbers.hit_die, rng) + stats.modifier("con"))


def _spend(stats: SurvivorStats, skills: Sequence[str], cap: int, rng: Random) -> None:
    """Spends every point that is left."""
    part = stats.part
    while ability := _next_ability(stats, part.abilities if part else list(stats.abilities), rng):
        stats.abilities[ability] = stats.abilities.get(ability, 0) + 1
        if ability == "hit points":
            stats.hp += dice.roll(rules().numbers.hit_die, rng)
        if ability == "language":
            stats.languages.append(rng.choice([one for one in rules().languages if one not in stats.languages]))
    while stats.unspent > 0:
        missing = [skill for skill in skills[:_DEFINING_SKILLS] if skill not in stats.skills]
        room = [skill for skill in skills if stats.skills.get(skill, 0) < cap]
        room = room or [
            name for name, spec in rules().skills.items() if spec.natural and stats.skills.get(name, 0) < cap
        ]
        skill = missing[0] if missing else rng.choices(room, range(len(room) + 1, 1, -1))[0]
        stats.skills[skill] = stats.skills.get(skill, 0) + 1
        if skill not in stats.subjects and (subjects := skill_named(skill)[1].choose):
            stats.subjects[skill] = (part.subjects.get(skill) if part else None) or rng.choice(subjects)
    stats.do_sums()


def _next_ability(stats: SurvivorStats, wanted: Sequence[str], rng: Random) -> str | None:
    """One that is held least, and likelier the more it is wanted, of those that the rules and the budget allow."""
    budget = min(stats.unspent, _ABILITY_SHARE * checks.points(stats.hd) - stats.ability_points)
    possible = [
        name
        for name in wanted
        if rules().abilities[name].cost <= budget and stats.abilities.get(name, 0) < checks.most_times(name, stats.hd)
        # Past a few, more languages are no use to anyone.
        if name != "language" or stats.abilities.get(name, 0) <= stats.hd // 4
    ]
    return min(
        possible, key=lambda name: (stats.abilities.get(name, 0), rng.random() * (1 + wanted.index(name))), default=None
    )


def _gear(part: Archetype, seat: Seat, rng: Random) -> list[Gear]:
    year = seat.wishes.year
    held = {gear.name for character in seat.beside for gear in character.gear}

    def of_the_time(names: Sequence[str], known: Mapping[str, Weapon | Vehicle]) -> list[str]:
        return [name for name in names if year >= known[name].since]

    weapon = rng.choice(of_the_time(part.weapons, kit().weapons))
    roller = Roller(rng, {"year": str(year)})
    pieces = roller.fitting(table("osr/period-piece"))
    piece = roller.roll([row for row in pieces if row.text not in held] or pieces).text
    vehicles = [
        name
        for name in of_the_time(part.vehicles, kit().vehicles)
        if seat.profile.person.age >= kit().vehicles[name].age and not seat.wishes.on_foot
    ]
    return [
        Gear(name=weapon, rounds=kit().weapons[weapon].uses or None),
        *(
            Gear(name=name)
            for name in [*rng.sample(part.tools, _TOOLS), piece, *rng.sample(vehicles, min(1, len(vehicles)))]
        ),
    ]


def sequel(before: SurvivorStats, sequels: int, rng: Random) -> SurvivorStats:
    """A hit die for each, up to the most."""
    numbers, stats = rules().numbers, before.model_copy(deep=True)
    part = stats.part
    skills = (
        [skill for skill in part.skills if skill in stats.skills or not rules().skills[skill].since] if part else []
    )
    for _ in range(min(sequels, numbers.most_hd - stats.hd)):
        stats.hd += 1
        stats.hp += _hit_die(stats, rng) if stats.hd <= numbers.hp_hd else 0
        _spend(stats, list(dict.fromkeys([*skills, *stats.skills])), numbers.skill_cap, rng)
    return stats
