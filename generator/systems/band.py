"""A party in play, as the simulation needs to know it. Each system has its own kind."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from random import Random
from typing import TYPE_CHECKING, Generic, Literal, NamedTuple, Self, TypeVar

from generator.rolling import dice
from generator.systems.turns import Combatant, Outcome, Until, still_fighting

if TYPE_CHECKING:
    from generator.systems.base import Creature, Supply

M = TypeVar("M", bound=Combatant)
T = TypeVar("T")
Groups = Sequence[tuple["Creature", int]]
Skill = Literal["stealth", "athletics"]


class Ground(NamedTuple):
    dark: bool = False
    cramped: bool = False
    squares: int = 6
    """Between the two sides, as a fight begins."""


def twin(thing: T, **changes: object) -> T:
    """A shallow copy, several times as quick as the library's: a night makes thousands."""
    other = object.__new__(type(thing))
    other.__dict__ = vars(thing) | changes
    return other


class Band(ABC, Generic[M]):
    def __init__(self, members: list[M]) -> None:
        self.members = members
        """Those who are alive and have not been left behind."""
        self.size = len(members)
        self.has_kit = False
        self.remedies: tuple[str, ...] = ()

    def afresh(self) -> Self:
        """Another like it, if it has not yet been played."""
        return twin(self, members=[self.copy_of(one) for one in self.members])

    @property
    def standing(self) -> list[M]:
        return still_fighting(self.members)

    @property
    def health(self) -> float:
        """The share that is left of what the whole party began with."""
        return sum(max(0, self.health_of(one)) for one in self.members) / self.size

    def leave_the_dead(self) -> None:
        self.members = [one for one in self.members if not self.is_dead(one)]

    def carry_the_fallen(self) -> None:
        """One each. The rest are left."""
        standing = self.standing
        self.members = standing + [one for one in self.members if not one.fighting][: len(standing)]

    def use_remedies(self, patients: Sequence[M], rng: Random) -> Iterator[tuple[M, int]]:
        """Who gets each, and how much it heals. They go to the worst hurt, once half their health is gone."""
        while self.remedies and patients and self.health_of(patient := min(patients, key=self.health_of)) <= 0.5:
            remedy, self.remedies = self.remedies[0], self.remedies[1:]
            yield patient, dice.roll(remedy, rng)

    @abstractmethod
    def copy_of(self, one: M) -> M: ...

    @abstractmethod
    def health_of(self, one: M) -> float: ...

    def is_dead(self, one: M) -> bool:
        return False

    def is_infected(self, one: M) -> bool:
        return False

    @property
    @abstractmethod
    def rounds(self) -> int:
        """Of ammunition, in every gun and pocket."""

    @abstractmethod
    def rounds_to_kill(self, creature: "Creature") -> float:
        """At the least, with their best gun for it and average damage."""

    @abstractmethod
    def fight(self, groups: Groups, ground: Ground, rng: Random, until: Until) -> Outcome: ...

    @abstractmethod
    def passes(self, one: M, skill: Skill, rng: Random) -> bool: ...

    @abstractmethod
    def suffer(self, one: M, damage: int, rng: Random) -> None:
        """From a hazard."""

    @abstractmethod
    def patch_up(self, rng: Random) -> None:
        """What can be done on the spot, after any harm."""

    def would_rest(self) -> bool:
        return False

    def rest(self, rng: Random) -> None:
        """For ten minutes. Only a band that `would_rest` is asked to."""
        raise NotImplementedError

    @abstractmethod
    def take(self, supply: "Supply") -> None:
        """It goes to whoever needs it most. What the simulation cannot use is left."""
