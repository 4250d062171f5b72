"""A survivor's and a creature's numbers, as they are saved."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from generator.errors import name_among
from generator.people.character import DiceText, Stats
from generator.systems.chance import checks
from generator.systems.chance.rules import rules

Chance = Annotated[int, Field(ge=1, le=12)]


def talent_parts(talent: str) -> tuple[str, str]:
    """`weapon (axes)` is `weapon` and `axes`."""
    typed = re.fullmatch(r"(.*?)\s*\((.*)\)", talent.strip())
    return (typed[1].casefold(), typed[2]) if typed else (talent.strip().casefold(), "")


def _known_ability(name: str) -> str:
    return name_among("special ability", name, rules().abilities)


class SurvivorStats(Stats):
    chance: Chance
    talents: list[str]
    ability: Annotated[str, AfterValidator(_known_ability)]
    out_at: int = 0
    dead_at: int = 0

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
