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


Until = Callable[[int], bool]
"""Asked after each round, with its number: whether the fight is broken off."""


def to_the_end(turns: int) -> bool:
    return False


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
    until: Until = to_the_end,
) -> Outcome:
    """Every survivor gets a turn, fallen or not, since wounds and fear run their course."""
    turns = 0
    while turns < MOST_TURNS and _anyone_fights(party) and _anyone_fights(foes) and not (turns and until(turns)):
        turns += 1
        for survivor in party if turns > 1 or not surprised else ():
            if _anyone_fights(foes):
                survivor_turn(survivor)
        for foe in foes:
            if foe.fighting and _anyone_fights(party):
                creature_turn(foe)
    return Outcome(not _anyone_fights(foes), turns)


def _anyone_fights(side: Sequence[Combatant]) -> bool:
    # Called for every turn, and a generator would take twice as long.
    for one in side:  # noqa: SIM110
        if one.fighting:
            return True
    return False
