"""The order of a fight in every system: sides take turns, survivors first unless they are surprised."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

# Enough armour can make a fight that nobody can win.
MOST_TURNS = 100


class Combatant(Protocol):
    @property
    def fighting(self) -> bool:
        """Whether their side still counts on them."""


C = TypeVar("C", bound=Combatant)
S = TypeVar("S", bound=Combatant)
F = TypeVar("F", bound=Combatant)


@dataclass(frozen=True)
class Outcome:
    won: bool
    turns: int


def still_fighting(side: Sequence[C]) -> list[C]:
    return [one for one in side if one.fighting]


def take_turns(
    party: Sequence[S],
    foes: Sequence[F],
    survivor_turn: Callable[[S], None],
    creature_turn: Callable[[F], None],
    surprised: bool = False,
) -> Outcome:
    """Every survivor gets a turn, fallen or not, since wounds and fear run their course."""
    turns = 0
    while turns < MOST_TURNS and all(any(one.fighting for one in side) for side in (party, foes)):
        turns += 1
        for survivor in party if turns > 1 or not surprised else ():
            if still_fighting(foes):
                survivor_turn(survivor)
        for foe in foes:
            if foe.fighting and still_fighting(party):
                creature_turn(foe)
    return Outcome(not still_fighting(foes), turns)
