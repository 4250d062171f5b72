"""Sheets, stat blocks and rules as they are printed. Every sum comes from the code that fights."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from random import Random

from generator.people.character import Character
from generator.rolling.library import document
from generator.rolling.phrases import Roller, capital
from generator.rolling.words import listed
from generator.systems.base import Box, Glance, Rule, StatBlock
from generator.systems.chance import checks
from generator.systems.chance.fighter import Fighter, arm_from
from generator.systems.chance.rules import rules
from generator.systems.chance.stats import CreatureStats, SurvivorStats, talent_parts


@dataclass(frozen=True)
class WeaponLine:
    name: str
    to_hit: int
    damage: str
    rounds: int
    capacity: int


@dataclass(frozen=True)
class Sheet:
    plain: int
    skilled: int
    talents: list[Rule]
    ability: Rule
    rerolls: int
    weapons: list[WeaponLine]
    defence: int
    armour: int
    boxes: list[Box]
    carrying: list[str]
    how_to_play: list[Rule]


def _roller(facts: Mapping[str, object]) -> Roller:
    slots = [*rules().numbers, *rules().ranges.items(), *facts.items()]
    return Roller(Random(0), {key: str(value) for key, value in slots})


def _own_numbers(fighter: Fighter) -> dict[str, object]:
    chance = fighter.chance
    return {
        "chance": chance,
        "hit": checks.needed(chance),
        "skilled": checks.needed(chance + rules().numbers.talent_bonus),
        "out_at": checks.out_at(chance),
        "dead_at": checks.dead_at(chance),
    }


def _said(entries: Iterable[Mapping[str, str]], roller: Roller) -> list[Rule]:
    return [Rule(entry["name"], roller.say(entry["text"])) for entry in entries]


def _boxes(chance: int) -> list[Box]:
    out, dead = checks.out_at(chance), checks.dead_at(chance)
    return ["well" if box < out else "down" if box < dead else "dead" for box in range(1, dead + 1)]


def talent_name(talent: str) -> str:
    name, kind = talent_parts(talent)
    return capital(kind or (name if name in rules().talents else talent))


def sheet(character: Character, stats: SurvivorStats) -> Sheet:
    fighter = Fighter.survivor(character)
    ability = fighter.ability
    ranges: dict[str, object] = {kind: checks.reach(stats.chance, kind) for kind in rules().ranges}
    roller = _roller(
        _own_numbers(fighter) | ranges | {"healing": ability.daily_healing or rules().numbers.daily_healing}
    )
    return Sheet(
        plain=checks.needed(stats.chance),
        skilled=checks.needed(stats.chance + rules().numbers.talent_bonus),
        talents=[
            Rule(talent_name(talent), rules().talents.get(talent_parts(talent)[0], "")) for talent in stats.talents
        ],
        ability=Rule(capital(stats.ability), _roller(ability.model_dump()).say(ability.text)),
        rerolls=ability.rerolls,
        weapons=[
            WeaponLine(
                capital(arm.name),
                checks.needed(fighter.to_hit(arm.weapon)),
                str(fighter.damage_dice(arm.weapon)),
                arm.rounds,
                arm.weapon.ammo,
            )
            for arm in fighter.arms
        ],
        defence=fighter.defence,
        armour=fighter.armour,
        boxes=_boxes(stats.chance),
        carrying=[capital(gear.name) for gear in character.gear if not arm_from(gear)],
        how_to_play=_said(document("chance/reference")["players"], roller),
    )


def glance(character: Character, stats: SurvivorStats) -> Glance:
    fighter = Fighter.survivor(character)
    roller = _roller(_own_numbers(fighter) | {"ability": capital(stats.ability), "defence": fighter.defence})
    numbers = roller.say(document("chance/reference")["glance"])
    return Glance(numbers, [talent_name(talent) for talent in stats.talents], _boxes(stats.chance))


def stat_block(stats: CreatureStats) -> StatBlock:
    fighter, words = Fighter.of_creature(stats), document("chance/reference")
    facts = {
        "talents": ", ".join(map(capital, stats.talents)),
        "damage": fighter.damage_dice(fighter.arms[0].weapon),
        "defence": fighter.defence,
        "chance_roll": stats.chance_roll,
    }
    roller = _roller(_own_numbers(fighter) | facts)
    return StatBlock(
        line=roller.say(words["stat_line"]),
        track=roller.say(words["track"]),
        boxes=_boxes(stats.chance),
        traits=_said((trait for key, trait in words["traits"].items() if getattr(stats, key)), roller),
        note=roller.say(words["variation"]) if stats.chance_roll else "",
    )


def gm_reference() -> list[Rule]:
    by_rating: dict[str, list[str]] = {}
    for name, weapon in rules().weapons.items():
        if not weapon.shoots:
            by_rating.setdefault(weapon.rating, []).append(name)
    melee = "; ".join(f"{listed(names, 'or')} {rating}" for rating, names in by_rating.items())
    return _said(document("chance/reference")["gm"], _roller({"melee_weapons": melee}))
