"""A survivor's and a creature's numbers, and gear with its slots, as they are saved."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, field_validator, model_validator

from generator.errors import UserError, name_among, name_meant
from generator.model import Model
from generator.people.character import Gear, Stats
from generator.rolling.fields import DiceText
from generator.systems.threshold import weapons
from generator.systems.threshold.rules import Condition, Thresholds, Weapon, kit, rules


def _rising(thresholds: Thresholds) -> Thresholds:
    if list(thresholds) != sorted(thresholds):
        raise UserError("Thresholds rise from minor to major to severe.")
    return thresholds


RisingThresholds = Annotated[Thresholds, AfterValidator(_rising)]


class SlottedGear(Gear):
    slots: int = Field(default=1, ge=0, le=8)
    """Unless it is given: a weapon's own, and one for anything else."""
    upgrades: list[str] = Field(default=[], exclude_if=lambda upgrades: not upgrades)
    loaded_with: str = Field(default="", exclude_if=lambda kind: not kind)

    @model_validator(mode="after")
    def _fit(self) -> Self:
        weapon = self.weapon
        if weapon and "slots" not in self.model_fields_set:
            self.slots = weapon.slots
        if not weapon and (self.upgrades or self.loaded_with):
            raise UserError(f"'{self.name}' is not a weapon, so it takes no upgrades or ammunition.")
        return self

    @property
    def weapon(self) -> Weapon | None:
        weapon = kit().weapons.get(name_meant(self.name, kit().weapons) or "")
        if self.damage:
            like = kit().weapons["handgun" if self.rounds else kit().unarmed]
            own = like.model_copy(update={"slots": 1, "magazine": self.rounds or 0, "upgrades": {}})
            weapon = (weapon or own).model_copy(update={"damage": self.damage})
        return weapons.fitted(weapon, self.upgrades, self.loaded_with) if weapon else None


class SurvivorStats(Stats):
    hp: int = Field(ge=1, le=12)
    skills: dict[str, Annotated[int, Field(ge=0)]]
    armour: str
    thresholds: Thresholds = (0, 0, 0)
    games: int = Field(default=0, ge=0)

    @field_validator("skills")
    @classmethod
    def _every_skill(cls, given: dict[str, int]) -> dict[str, int]:
        if over := [name for name, rank in given.items() if rank > rules().numbers.best_rank]:
            raise UserError(f"{over[0]} is past the best rank, {rules().numbers.best_rank}.")
        known = rules().skill_names
        return dict.fromkeys(known, 0) | {
            name if name in known else name_among("skill", name, known): rank for name, rank in given.items()
        }

    @field_validator("armour")
    @classmethod
    def _known_armour(cls, name: str) -> str:
        return name_among("armour", name, rules().armour)

    @model_validator(mode="after")
    def _follow_armour(self) -> Self:
        self.thresholds = rules().armour[self.armour].thresholds
        return self


class Attack(Model):
    name: str
    dc: int
    damage: DiceText
    reach: int = 1
    """In spaces."""
    lunge: bool = False
    grasps: bool = False
    held_only: bool = False
    inflicts: Condition | None = None


class SoftSpot(Model):
    name: str
    thresholds: RisingThresholds


class CreatureStats(Stats):
    hp: int = Field(ge=1, le=99)
    movement: int = Field(ge=0)
    thresholds: RisingThresholds
    attacks: list[Attack] = Field(min_length=1)
    actions: int = Field(default=1, ge=1, le=6)
    rises: int = 0
    """The hit points that it gets up with."""
    bursts: Attack | None = None
    weak: Condition | None = None
    soft_spot: SoftSpot | None = None
