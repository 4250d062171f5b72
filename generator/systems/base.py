"""What the rest of the program may ask of a rule system."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Annotated, Literal

from pydantic import SerializeAsAny

from generator.errors import UserError
from generator.model import Model, validate
from generator.people.character import Character, Gear, Stats, stats_reader
from generator.people.profile import Profile, Wishes
from generator.rolling.library import document
from generator.rolling.phrases import Roller

Size = Literal["paper", "small", "large"]
Box = Literal["well", "down", "dead"]


class Creature(Model):
    name: str
    plural: str
    kind: str = ""
    """For an individual with a name of its own: what it is."""
    roles: list[str] = []
    tags: list[str] = []
    about: str = ""
    stats: Annotated[SerializeAsAny[Stats], stats_reader("creature_stats")]

    def called(self, count: int) -> str:
        return self.name if count == 1 else self.plural


class _Bestiary(Model):
    creatures: list[Creature]


@dataclass(frozen=True)
class Rule:
    name: str
    text: str


@dataclass(frozen=True)
class StatBlock:
    line: str
    track: str
    boxes: list[Box]
    traits: list[Rule]
    note: str


@dataclass(frozen=True)
class Glance:
    """A character in brief, for the GM."""

    numbers: str
    skills: list[str]
    boxes: list[Box]


class Supply(Model):
    kind: Literal["weapon", "ammunition", "healing", "armour", "tool"]
    name: str
    count: int = 1
    """Rounds, for a gun or its ammunition."""
    size: Size
    text: str
    late: bool = False
    """Kept for the second half of the night."""


class System(ABC):
    name: str
    character_stats: type[Stats]
    creature_stats: type[Stats]

    @property
    def context(self) -> dict[str, type[Stats]]:
        """For validating anything that holds this system's stats."""
        return {"character_stats": self.character_stats, "creature_stats": self.creature_stats}

    @property
    def credit(self) -> str:
        return str(document(f"{self.name}/rules")["credit"])

    @cached_property
    def bestiary(self) -> list[Creature]:
        path = f"{self.name}/creatures"
        return validate(_Bestiary, document(path), path, self.context).creatures

    def playing(self, role: str) -> list[Creature]:
        found = [creature for creature in self.bestiary if role in creature.roles]
        if not found:
            raise UserError(f"No creature of {self.name} has the role '{role}'.")
        return found

    @cached_property
    def terms(self) -> dict[str, str]:
        """Slots through which a text for any system speaks in this one's words."""
        groups = {**document(f"{self.name}/terms"), "skill": self.skill_names()}
        return {f"{group}.{key}": word for group, words in groups.items() for key, word in words.items()}

    @abstractmethod
    def skill_names(self) -> dict[str, str]:
        """This system's name for each of the skills that sites and plots mention."""

    @abstractmethod
    def skills_of(self, character: Character) -> dict[str, str]:
        """The keys of `skill_names` that a character is good at, each with its name on the sheet."""

    @abstractmethod
    def outfit(self, profile: Profile, wishes: Wishes, rng: Random) -> tuple[Stats, list[Gear]]: ...

    @abstractmethod
    def sheet(self, character: Character) -> object:
        """The sums that this system's sheet template prints."""

    @abstractmethod
    def glance(self, character: Character) -> Glance: ...

    @abstractmethod
    def stat_block(self, creature: Creature) -> StatBlock: ...

    @abstractmethod
    def boss_stats(self, creature: Creature) -> Stats: ...

    @abstractmethod
    def loot(self, roller: Roller) -> Supply: ...

    @abstractmethod
    def supplies(self, roller: Roller, party: Sequence[Character]) -> list[Supply]:
        """What a night has lying about for this party, most needed first."""

    @abstractmethod
    def reference(self) -> list[Rule]:
        """The rules that a GM needs."""

    @abstractmethod
    def distance(self, *squares: int) -> str:
        """One length, or a width by a depth, in the system's unit."""
