"""A survivor's and a monster's numbers, as they are saved."""

import re
from typing import Annotated, Any, Self

from pydantic import Field, field_validator, model_validator

from generator.errors import UserError, name_among, name_meant, suggestion
from generator.people.character import Stats
from generator.rolling.fields import DiceText
from generator.systems.osr import checks
from generator.systems.osr.rules import ATTRIBUTES, Archetype, Attribute, Kind, Skill, archetypes, rules

_OWN_SKILL = re.compile(rf"(.+?)\s*\(({'|'.join(ATTRIBUTES)})\)", re.IGNORECASE)


def skill_named(name: str) -> tuple[str, Skill]:
    """One of the rules' skills, or one that was made up, such as `gambling (cha)`."""
    if own := _OWN_SKILL.fullmatch(name):
        return own[1], Skill.model_validate({"attribute": own[2].lower(), "text": ""})
    known = name if name in rules().skills else name_meant(name, rules().skills)
    if not known:
        hint = suggestion(name, rules().skills)
        raise UserError(f"There is no skill '{name}'.{hint} One of your own names its attribute: gambling (cha).")
    return known, rules().skills[known]


class SurvivorStats(Stats):
    archetype: str = ""
    hd: int = Field(ge=1)
    attributes: dict[Attribute, Annotated[int, Field(ge=1, le=25)]] = Field(min_length=len(ATTRIBUTES))
    hp: int = Field(ge=1, le=200)
    ac: int = 0
    save: int = 0
    to_hit: int = 0
    skills: dict[str, Annotated[int, Field(ge=0)]] = {}
    subjects: dict[str, str] = {}
    """Of the skills that need one chosen."""
    abilities: dict[str, Annotated[int, Field(ge=0, le=10)]] = {}
    languages: list[str] = []

    @field_validator("attributes", mode="before")
    @classmethod
    def _any_spelling(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        short = {full: key for key, full in rules().attributes.items()}
        return {
            short.get(name_meant(key, short) or "") or name_among("attribute", key, ATTRIBUTES): score
            for key, score in given.items()
        }

    @field_validator("hd")
    @classmethod
    def _within_hit_dice(cls, hd: int) -> int:
        if hd > rules().numbers.most_hd:
            raise UserError(f"Hit dice go up to {rules().numbers.most_hd}.")
        return hd

    @field_validator("skills")
    @classmethod
    def _known_skills(cls, given: dict[str, int]) -> dict[str, int]:
        if over := [name for name, points in given.items() if points > rules().numbers.skill_cap]:
            raise UserError(f"{over[0]} has more than the {rules().numbers.skill_cap} points that a skill can hold.")
        return {
            name if _OWN_SKILL.fullmatch(name) else skill_named(name)[0]: points
            for name, points in given.items()
            if points
        }

    @field_validator("abilities")
    @classmethod
    def _known_abilities(cls, given: dict[str, int]) -> dict[str, int]:
        return {name_among("ability", name, rules().abilities): times for name, times in given.items() if times}

    @model_validator(mode="after")
    def _follow_facts(self) -> Self:
        self.do_sums()
        return self

    def do_sums(self) -> None:
        self.ac = rules().numbers.base_ac + self.modifier("dex") + self.abilities.get("ac bonus", 0)
        self.save = checks.save_number(self.hd)
        self.to_hit = checks.base_to_hit(self.hd) + self.abilities.get("hit bonus", 0)

    def modifier(self, attribute: Attribute) -> int:
        return checks.modifier(self.attributes[attribute])

    def number(self, skill: str) -> int:
        """What an average check of it needs."""
        spec = skill_named(skill)[1]
        return checks.check_number(self.attributes[spec.attribute], self.skills.get(skill, 0), not spec.natural)

    def step(self, ability: str) -> str | None:
        """What an ability that improves gives at present."""
        steps = rules().abilities[ability].steps[: self.abilities.get(ability, 0)]
        return steps[-1] if steps else None

    @property
    def part(self) -> Archetype | None:
        """None for an archetype of the GM's own."""
        return archetypes().get(name_meant(self.archetype, archetypes()) or "")

    @property
    def ability_points(self) -> int:
        return sum(rules().abilities[name].cost * times for name, times in self.abilities.items())

    @property
    def unspent(self) -> int:
        return checks.points(self.hd) - self.ability_points - sum(self.skills.values())


class MonsterStats(Stats):
    hd: int = Field(ge=1, le=30)
    hp: int = Field(ge=1, le=999)
    ac: int
    to_hit: int
    move: int
    weapon: str
    damage: DiceText
    attacks: int = Field(default=1, ge=1, le=6)
    fear: int = Field(default=0, ge=0, le=6)
    surprises: int | None = Field(default=None, ge=0, le=6)
    checks: dict[str, str] = {}
    human: bool = False
    feels_pain: bool = False
    backstabs: bool = False
    holds: bool = False
    paralyses: DiceText | None = None
    infects: str = ""
    immune: list[Kind] = []
    resists: list[Kind] = []
    weak: list[Kind] = []
    soft_spot: str = ""
    regrows: int = 0
    returns: str = ""
    """What stops it from getting up again."""

    @field_validator("checks")
    @classmethod
    def _known_grades(cls, given: dict[str, str]) -> dict[str, str]:
        return {skill: name_among("grade", grade, rules().grades) for skill, grade in given.items()}
