"""Sheets and stat blocks as they are printed. Every sum comes from the code that fights."""

from dataclasses import dataclass, field

from generator.people.character import Character
from generator.rolling.phrases import capital
from generator.systems.chance import checks
from generator.systems.chance.fighter import Fighter, arm_from
from generator.systems.chance.rules import rules, words
from generator.systems.chance.stats import CreatureStats, SurvivorStats, talent_name, talent_parts
from generator.systems.printed import Box, Glance, Rule, StatBlock

_BLANK_BOXES = 13


@dataclass(frozen=True)
class WeaponLine:
    name: str
    to_hit: int
    damage: str
    rounds: int
    capacity: int


@dataclass(frozen=True)
class Sheet:
    numbers: dict[str, object]
    boxes: list[Box]
    how_to_play: list[Rule]
    talents: list[Rule] = field(default_factory=list)
    ability: Rule | None = None
    rerolls: int = 0
    weapons: list[WeaponLine] = field(default_factory=list)
    carrying: list[str] = field(default_factory=list)


def _own_numbers(fighter: Fighter) -> dict[str, object]:
    chance = fighter.chance
    return {
        "chance": chance,
        "hit": checks.needed(chance),
        "skilled": checks.needed(chance + rules().numbers.talent_bonus),
        "out_at": checks.out_at(chance),
        "dead_at": checks.dead_at(chance),
        "defence": fighter.defence,
        "armour": fighter.armour,
    }


def _boxes(chance: int) -> list[Box]:
    out, dead = checks.out_at(chance), checks.dead_at(chance)
    return ["well" if box < out else "down" if box < dead else "dead" for box in range(1, dead + 1)]


def blank_sheet() -> Sheet:
    numbers: dict[str, object] = {key: words.fill(text) for key, text in words["blank"].items()}
    return Sheet(numbers, ["well"] * _BLANK_BOXES, words.rules(words["sheet"], **numbers))


def sheet(character: Character, stats: SurvivorStats) -> Sheet:
    fighter = Fighter.survivor(character)
    ability, numbers = fighter.ability, _own_numbers(fighter)
    facts = numbers | {str(kind): checks.reach(stats.chance, kind) for kind in rules().ranges}
    facts["healing"] = ability.daily_healing or rules().numbers.daily_healing
    can_split = stats.chance >= rules().numbers.split_from
    return Sheet(
        numbers=numbers,
        talents=[
            Rule(talent_name(talent), rules().talents.get(talent_parts(talent)[0], "")) for talent in stats.talents
        ],
        ability=ability_rule(stats.ability),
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
        boxes=_boxes(stats.chance),
        carrying=[capital(gear.name) for gear in character.gear if not arm_from(gear)],
        how_to_play=words.rules([*words["sheet"], *[words["rules"]["split"]] * can_split], **facts),
    )


def ability_rule(name: str) -> Rule:
    ability = rules().abilities[name]
    return Rule(capital(name), words.fill(ability.text, **ability.model_dump()))


def glance(character: Character, stats: SurvivorStats) -> Glance:
    numbers = words.phrase("glance", ability=capital(stats.ability), **_own_numbers(Fighter.survivor(character)))
    return Glance(numbers, list(map(talent_name, stats.talents)), _boxes(stats.chance))


def stat_block(stats: CreatureStats) -> StatBlock:
    fighter = Fighter.of_creature(stats)
    shares = checks.split(stats.chance, stats.actions)
    facts = _own_numbers(fighter) | {
        "talents": ", ".join(map(capital, stats.talents)),
        "damage": fighter.damage_dice(fighter.arms[0].weapon),
        "hits": ", then ".join(str(checks.needed(share)) for share in shares),
        "grabs": checks.needed(shares[0] + rules().numbers.talent_bonus),
        "burst": f"{stats.bursts}+{stats.chance}",
    }
    fighter.exposed = True
    split = words.rules([words["split_trait"]], **facts) if stats.actions > 1 else []
    return StatBlock(
        line=words.phrase("stat_line", **facts),
        track=words.phrase("track", **facts),
        boxes=_boxes(stats.chance),
        traits=[*split, *words.traits(stats, exposed=fighter.defence, **facts)],
        note=words.phrase("variation", chance_roll=stats.chance_roll) if stats.chance_roll else "",
    )
