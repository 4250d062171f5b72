"""Sheets, stat blocks and scare rolls as they are printed."""

from dataclasses import dataclass, field
from typing import cast

from generator.people.character import Character
from generator.rolling.phrases import capital
from generator.rolling.words import listed, signed
from generator.systems.printed import Glance, Rule, StatBlock, hit_boxes
from generator.systems.rift import load
from generator.systems.rift.fighter import Fighter, arm_from
from generator.systems.rift.rules import Scare, Weapon, rules, words
from generator.systems.rift.sanity import State, scare_target
from generator.systems.rift.stats import CreatureStats, SurvivorStats, WeighedGear
from generator.systems.wording import Rows

_STATES: tuple[State, ...] = ("steady", "afraid", "paranoid")


@dataclass(frozen=True)
class SkillLine:
    name: str
    modifier: str
    text: str


@dataclass(frozen=True)
class WeaponLine:
    name: str
    damage: str
    weight: str
    note: str
    shots: int


@dataclass(frozen=True)
class Sheet:
    skills: list[SkillLine]
    scares: Rows
    stages: list[Rule]
    how_to_play: list[Rule]
    load: str
    hp: int
    cramped: str = field(default_factory=lambda: words.phrase("cramped"))
    vocation: str = ""
    life: int = 0
    lives: int = 0
    gifts: list[Rule] = field(default_factory=list)
    weapons: list[WeaponLine] = field(default_factory=list)
    carrying: list[tuple[str, str]] = field(default_factory=list)


def weight_sign(name: str) -> str:
    return str(words["weights"][name])


def weapon_note(weapon: Weapon) -> str:
    notes = [
        words.fill(text, **weapon.model_dump()) for key, text in words["weapon_notes"].items() if getattr(weapon, key)
    ]
    clips = [words.phrase("clips", clips=listed(list(map(str, weapon.loads))))] * (len(weapon.loads) > 1)
    return "; ".join([weapon.kind, *notes, *clips, *[words.phrase("two_hands")] * (weapon.hands > 1)])


def scare_rows() -> Rows:
    def targets(scare: Scare, state: State) -> str:
        return " / ".join(dict.fromkeys(f"{scare_target(scare, state, dark)}+" for dark in (False, True)))

    return [[scare.name, *(targets(scare, state) for state in _STATES)] for scare in rules().scares.values()]


def _common() -> tuple[Rows, list[Rule], list[Rule]]:
    return scare_rows(), words.rules(words["stages"]), words.rules(words["sheet"])


def blank_sheet() -> Sheet:
    skills = [SkillLine(capital(name), "", text) for name, text in rules().skills.items()]
    most_hp = max(vocation.hp for vocation in rules().classes.values())
    return Sheet(skills, *_common(), load=words.phrase("any_load"), hp=most_hp, lives=rules().numbers.replacements + 1)


def gift_rules(stats: SurvivorStats) -> list[Rule]:
    bonuses = {
        key.replace(" ", "_"): signed(stats.specials.get(key, 0)) for key in rules().classes[stats.vocation].specials
    }
    return words.rules((words["gifts"][key] for key in rules().classes[stats.vocation].can), **bonuses)


def sheet(character: Character, stats: SurvivorStats) -> Sheet:
    fighter, gear = Fighter.survivor(character), cast(list[WeighedGear], character.gear)
    counted, burden = load.weights(gear), fighter.burden
    carried = words.phrase(
        "load",
        light=counted["light"],
        heavy=counted["heavy"],
        very=counted["very heavy"],
        total=load.very_heavy(gear),
        limit=stats.load_limit,
        state=words.phrase("burdened", name=burden.name) if burden else "",
    )
    skills = [
        SkillLine(capital(name), "×" if burden and name in burden.forbids else signed(fighter.modifier(name)), text)
        for name, text in rules().skills.items()
    ]
    weighs = {item.name: item.weight for item in gear}
    return Sheet(
        skills,
        *_common(),
        load=carried,
        hp=stats.hp,
        vocation=stats.vocation,
        life=stats.replacement + 1,
        lives=rules().numbers.replacements + 1,
        gifts=gift_rules(stats),
        weapons=[
            WeaponLine(
                capital(arm.name),
                "" if arm.weapon.damage == "0" else arm.weapon.damage,
                weight_sign(weighs[arm.name]) if arm.name in weighs else "",
                weapon_note(arm.weapon),
                arm.shots,
            )
            for arm in fighter.arms
        ],
        carrying=[
            (capital(item.name) + (f" ×{item.count}" if item.count > 1 else ""), weight_sign(item.weight))
            for item in gear
            if not arm_from(item)
        ],
    )


def glance(character: Character, stats: SurvivorStats) -> Glance:
    fighter = Fighter.survivor(character)
    shown = {skill: signed(fighter.modifier(skill)) for skill in ("attack", "dodge")}
    arms = ", ".join(f"{arm.name} {arm.weapon.damage}" for arm in fighter.arms[:-1] if arm.weapon.damage != "0")
    good = [
        f"{capital(skill)} {signed(bonus)}"
        for skill, bonus in stats.modifiers.items()
        if bonus > 0 and skill not in shown
    ]
    return Glance(words.phrase("glance", hp=stats.hp, arms=arms or rules().unarmed, **shown), good, [])


def stat_block(stats: CreatureStats) -> StatBlock:
    modifiers = {key: signed(getattr(stats, key)) for key in ("attack", "dodge", "perception", "stealth")}
    facts = modifiers | {"hp": stats.hp, "weapon": stats.weapon, "damage": stats.damage}
    facts["section"] = words["sections"][stats.section]
    facts["times"] = f"{stats.attacks} × " if stats.attacks > 1 else ""
    if stats.soft_spot:
        facts |= {"soft_spot": stats.soft_spot.name, "aim": signed(stats.soft_spot.attack)}
    return StatBlock(
        words.phrase("stat_line", **facts),
        words.phrase("track", **facts),
        hit_boxes(stats.hp),
        words.traits(stats, **facts),
    )


def scare_rolls(dark: bool, cramped: bool) -> list[Rule]:
    """Those that a creature can cause in such a place, with and without a light."""

    def rolls(unlit: bool) -> str:
        return "; ".join(
            words.phrase(
                "scare",
                name=words["short_scares"][key],
                steady=scare_target(scare, "steady", unlit, cramped),
                scared=scare_target(scare, "afraid", unlit, cramped),
            )
            for key, scare in rules().scares.items()
            if not scare.paranoid
        )

    found = [
        Rule(words.phrase("scares_cramped" if cramped else "scares"), words.phrase("scare_rolls", rolls=rolls(False)))
    ]
    return [*found, Rule(words.phrase("scares_dark"), f"{capital(rolls(True))}.")] if dark else found


def item_numbers(name: str, kind: str) -> str:
    thing = rules().thing(name)
    if not thing or kind == "ammunition":
        return ""
    if not isinstance(thing, Weapon):
        return words.phrase("weighs", weight=capital(thing.weight))
    uses = words.phrase("uses", uses=sum(thing.loads)) if sum(thing.loads) > 1 else ""
    return ", ".join(filter(None, [thing.damage, weapon_note(thing), uses, capital(thing.weight)]))
