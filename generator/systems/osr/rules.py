"""The numbers in `tables/osr/`, typed."""

from typing import Literal, get_args

from generator.model import Model, validate
from generator.rolling.fields import DiceText, SpanField
from generator.rolling.library import document, remembered
from generator.systems.base import SystemRules
from generator.systems.wording import Wording

words = Wording("osr")

Attribute = Literal["str", "dex", "con", "int", "wis", "cha"]
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
Kind = Literal["blunt", "blade", "bullet", "fire"]


class Numbers(Model):
    attribute_roll: DiceText
    default_hd: int
    most_hd: int
    hit_die: DiceText
    hp_hd: int
    first_points: int
    points_per_hd: int
    new_skill_cap: int
    skill_cap: int
    base_ac: int
    save_from: int
    best_save: int
    hd_per_hit: int
    untrained: int
    retry: int
    helper: int
    most_helpers: int
    surprised_on: int
    hear_noise: int
    backstab_hit: int
    backstab_times: int
    backstab_skilled_hit: int
    off_hand: int
    two_weapons: int
    binding_rounds: DiceText
    binding: DiceText
    binding_medicine: DiceText
    first_aid_tin: int
    found_armour: int
    stabilise_unskilled: int
    dead_at: int
    coma_healing: DiceText
    short_rests: int
    rest_minutes: int
    monster_base: int
    shaken: int
    shaken_rounds: DiceText
    panic_from: int
    madness_from: int
    lasting_from: int
    move: int
    long_range: int
    soft_spot: int
    returns_in: DiceText


class Ability(Model):
    name: str
    cost: int
    at: list[int]
    """Empty if it can be taken any number of times."""
    steps: list[str] = []
    counted: bool = False
    text: str


class Skill(Model):
    attribute: Attribute
    natural: bool = False
    text: str
    choose: list[str] = []
    since: int = 0


class Panic(Model):
    text: str
    loses: DiceText = "0"
    drops: bool = False


class Rules(SystemRules):
    numbers: Numbers
    modifiers: dict[int, int]
    attributes: dict[Attribute, str]
    difficulties: dict[str, int]
    grades: dict[str, int]
    abilities: dict[str, Ability]
    languages: list[str]
    trades: dict[str, str]
    skills: dict[str, Skill]
    panic: list[Panic]
    madness: list[str]


class Effect(Model):
    """What a less-lethal weapon does instead of damage."""

    penalty: int = 0
    paralyses: bool = False
    rounds: DiceText
    least: int = 1
    save: Literal["halves time", "halves penalty", "one round"]
    shrugs_by: int | None = None
    deters: bool = False


class Weapon(Model):
    damage: DiceText = "0"
    kind: Kind = "blunt"
    range: int = 0
    uses: int = 0
    blast: int = 0
    effect: Effect | None = None
    since: int = 0


class Vehicle(Model):
    skill: str
    pace: int
    seats: int
    hp: int
    crash: DiceText
    age: int = 16
    since: int = 0


class Kit(Model):
    unarmed: str
    weapons: dict[str, Weapon]
    vehicles: dict[str, Vehicle]


class Archetype(Model):
    name: str
    line: str
    backgrounds: list[str]
    ages: SpanField
    attributes: list[Attribute]
    skills: list[str]
    abilities: list[str]
    subjects: dict[str, str] = {}
    weapons: list[str]
    tools: list[str]
    vehicles: list[str] = []


@remembered
def rules() -> Rules:
    return validate(Rules, document("osr/rules"), "tables/osr/rules.yaml")


@remembered
def kit() -> Kit:
    return validate(Kit, document("osr/weapons"), "tables/osr/weapons.yaml")


@remembered
def archetypes() -> dict[str, Archetype]:
    entries = document("osr/archetypes")["archetypes"]
    return {entry["name"]: validate(Archetype, entry, "tables/osr/archetypes.yaml") for entry in entries}
