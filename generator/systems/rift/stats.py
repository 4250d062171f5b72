"""A survivor's and a creature's numbers, and gear with its weight, as they are saved."""

from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, ConfigDict, Field, field_validator, model_validator

from generator.errors import name_among
from generator.model import Model
from generator.people.character import Gear, Stats
from generator.rolling.fields import DiceText
from generator.systems.rift.rules import Kind, Weight, rules

Modifier = Annotated[int, Field(ge=-20, le=20)]


def _weight_named(name: Any) -> str:
    return name_among("weight", str(name), get_args(Weight))


class WeighedGear(Gear):
    weight: Annotated[Weight, BeforeValidator(_weight_named)] = "negligible"
    count: int = Field(default=1, ge=1, le=999)

    @model_validator(mode="after")
    def _weigh(self) -> Self:
        if "weight" not in self.model_fields_set and (thing := rules().thing(self.name)):
            self.weight = thing.weight
        return self


class SurvivorStats(Stats):
    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    vocation: str = Field(alias="class")
    hp: int = Field(ge=1, le=100)
    modifiers: dict[str, Modifier]
    specials: dict[str, Modifier] = {}
    load_limit: int = Field(ge=0, le=9)
    replacement: int = Field(default=0, ge=0)
    """How many of this player's characters have died."""

    @field_validator("vocation")
    @classmethod
    def _known_class(cls, name: str) -> str:
        return name_among("class", name, rules().classes)

    @field_validator("modifiers")
    @classmethod
    def _every_skill(cls, given: dict[str, int]) -> dict[str, int]:
        named = {name_among("skill", skill, rules().skills): value for skill, value in given.items()}
        return dict.fromkeys(rules().skills, 0) | named

    @field_validator("specials")
    @classmethod
    def _known_specials(cls, given: dict[str, int]) -> dict[str, int]:
        known = {special for vocation in rules().classes.values() for special in vocation.specials}
        return {name_among("special bonus", special, known): value for special, value in given.items()}


class SoftSpot(Model):
    name: str
    attack: int


class CreatureStats(Stats):
    section: Literal["upper", "middle", "lower", "tunnels"]
    hp: int = Field(ge=1, le=999)
    attack: Modifier
    dodge: Modifier
    perception: Modifier
    stealth: Modifier
    damage: DiceText
    weapon: str
    attacks: int = Field(default=1, ge=1, le=6)
    ranged: bool = False
    ambushes: bool = False
    latches: DiceText | None = None
    drags: bool = False
    knocks_down: bool = False
    stuns: bool = False
    dazzles: bool = False
    poison: DiceText | None = None
    eyeless: bool = False
    proof: list[Kind] = []
    soft_spot: SoftSpot | None = None
    weak: list[Kind] = []
