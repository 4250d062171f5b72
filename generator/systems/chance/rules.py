"""The numbers in `tables/chance/rules.yaml`, typed."""

from typing import Literal, Self

from pydantic import model_validator

from generator.model import Model, validate
from generator.rolling.fields import DiceText
from generator.rolling.library import document, remembered
from generator.systems.base import SystemRules
from generator.systems.wording import Wording

words = Wording("chance")

Range = Literal["thrown", "crossbow", "firearm"]


class Numbers(Model):
    chance_roll: DiceText
    default_chance: int
    talents_plus_chance: int
    talent_bonus: int
    always_fails: int
    split_from: int
    out_above: int
    dead_above: int
    stunned_turns: DiceText
    floored_bonus: int
    least_grapple_bite: int
    most_cover: int
    daily_healing: int
    treatment: int
    treatment_with_kit: int
    disease_damage: int
    turning_hours: DiceText
    found_rounds: DiceText
    games_per_talent: int
    best_chance: int

    @model_validator(mode="after")
    def _out_before_dead(self) -> Self:
        if not 0 < self.out_above <= self.dead_above <= 10:
            raise ValueError("`out_above` and `dead_above` are from 1 to 10, and nobody can die before they are out")
        return self


class Weapon(Model):
    rating: DiceText
    talent: str = ""
    range: Range | None = None
    ammo: int = 0
    auto: bool = False
    spread: bool = False

    @property
    def shoots(self) -> bool:
        return self.range in ("crossbow", "firearm")


class Ability(Model):
    text: str = ""
    resist: int = 0
    daily_healing: DiceText | None = None
    melee_damage: int = 0
    ranged_hit: int = 0
    defence: int = 0
    rerolls: int = 0


class Background(Model):
    talents: list[str]
    guns: str | None = None


class Rules(SystemRules):
    numbers: Numbers
    ranges: dict[Range, int]
    unarmed: str
    weapons: dict[str, Weapon]
    armour: dict[str, int]
    first_aid_kit: str
    abilities: dict[str, Ability]
    talents: dict[str, str]
    backgrounds: dict[str, Background]
    survivors_learn: list[str]
    talents_from: dict[str, int]
    languages: list[str]


@remembered
def rules() -> Rules:
    return validate(Rules, document("chance/rules"), "tables/chance/rules.yaml")
