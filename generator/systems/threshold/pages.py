"""Sheets and stat blocks as they are printed. Every sum comes from the code that fights."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise
from typing import cast

from generator.errors import name_meant
from generator.people.character import Character
from generator.rolling import dice
from generator.rolling.phrases import capital
from generator.rolling.words import signed
from generator.systems.printed import Glance, Rule, StatBlock, hit_boxes
from generator.systems.threshold import weapons
from generator.systems.threshold.builder import skill_title
from generator.systems.threshold.fighter import Arm, Survivor
from generator.systems.threshold.rules import Change, Thresholds, Weapon, kit, rules, words
from generator.systems.threshold.stats import Attack, CreatureStats, SlottedGear, SurvivorStats

_SLOTS_A_ROW = 4
# Burst says in words which dice are kept.
_KEEP = re.compile(r"kh\d+")


@dataclass(frozen=True)
class WeaponLine:
    name: str
    damage: str
    costs: str
    odds: list[str]
    tags: list[Rule]
    fitted: str


@dataclass(frozen=True)
class Slot:
    """One or more side by side in the inventory."""

    size: int = 1
    name: str = ""
    note: str = ""
    rounds: int = 0
    icon: str = ""


@dataclass(frozen=True)
class Sheet:
    hp: int
    ap: int
    skills: dict[str, list[tuple[str, int | None]]]
    inventory: list[list[Slot]]
    """Row by row."""
    conditions: list[Rule]
    odds_against: list[tuple[str, str]]
    how_to_play: list[Rule]
    armour: str = ""
    bands: list[str] = field(default_factory=list)
    """The damage rolls that cost 0, 1, 2 and 3."""
    dodge: str = ""
    parry: str = ""
    weapons: list[WeaponLine] = field(default_factory=list)
    carrying: list[str] = field(default_factory=list)
    overflow: list[str] = field(default_factory=list)


def slashed(numbers: tuple[object, ...]) -> str:
    return "/".join(map(str, numbers))


def odds_text(weapon: Weapon, rank: int, thresholds: Thresholds) -> str:
    if "lethal" in weapon.tags or not dice.dice_in(dice.parse(weapon.damage)):
        return ""
    odds = weapons.odds_of_harm(weapons.damage_dice(weapon, rank), thresholds, weapon.penetration)
    return " · ".join(str(weapons.percent(chance)) if chance else "–" for chance in odds)


def tag_names(weapon: Weapon) -> list[str]:
    penetration = [words.phrase("penetration", by=weapon.penetration)] * bool(weapon.penetration)
    return [*(tag.title() for tag in weapon.tags), *penetration]


def _tags(weapon: Weapon, texts: Mapping[str, str]) -> list[Rule]:
    facts = {"shots": weapons.shots_for(weapon, rules().numbers.ap), "by": weapon.penetration}
    facts["keep"] = dice.dice_in(dice.parse(weapon.damage))
    keys = [*(tag for tag in weapon.tags if tag != "melee"), *["penetration"] * bool(weapon.penetration)]
    return [Rule(key.title(), words.fill(texts[key], **facts)) for key in keys]


def _weapon_line(arm: Arm, survivor: Survivor) -> WeaponLine:
    weapon, rank = arm.weapon, survivor.skills[arm.weapon.skill]
    return WeaponLine(
        capital(arm.name),
        _KEEP.sub("", str(weapons.damage_dice(weapon, rank))),
        " · ".join(map(str, [weapon.fire, weapon.reload if weapon.ammo else "–", weapon.draw])),
        [odds_text(weapon, rank, thresholds) for thresholds in rules().odds_against.values()],
        _tags(weapon, words["short_tags"]),
        ", ".join(arm.fitted),
    )


def _slot(item: SlottedGear) -> Slot:
    name = capital(item.name)
    if weapon := item.weapon:
        icon = (
            "grenade"
            if weapon.thrown
            else "blade"
            if not weapon.ammo
            else "long gun"
            if {"two hands", "spread"}.intersection(weapon.tags)
            else "gun"
        )
        note = (
            words.phrase("holds", rounds=weapon.magazine, ammo=item.loaded_with or weapon.ammo) if weapon.ammo else ""
        )
        return Slot(item.slots, name, note, weapon.magazine if item.rounds is None else item.rounds, icon)
    if herb := name_meant(item.name, kit().herbs):
        return Slot(item.slots, name, words.fill(kit().herbs[herb]), icon="herb")
    return Slot(item.slots, name, rounds=item.rounds or 0, icon="rounds" if item.rounds else "")


def _in_rows(slots: list[Slot]) -> list[list[Slot]]:
    """A thing that does not fit the end of a row goes on in the next."""
    cells = [(index, slot) for index, slot in enumerate(slots) for _ in range(slot.size)]
    return [
        [replace(slot, size=len(list(run))) for (_, slot), run in groupby(cells[start : start + _SLOTS_A_ROW])]
        for start in range(0, len(cells), _SLOTS_A_ROW)
    ]


def _sheet(ranks: dict[str, int], hp: int, inventory: list[Slot]) -> Sheet:
    numbers = rules().numbers
    return Sheet(
        hp,
        numbers.ap,
        {group: [(skill_title(name), ranks.get(name)) for name in names] for group, names in rules().skills.items()},
        _in_rows([*inventory, *[Slot()] * (numbers.slots - sum(slot.size for slot in inventory))]),
        words.rules(words["conditions"]),
        [(name, slashed(thresholds)) for name, thresholds in rules().odds_against.items()],
        words.rules(words["sheet"]),
    )


def blank_sheet() -> Sheet:
    return _sheet({}, rules().numbers.hp, [])


def sheet(character: Character, stats: SurvivorStats) -> Sheet:
    survivor, gear = Survivor.of(character), cast(list[SlottedGear], character.gear)
    inventory: list[Slot] = []
    overflow = []
    # Largest first, so that little has to bend round the end of a row.
    for item in sorted((item for item in gear if item.slots), key=lambda item: (item.slots % 2, -item.slots)):
        if sum(slot.size for slot in inventory) + item.slots <= rules().numbers.slots:
            inventory.append(_slot(item))
        else:
            overflow.append(capital(item.name))
    lows = [0, *stats.thresholds]
    bands = [f"{low}–{high - 1}" if high - 1 > low else str(low) for low, high in pairwise(lows)]
    return replace(
        _sheet(stats.skills, stats.hp, inventory),
        armour=capital(stats.armour),
        bands=[*bands, f"{lows[-1]}+"],
        dodge=signed(survivor.dodge_bonus),
        parry=signed(stats.skills["melee combat"]),
        weapons=[_weapon_line(arm, survivor) for arm in survivor.arms[:-1] or survivor.arms],
        carrying=[capital(item.name) for item in gear if not item.slots],
        overflow=overflow,
    )


def glance(character: Character, stats: SurvivorStats) -> Glance:
    survivor = Survivor.of(character)
    facts = {"armour": stats.armour, "thresholds": slashed(stats.thresholds), "gun": survivor.in_hand.name}
    best = sorted(filter(stats.skills.get, stats.skills), key=lambda skill: -stats.skills[skill])
    return Glance(
        words.phrase("glance", dodge=signed(survivor.dodge_bonus), **facts),
        [f"{skill_title(skill)} {stats.skills[skill]}" for skill in best if skill != "dodge"],
        hit_boxes(stats.hp),
    )


def _attack(attack: Attack) -> str:
    notes = [
        words.fill(text, **attack.model_dump(include={"reach"}), inflicts=(attack.inflicts or "").title())
        for key, text in words["attack_notes"].items()
        if getattr(attack, key) != Attack.model_fields[key].default
    ]
    line = words.phrase("attack", name=attack.name, dc=attack.dc, damage=attack.damage)
    return f"{line} ({', '.join(notes)})" if notes else line


def stat_block(stats: CreatureStats) -> StatBlock:
    facts: dict[str, object] = {
        "hp": stats.hp,
        "thresholds": slashed(stats.thresholds),
        "movement": stats.movement,
        "spaces": weapons.spaces(stats.movement),
        "attacks": " · ".join(map(_attack, stats.attacks)),
        "times": words.phrase("times", actions=stats.actions) if stats.actions > 1 else "",
    }
    if stats.bursts:
        facts["bursts"] = _attack(stats.bursts)
    if stats.soft_spot:
        facts |= {"soft_spot": stats.soft_spot.name, "soft": slashed(stats.soft_spot.thresholds)}
    return StatBlock(
        words.phrase("stat_line", **facts),
        words.phrase("track", **facts),
        hit_boxes(stats.hp),
        words.traits(stats, **facts),
    )


def change_text(change: Change) -> str:
    changes = [
        words.fill(text, by=signed(value)) for key, text in words["changes"].items() if (value := getattr(change, key))
    ]
    return ", ".join([*changes, *([change.tag.title()] if change.tag else [])])


def weapon_card(weapon: Weapon) -> list[Rule]:
    reloading = words.phrase("reloading", reload=weapon.reload) * bool(weapon.ammo)
    costs = words.phrase("costs", fire=weapon.fire, reloading=reloading, draw=weapon.draw)
    tags = _tags(weapon, {**words["short_tags"], **words["card_tags"]})
    return [Rule("", costs), *(Rule(tag.name, f"{capital(tag.text)}.") for tag in tags)]


def item_numbers(name: str) -> str:
    if weapon := kit().weapons.get(name):
        rounds = [words.phrase("holds", rounds=weapon.magazine, ammo=weapon.ammo)] * bool(weapon.ammo)
        slots = [words.phrase("slots", slots=weapon.slots)] * (weapon.slots > 1)
        return ", ".join([*[weapon.damage] * (weapon.damage != "0"), *tag_names(weapon), *rounds, *slots])
    if armour := rules().armour.get(name):
        return slashed(armour.thresholds)
    if change := kit().upgrades.get(name) or kit().ammunition.get(name):
        return ", ".join(filter(None, [change.fits and words.phrase("fits", kind=change.fits), change_text(change)]))
    return words.fill(kit().herbs.get(name, ""))
