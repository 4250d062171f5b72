"""A character as it is saved."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, SerializeAsAny, ValidationInfo

from generator.model import Model
from generator.rolling import dice


class Stats(Model):
    """Numbers in one system's terms. Each system has a subclass for characters and one for creatures."""


def stats_reader(key: str) -> BeforeValidator:
    """Validates with the subclass that the file's system put in the context under `key`."""

    def read(value: Any, info: ValidationInfo) -> Any:
        return info.context[key].model_validate(value) if info.context and key in info.context else value

    return BeforeValidator(read)


def _tidy_dice(text: str) -> str:
    return str(dice.parse(text))


DiceText = Annotated[str, AfterValidator(_tidy_dice)]


class Appearance(Model):
    height: str
    weight: str
    age: str
    feature: str
    clothing: str


class Gear(Model):
    name: str
    damage: DiceText | None = None
    """For a weapon that the rules do not list."""
    rounds: int | None = Field(default=None, ge=0)


class Tie(Model):
    name: str
    text: str


class Character(Model):
    name: str = Field(min_length=1, max_length=120)
    spare: bool = False
    party: int = 1
    age: int = Field(ge=0)
    sex: str = ""
    background: str
    persona: str
    appearance: Appearance
    description: str
    stats: Annotated[SerializeAsAny[Stats], stats_reader("character_stats")]
    gear: list[Gear] = []
    reason: str = ""
    """Why they came; for a spare, how they enter the story."""
    ties: list[Tie] = []
    secret: str = ""
    payoff: str = ""
    """For the GM: how the secret comes into play."""
