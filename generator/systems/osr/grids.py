"""The rows of the tables on the reference pages."""

from collections.abc import Callable, Iterable
from itertools import groupby, pairwise

from generator.rolling.odds import mean
from generator.rolling.phrases import capital
from generator.rolling.words import signed
from generator.systems.osr import checks
from generator.systems.osr.pages import item_numbers, skill_title
from generator.systems.osr.rules import kit, rules, words
from generator.systems.wording import Rows


def _named(names: Iterable[str]) -> str:
    return capital(", ".join(names))


def grids() -> dict[str, Rows]:
    def does(name: str) -> str:
        return f"{weapons[name].damage} {weapons[name].kind}"

    numbers, weapons = rules().numbers, kit().weapons
    by_hd: dict[str, Callable[[int], int]] = {
        "hd": int,
        "points": checks.points,
        "save": checks.save_number,
        "hit": checks.base_to_hit,
    }
    uses = [([skill_title(name) + "*" * skill.natural, skill.text], skill) for name, skill in rules().skills.items()]
    lows = [*rules().modifiers, max(rules().modifiers) + 1]
    melee = sorted(
        (name for name, one in weapons.items() if not (one.range or one.effect)),
        key=lambda name: (mean(weapons[name].damage), does(name)),
    )
    return {
        "modifiers": [
            [words.phrase("score"), *(f"{low}–{high - 1}" if high - 1 > low else low for low, high in pairwise(lows))],
            [words.phrase("modifier"), *map(signed, rules().modifiers.values())],
        ],
        "difficulties": [[capital(name), signed(by)] for name, by in rules().difficulties.items()],
        "grades": [[capital(grade), checks.monster_number(grade)] for grade in rules().grades],
        "hit_dice": [[words.phrase(key), *map(sum_of, range(1, numbers.most_hd + 1))] for key, sum_of in by_hd.items()],
        "abilities": [
            [
                one.name,
                one.cost,
                ", ".join(map(str, one.at)) or words.phrase("any"),
                words.fill(words["ability_rules"][key], steps=", ".join(one.steps)),
            ]
            for key, one in rules().abilities.items()
        ],
        "skills": [
            [
                capital(key),
                ", ".join(skill_title(name) + "*" * rules().skills[name].natural for name in names),
            ]
            for key, names in groupby(rules().skills, key=lambda name: rules().skills[name].attribute)
        ],
        "int_uses": [row for row, skill in uses if skill.attribute == "int"],
        "other_uses": [row for row, skill in uses if skill.attribute != "int"],
        "melee": [[_named(names), damage] for damage, names in groupby(melee, key=does)],
        "ranged": [
            [capital(name), does(name), one.range, one.uses or "", one.since or ""]
            for name, one in weapons.items()
            if one.range and not one.effect
        ],
        "less_lethal_weapons": [
            [
                capital(name),
                f"{item_numbers(name)}; {words.phrase('since', year=one.since)}" if one.since else item_numbers(name),
            ]
            for name, one in weapons.items()
            if one.effect
        ],
        "vehicles": [
            [
                capital(name) if one.skill == "drive" else f"{capital(name)} ({one.skill.rpartition(' ')[2].title()})",
                signed(one.pace),
                one.seats,
                one.hp,
                one.crash,
                one.since or "",
            ]
            for name, one in kit().vehicles.items()
        ],
        "panic": [[number, words.fill(one.text, loses=one.loses)] for number, one in enumerate(rules().panic, 1)],
        "madness": [[number, text] for number, text in enumerate(rules().madness, 1)],
    }
