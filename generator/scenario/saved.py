"""What every saved file has, and the two small kinds: a pack of characters and a pull of encounters."""

import shlex
from typing import Any, Literal, Self

from pydantic import Field, SerializerFunctionWrapHandler, model_serializer, model_validator

from generator import __version__
from generator.errors import UserError
from generator.limits import MOST_CHARACTERS
from generator.model import Model
from generator.people.character import Character
from generator.scenario.as_rolled import AsRolled
from generator.scenario.figures import Odds
from generator.systems.base import Creature
from generator.systems.printed import Rule

FORMAT = 1
MOST_FOES = 50
_COMMANDS = {"pack": "pregens", "scenario": "oneshot", "encounters": "encounter"}


class Saved(Model):
    format: int = Field(default=FORMAT, ge=FORMAT, le=FORMAT)
    kind: str
    system: str
    seed: str
    version: str = __version__
    options: dict[str, str | list[str]] = {}
    """The command's options that shaped this file, by name. A switch has the value `true`."""
    rerolls: dict[str, int] = {}
    locale: str | None = Field(default=None, exclude_if=lambda locale: not locale)
    """That of its names."""
    house_rules: dict[str, Any] = Field(default={}, exclude_if=lambda rules: not rules)
    """The GM's changes to the system's rule files, so that it prints the same without her tables."""
    as_rolled: AsRolled = Field(default_factory=AsRolled)

    @model_serializer(mode="wrap")
    def _notes_last(self, plain: SerializerFunctionWrapHandler) -> Any:
        data = plain(self)
        if notes := data.pop("as_rolled", None):
            data["as_rolled"] = notes
        return data

    @property
    def command(self) -> str:
        """The command that rolls the same again."""
        words = ["saferoom", *self._first_words()]
        for option, value in {**self.options, "seed": [self.seed]}.items():
            flag = f"-{option}" if len(option) == 1 else f"--{option}"
            for one in [value] if isinstance(value, str) else value:
                words += [flag] if value == "true" else [flag, one]
        return shlex.join(words)

    def _first_words(self) -> list[str]:
        return [_COMMANDS[self.kind], "--system", self.system]


class Pack(Saved):
    kind: Literal["pack"] = "pack"
    year: int
    advanced_from: str = Field(default="", exclude_if=lambda file: not file)
    compact: bool = Field(default=False, exclude_if=lambda compact: not compact)
    blanks: int = Field(default=0, ge=0, le=MOST_CHARACTERS, exclude_if=lambda blanks: not blanks)
    """Empty sheets, which come last."""
    characters: list[Character] = Field(max_length=2 * MOST_CHARACTERS)

    @model_validator(mode="after")
    def _prints_something(self) -> Self:
        if not (self.characters or self.blanks):
            raise UserError("A pack needs `characters` or `blanks`.")
        return self

    def _first_words(self) -> list[str]:
        return ["advance", self.advanced_from] if self.advanced_from else super()._first_words()


class Foe(Model):
    name: str
    count: int = Field(ge=1, le=MOST_FOES)


class Encounter(Model):
    title: str
    noticed: str = ""
    text: str = ""
    foes: list[Foe]
    ground: str = ""
    way_round: str = ""
    leaves: str = ""
    rolls: list[Rule] = []
    """Those that the meeting calls for, such as scares."""
    odds: Odds | None = Field(default=None, exclude_if=lambda odds: not odds)


class Encounters(Saved):
    kind: Literal["encounters"] = "encounters"
    encounters: list[Encounter] = Field(min_length=1, max_length=1_000)
    creatures: list[Creature]
