"""A character as it is saved."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, SerializeAsAny, ValidationInfo, model_validator

from generator.model import Model
from generator.rolling.fields import DiceText

LONGEST_NAME = 120


class Stats(Model):
    """Numbers in one system's terms. Each system has a subclass for characters and one for creatures."""


def system_reader(key: str) -> BeforeValidator:
    """Validates with the subclass that the file's system put in the context under `key`."""

    def read(value: Any, info: ValidationInfo) -> Any:
        return info.context[key].model_validate(value) if info.context and key in info.context else value

    return BeforeValidator(read)


class Appearance(Model):
    height: str
    weight: str
    age: str
    feature: str
    clothing: str


class Gear(Model):
    """A thing that is carried. A system that weighs or counts things has a subclass."""

    name: str
    damage: DiceText | None = Field(default=None, exclude_if=lambda damage: damage is None)
    """For a weapon that the rules do not list."""
    rounds: int | None = Field(default=None, ge=0, le=999, exclude_if=lambda rounds: rounds is None)

    @model_validator(mode="before")
    @classmethod
    def _may_be_just_a_name(cls, value: Any) -> Any:
        return {"name": value} if isinstance(value, str) else value


class Tie(Model):
    name: str
    text: str


class Character(Model):
    name: str = Field(min_length=1, max_length=LONGEST_NAME)
    spare: bool = False
    party: int = 1
    age: int = Field(ge=0)
    sex: str = ""
    background: str
    persona: str
    appearance: Appearance
    description: str
    stats: Annotated[SerializeAsAny[Stats], system_reader("character_stats")]
    gear: list[Annotated[SerializeAsAny[Gear], system_reader("gear")]] = []
    reason: str = ""
    """Why they came; for a spare, how they enter the story."""
    ties: list[Tie] = []
    secret: str = ""
    payoff: str = ""
    """For the GM: how the secret comes into play."""
    news: str = Field(default="", exclude_if=lambda news: not news)
    """What `advance` changed."""
    replaces: str = Field(default="", exclude_if=lambda name: not name)
