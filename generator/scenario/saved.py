"""What every saved file has, and the two small kinds: a pack of characters and a pull of encounters."""

import shlex
from typing import Literal

from pydantic import Field

from generator import __version__
from generator.model import Model
from generator.people.character import Character
from generator.systems.base import Creature

FORMAT = 1
_COMMANDS = {"pack": "pregens", "scenario": "oneshot", "encounters": "encounter"}


class Saved(Model):
    format: int = Field(default=FORMAT, ge=FORMAT, le=FORMAT)
    kind: str
    system: str
    seed: str
    version: str = __version__
    options: dict[str, str] = {}
    """The command's options that shaped this file, by name. A switch has the value `true`."""
    rerolls: dict[str, int] = {}

    @property
    def command(self) -> str:
        """The command that rolls the same again."""
        words = ["saferoom", _COMMANDS[self.kind]]
        for option, value in {"system": self.system, **self.options, "seed": self.seed}.items():
            words.append(f"-{option}" if len(option) == 1 else f"--{option}")
            words += [] if value == "true" and option != "seed" else [value]
        return shlex.join(words)


class Pack(Saved):
    kind: Literal["pack"] = "pack"
    year: int
    characters: list[Character] = Field(min_length=1)


class Foe(Model):
    name: str
    count: int = Field(ge=1, le=50)


class Encounter(Model):
    title: str
    noticed: str
    text: str
    foes: list[Foe]
    ground: str
    way_round: str
    leaves: str


class Encounters(Saved):
    kind: Literal["encounters"] = "encounters"
    encounters: list[Encounter] = Field(min_length=1)
    creatures: list[Creature]
