"""A survivor's and a creature's numbers, as they are saved."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from generator.errors import name_among
from generator.people.character import Stats
from generator.rolling.fields import DiceText
from generator.rolling.phrases import capital
from generator.systems.chance import checks
from generator.systems.chance.rules import rules

Chance = Annotated[int, Field(ge=1, le=12)]


def talent_parts(talent: str) -> tuple[str, str]:
    """`weapon (axes)` is `weapon` and `axes`."""
    typed = re.fullmatch(r"(.*?)\s*\((.*)\)", talent.strip())
    return (typed[1].casefold(), typed[2]) if typed else (talent.strip().casefold(), "")


def talent_name(talent: str) -> str:
    name, kind = talent_parts(talent)
    return capital(kind or (name if name in rules().talents else talent))


def _known_ability(name: str) -> str:
    return name_among("special ability", name, rules().abilities)


class SurvivorStats(Stats):
    chance: Chance
    talents: list[str]
    ability: Annotated[str, AfterValidator(_known_ability)]
    out_at: int = 0
    dead_at: int = 0
    games: int = Field(default=0, ge=0)
    """Played, and saved towards the next point of Chance."""

    @model_validator(mode="after")
    def _follow_chance(self) -> Self:
        self.out_at, self.dead_at = checks.out_at(self.chance), checks.dead_at(self.chance)
        return self


class CreatureStats(Stats):
    chance: Chance
    chance_roll: DiceText | None = None
    talents: list[str] = Field(default_factory=list)
    rating: DiceText
    grapples: bool = False
    pounces: bool = False
    infects: bool = False
    armour: int = Field(default=0, ge=0)
    actions: int = Field(default=1, ge=1, le=4)
    regrows: int = Field(default=0, ge=0)
    bursts: DiceText | None = None
    weakness: str = ""

    @model_validator(mode="after")
    def _can_split(self) -> Self:
        checks.split(self.chance, self.actions)
        return self
