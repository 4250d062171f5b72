"""The sanity track: scares, breaks and psychiatry."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from generator.systems.rift.rules import Scare, rules

State = Literal["steady", "afraid", "paranoid", "huddled", "violent"]


def scare_target(scare: Scare, state: State, dark: bool = False, cramped: bool = False) -> int:
    """The least total that passes, with the place's penalty counted in. `dark` means that nobody has a light."""
    numbers = rules().numbers
    if state == "steady":
        usual, in_the_dark, penalty = scare.steady, scare.dark, numbers.bad_place
    elif state == "afraid":
        usual, in_the_dark, penalty = scare.afraid, scare.afraid_dark, numbers.bad_place_afraid
    elif scare.paranoid:
        usual, in_the_dark, penalty = scare.paranoid, None, numbers.bad_place_afraid
    else:
        return numbers.final_roll
    return max(usual - penalty * cramped, (in_the_dark or usual - penalty) * dark)


@dataclass
class Sanity:
    failed: int = 0
    broken: Literal["huddled", "violent"] | None = None

    @property
    def state(self) -> State:
        numbers = rules().numbers
        if self.broken or self.failed >= numbers.paranoid_after:
            return self.broken or "paranoid"
        return "afraid" if self.failed >= numbers.afraid_after else "steady"

    @property
    def penalty(self) -> int:
        """On all rolls but scares and Psychiatry."""
        return {"steady": 0, "afraid": rules().numbers.afraid}.get(self.state, rules().numbers.paranoid)

    def will_enter(self, dark: bool, cramped: bool, alone: bool, led: bool = False) -> bool:
        if self.state in ("steady", "afraid"):
            return True
        return not (self.broken or dark or alone or (cramped and not led))

    def face(self, scare: Scare, roll: Callable[[], int], dark: bool = False, cramped: bool = False) -> None:
        if self.broken:
            return
        missed_by = scare_target(scare, self.state, dark, cramped) - roll()
        if missed_by > 0 and self.state != "paranoid":
            self.failed += 1
        elif missed_by > 0:
            missed_by = rules().numbers.final_roll - roll() if scare.paranoid else missed_by
            if missed_by > 0:
                self.broken = "huddled" if missed_by <= rules().numbers.huddles_within else "violent"

    def counsel(self, die: int, bonus: int, by_psychiatrist: bool) -> None:
        """A Psychiatry roll moves one step. A natural 1 makes the afraid paranoid, and nobody else worse."""
        numbers = rules().numbers
        if die == 1:
            self.failed = numbers.paranoid_after if self.state == "afraid" else self.failed
        elif die + bonus < numbers.psychiatry:
            return
        elif self.broken:
            self.broken = None if by_psychiatrist else self.broken
        else:
            self.failed = numbers.afraid_after if self.state == "paranoid" else 0
