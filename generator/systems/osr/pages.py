"""Sheets and stat blocks as they are printed. Every sum comes from the code that fights."""

from dataclasses import dataclass, field

from generator.errors import name_meant
from generator.people.character import Character
from generator.rolling.phrases import capital
from generator.rolling.words import listed, signed
from generator.systems.osr import checks, health
from generator.systems.osr.fighter import Fighter, weapon_of
from generator.systems.osr.rules import ATTRIBUTES, Vehicle, Weapon, kit, rules, words
from generator.systems.osr.stats import MonsterStats, SurvivorStats, skill_named
from generator.systems.printed import Glance, Rule, StatBlock, hit_boxes
from generator.systems.wording import shown


@dataclass(frozen=True)
class SkillLine:
    name: str
    attribute: str
    natural: bool
    number: int | None = None
    points: int = 0


@dataclass(frozen=True)
class WeaponLine:
    name: str
    to_hit: str
    does: str
    uses: int


@dataclass(frozen=True)
class Sheet:
    attributes: list[tuple[str, str, str]]
    """Each name, score and modifier."""
    skills: list[SkillLine]
    how_to_play: list[Rule]
    numbers: dict[str, str] = field(default_factory=dict)
    part: Rule | None = None
    abilities: list[Rule] = field(default_factory=list)
    counted: list[Rule] = field(default_factory=list)
    """Abilities that are already in the numbers."""
    weapons: list[WeaponLine] = field(default_factory=list)
    carrying: list[str] = field(default_factory=list)
    rests: int = field(default_factory=lambda: rules().numbers.short_rests)
    untrained: str = ""
    in_brief: str = field(default_factory=lambda: words.phrase("in_brief"))


def skill_title(name: str, subject: str = "") -> str:
    title = words["titles"].get(name) or " ".join(map(capital, skill_named(name)[0].split()))
    return f"{words['with_subject'].get(name, title)}: {subject}" if subject else title


def weapon_effect(weapon: Weapon, damage: str) -> str:
    """What it does and how far, in a few words."""
    reach = [words.phrase(key, feet=feet) for key, feet in [("range", weapon.range), ("blast", weapon.blast)] if feet]
    if not (effect := weapon.effect):
        return ", ".join([f"{shown(damage)} {weapon.kind}", *reach])
    facts = {"penalty": effect.penalty, "rounds": effect.rounds, "least": effect.least, "by": effect.shrugs_by}
    does = words.phrase("paralyses" if effect.paralyses else "blinds", **facts)
    return ", ".join([*reach, f"{does}; {words.phrase(effect.save, **facts)}"])


def _vehicle(name: str, vehicle: Vehicle) -> str:
    return words.phrase("vehicle", name=capital(name), pace=signed(vehicle.pace), seats=vehicle.seats)


def _ability(stats: SurvivorStats, name: str) -> Rule:
    ability = rules().abilities[name]
    facts = {"times": stats.abilities[name], "step": stats.step(name), "languages": listed(stats.languages) or "…"}
    return Rule(ability.name, words.fill(ability.text, **facts))


def blank_sheet() -> Sheet:
    facts = {key: words.fill(text) for key, text in words["blank"].items()}
    return Sheet(
        [(key, "", "") for key in ATTRIBUTES],
        [SkillLine(skill_title(name), skill.attribute, skill.natural) for name, skill in rules().skills.items()],
        words.rules(words["sheet"], **facts),
    )


def _skills(stats: SurvivorStats) -> list[SkillLine]:
    specs = {name: skill_named(name)[1] for name in [*rules().skills, *stats.skills]}
    lines = [
        SkillLine(
            skill_title(name, stats.subjects.get(name, "")),
            spec.attribute,
            spec.natural,
            stats.number(name),
            stats.skills.get(name, 0),
        )
        for name, spec in specs.items()
    ]
    return sorted(lines, key=lambda line: list(map(str, ATTRIBUTES)).index(line.attribute))


def sheet(character: Character, stats: SurvivorStats) -> Sheet:
    fighter, numbers = Fighter.survivor(character), rules().numbers
    part = stats.part
    untrained = {key: checks.check_number(score, learned=True) for key, score in stats.attributes.items()}
    bind, heals = health.binding(stats)
    facts = {
        "save": stats.save,
        "bind": bind,
        "heals": heals,
        "stabilise": health.stabilising_number(stats, 0),
        "daily": health.daily_healing(stats.hd, complete_rest=True),
        "stab_hit": fighter.backstab[0],
        "stab_times": fighter.backstab[1],
    }
    vehicles = {gear.name: name_meant(gear.name, kit().vehicles) for gear in character.gear if not weapon_of(gear)}
    return Sheet(
        attributes=[(key, str(stats.attributes[key]), signed(stats.modifier(key))) for key in ATTRIBUTES],
        skills=_skills(stats),
        untrained=words.phrase("untrained", dex=untrained["dex"], int=untrained["int"]),
        how_to_play=words.rules(words["sheet"], **facts),
        numbers={
            "hd": str(stats.hd),
            "hp": str(stats.hp),
            "ac": str(stats.ac),
            "save": f"{stats.save}+",
            "melee": signed(stats.to_hit + stats.modifier("str")),
            "ranged": signed(stats.to_hit + stats.modifier("dex")),
            "surprised": _up_to(fighter.surprised_on(numbers.surprised_on)),
        },
        part=Rule(stats.archetype, part.line if part else "") if stats.archetype else None,
        abilities=[_ability(stats, name) for name in stats.abilities if not rules().abilities[name].counted],
        counted=[_ability(stats, name) for name in stats.abilities if rules().abilities[name].counted],
        weapons=[
            WeaponLine(capital(arm.name), signed(arm.to_hit), weapon_effect(arm.weapon, arm.damage), arm.uses)
            for arm in fighter.arms
        ],
        carrying=[
            _vehicle(name, kit().vehicles[known]) if known else capital(name) for name, known in vehicles.items()
        ],
    )


def _up_to(highest: int) -> str:
    return f"1–{highest}" if highest > 1 else str(highest)


def glance(stats: SurvivorStats) -> Glance:
    numbers = words.phrase(
        "glance", part=capital(stats.archetype), **stats.model_dump(include={"hd", "hp", "ac", "save"})
    )
    best = sorted(stats.skills, key=lambda skill: -stats.skills[skill])
    return Glance(
        numbers.removeprefix(" · "),
        [f"{skill_title(skill)} {stats.number(skill)}" for skill in best],
        hit_boxes(stats.hp, 14),
    )


def news(before: SurvivorStats, after: SurvivorStats) -> str:
    if after.hd == before.hd:
        return words.phrase("no_sequel")
    gains = [
        rules().abilities[name].name for name, times in after.abilities.items() if times > before.abilities.get(name, 0)
    ]
    gains += [
        f"{skill_title(name)} {signed(more)}"
        for name, points in after.skills.items()
        if (more := points - before.skills.get(name, 0))
    ]
    gains += [words.phrase("more_hp", more=after.hp - before.hp)] * (after.hp > before.hp)
    return words.phrase("sequel", old=before.hd, new=after.hd, gains=f": {listed(gains)}" if gains else "")


def stat_block(stats: MonsterStats) -> StatBlock:
    facts = stats.model_dump(include={"hd", "hp", "ac", "move", "weapon", "damage"}) | {
        "to_hit": signed(stats.to_hit),
        "times": f"{stats.attacks} × " if stats.attacks > 1 else "",
        "save": checks.save_number(stats.hd),
        "checks": ", ".join(
            f"{capital(skill)} {checks.monster_number(grade)}" for skill, grade in stats.checks.items()
        ),
        "fear": words.phrase("no_fear" if stats.human else "fear", fear=signed(-stats.fear)),
        "surprises": _surprises(stats),
        "aim": rules().numbers.soft_spot,
    }
    return StatBlock(
        words.phrase("stat_line", **facts),
        words.phrase("track", **facts),
        hit_boxes(stats.hp, 14),
        words.traits(stats, **facts),
    )


def _surprises(stats: MonsterStats) -> str:
    return _up_to(rules().numbers.surprised_on if stats.surprises is None else stats.surprises)


def dread(stats: MonsterStats) -> list[Rule]:
    keys = ["surprise", *["fear"] * (not stats.human)]
    return words.rules((words["dread"][key] for key in keys), surprises=_surprises(stats), fear=signed(-stats.fear))


def item_numbers(name: str) -> str:
    weapon = kit().weapons[name]
    uses = words.phrase("uses", uses=weapon.uses) if weapon.uses > 1 else ""
    return "; ".join(filter(None, [weapon_effect(weapon, weapon.damage), uses]))
