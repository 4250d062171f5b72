"""The numbers in `tables/rift/rules.yaml`, typed."""

from typing import Literal

from generator.errors import name_meant
from generator.model import Model, validate
from generator.rolling.fields import DiceText
from generator.rolling.library import document, remembered
from generator.systems.base import SystemRules
from generator.systems.wording import Wording

words = Wording("rift")

Weight = Literal["negligible", "light", "heavy", "very heavy"]
Kind = Literal["blunt", "blade", "bullet", "shock", "spray", "smoke", "fire", "blast"]


class Numbers(Model):
    afraid_after: int
    paranoid_after: int
    afraid: int
    paranoid: int
    bad_place: int
    bad_place_afraid: int
    test: int
    final_roll: int
    huddles_within: int
    psychiatry: int
    oath: int
    first_aid: int
    first_aid_heals: DiceText
    scavenged: int
    glancing_within: int
    critical_times: int
    blinded: int
    blinded_rounds: DiceText
    break_free: int
    keep_feet: int
    knocked_out_rounds: DiceText
    poison_rounds: int
    move: int
    short_range: int
    thrown_range: int
    area_feet: int
    person_weighs: int
    rest_minutes: int
    sneak: int
    dark_senses: int
    catch_fall: int
    fall: DiceText
    break_door: int
    pick_lock: int
    lights_to_heavy: int
    heavies_to_very_heavy: int
    limits_for_every: int
    every_class_from: int
    replacements: int
    replacement_penalty: int


class Scare(Model):
    name: str
    steady: int
    afraid: int
    dark: int | None = None
    afraid_dark: int | None = None
    paranoid: int | None = None
    """Without one, it is the final roll."""


class Vocation(Model):
    """A class."""

    limit: int
    hp: int
    load_limit: int
    modifiers: dict[str, int]
    specials: dict[str, int]
    can: list[str]
    gear: list[str]
    takes: list[str]


class Item(Model):
    weight: Weight
    only: str = ""
    lights: bool = False


class Weapon(Item):
    damage: DiceText
    kind: Kind = "blunt"
    hands: int = 1
    ranged: bool = False
    loads: list[int] = []
    stuns: int = 0
    held_on: DiceText | None = None
    blinds: bool = False
    area: bool = False
    house: bool = False


class SafeRoom(Model):
    items_each: int
    first: list[str]
    lights: list[str]
    items: list[str]
    scarce: dict[str, int]


class Encumbrance(Model):
    name: str
    over: int
    modifiers: dict[str, int]
    forbids: list[str] = []


class Rules(SystemRules):
    numbers: Numbers
    climb: dict[str, int]
    jump: dict[str, int]
    scares: dict[str, Scare]
    skills: dict[str, str]
    classes: dict[str, Vocation]
    unarmed: str
    weapons: dict[str, Weapon]
    first_aid_kit: str
    items: dict[str, Item]
    safe_room: SafeRoom
    encumbrance: list[Encumbrance]

    def thing(self, name: str) -> Item | None:
        things: dict[str, Item] = {**self.weapons, **self.items}
        return things.get(name_meant(name, things) or "")


@remembered
def rules() -> Rules:
    return validate(Rules, document("rift/rules"), "tables/rift/rules.yaml")
