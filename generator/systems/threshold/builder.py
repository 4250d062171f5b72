"""A survivor's ranks and gear, at the start and after more games."""

from collections.abc import Sequence
from random import Random
from typing import cast

from generator.people.character import Character, Gear
from generator.people.party import Seat
from generator.rolling.words import listed
from generator.systems.base import Growth
from generator.systems.threshold import weapons
from generator.systems.threshold.rules import kit, rules, words
from generator.systems.threshold.stats import SlottedGear, SurvivorStats


def build(seat: Seat, rng: Random) -> tuple[SurvivorStats, list[Gear]]:
    numbers, lives = rules().numbers, rules().backgrounds
    # A GM's own background borrows the skills of any other.
    life = lives.get(seat.profile.background) or rng.choice(list(lives.values()))
    likely = [skill for skill in life.skills if seat.wishes.year >= rules().skills_from.get(skill, 0)]
    ranks = dict.fromkeys(rules().everyone, 1) | {likely[0]: numbers.best_rank - 1}
    likely += [skill for skill in rules().anyone if skill not in likely]
    for _ in range(numbers.ranks - sum(ranks.values())):
        peaks = sum(rank == numbers.best_rank for rank in ranks.values())
        _raise_one(ranks, likely, numbers.best_rank - (peaks >= numbers.most_at_best), rng)
    gun = rng.choice(life.guns)
    weapon = kit().weapons[gun]
    gear: list[Gear] = [
        SlottedGear(name=gun, rounds=weapon.magazine),
        SlottedGear(name=weapon.ammo, rounds=weapon.magazine),
        *(SlottedGear(name=name) for name in rules().starting_gear),
    ]
    return SurvivorStats(hp=numbers.hp, skills=ranks, armour=rng.choice(life.armour)), gear


def _raise_one(ranks: dict[str, int], likely: Sequence[str], cap: int, rng: Random) -> None:
    """One of the likely skills, the earlier the likelier, or any once those are full."""
    for skills in (likely, rules().skill_names):
        if room := [skill for skill in skills if ranks.get(skill, 0) < cap]:
            (skill,) = rng.choices(room, range(2 * len(room), len(room), -1))
            ranks[skill] = ranks.get(skill, 0) + 1
            return


def develop(character: Character, stats: SurvivorStats, games: int, rng: Random) -> Growth:
    """A rank for each game, and for every few an upgrade, while a gun can take one."""
    numbers, ranks = rules().numbers, dict(stats.skills)
    gear = [item.model_copy(deep=True) for item in cast(list[SlottedGear], character.gear)]
    likely = list(dict.fromkeys([*rules().anyone, *sorted(filter(ranks.get, ranks), key=lambda skill: -ranks[skill])]))
    fitted = []
    for game in range(stats.games + 1, stats.games + games + 1):
        for _ in range(numbers.ranks_per_game):
            _raise_one(ranks, likely, numbers.best_rank, rng)
        if game % numbers.games_per_upgrade == 0 and (options := _open_upgrades(gear)):
            item, upgrade = rng.choice(options)
            was_full = bool(item.weapon and item.rounds == item.weapon.magazine)
            item.upgrades.append(upgrade)
            item.rounds = item.weapon.magazine if item.weapon and was_full else item.rounds
            fitted.append(words.phrase("fitted", upgrade=upgrade, gun=item.name))
    gains = [f"{skill_title(skill)} {rank}" for skill, rank in ranks.items() if rank > stats.skills[skill]]
    news = " ".join([*[words.phrase("ranks", gains=listed(gains))] * bool(gains), *fitted]) or words.phrase("no_gain")
    return Growth(stats.model_copy(update={"skills": ranks, "games": stats.games + games}), gear, news)


def _open_upgrades(gear: Sequence[SlottedGear]) -> list[tuple[SlottedGear, str]]:
    """A gun's own, or the general ones if it has none of its own."""
    return [
        (item, name)
        for item in gear
        if (weapon := item.weapon)
        for name in weapon.upgrades or weapons.upgrades_for(weapon)
        if name not in item.upgrades
    ]


def skill_title(skill: str) -> str:
    return skill if skill.isupper() else skill.title()
