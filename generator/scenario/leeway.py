"""What tuning may change in a night, and one setting of it."""

from collections.abc import Mapping
from dataclasses import dataclass

from generator.scenario.site_spec import Scene
from generator.systems.base import Creature, Supply


@dataclass(frozen=True)
class Fight:
    room: int
    creature: Creature
    counts: list[int]
    """Those that there are words and floor for."""
    scenes: list[Scene]
    """Those that suit its room, in the order in which they are preferred."""
    usual: int
    spare: bool
    """It is only for a night that needs more."""


@dataclass(frozen=True)
class Dials:
    counts: Mapping[int, int]
    """Creatures by room. Room 0 is the way to the last act."""
    supplies: tuple[int, ...]
    """The places in `Leeway.supplies` of those that are there."""
    in_the_way: Creature | None = None
    rounds: int | None = None
    """Of the last act, if the party could not bear as many as the plot has."""


@dataclass(frozen=True)
class Leeway:
    fights: list[Fight]
    supplies: list[tuple[int, Supply]]
    """Each with its room, most needed first."""
    for_the_way: list[Creature]
    """Those that could bar the way to the last act."""

    def worded(self, counts: Mapping[int, int]) -> dict[int, tuple[Scene, int]]:
        """A scene for each fight, and the nearest size that it allows. No scene comes twice."""
        chosen: dict[int, tuple[Scene, int]] = {}
        for fight in sorted(self.fights, key=lambda fight: -counts.get(fight.room, 0)):
            count = counts.get(fight.room, 0)
            options = [
                (scene, max(scene.count.low, min(scene.count.high, count)))
                for scene in fight.scenes
                if all(scene is not used for used, _ in chosen.values())
            ]
            if count and options:
                chosen[fight.room] = min(options, key=lambda option: abs(option[1] - count))
        return chosen

    @property
    def usual(self) -> Dials:
        """For a night that is not playtested."""
        counts = {fight.room: fight.usual for fight in self.fights if not fight.spare}
        return Dials(counts, tuple(range(len(self.supplies))))
