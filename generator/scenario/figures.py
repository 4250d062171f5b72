"""What the simulation found, as it is saved."""

from typing import Literal

from pydantic import Field

from generator.model import Model
from generator.rolling.library import document

Difficulty = Literal["tense", "deadly", "hopeless"]
TARGETS: dict[Difficulty, float] = {"tense": 0.8, "deadly": 0.55, "hopeless": 0.3}
NEAR_ENOUGH = 0.1
# By how often somebody goes down in a fight.
_DANGERS = [(0.05, "light"), (0.2, "risky"), (0.5, "dangerous")]


def danger_word(danger: float) -> str:
    return next((word for below, word in _DANGERS if danger < below), "brutal")


class Point(Model):
    """The party as it leaves a room, on average."""

    room: int
    """0 for the last act, and for what bars the way to it."""
    last_act: bool = False
    health: float = Field(ge=0, le=1)
    rounds: float = Field(ge=0)
    danger: float | None = Field(default=None, ge=0, le=1)
    """The share of its fights in which somebody went down or was infected."""
    lost: float = 0
    """The share of the party that is lost for good here."""


class Change(Model):
    room: int
    name: str
    by: int


class Simulated(Model):
    runs: int
    survival: float = Field(ge=0, le=1)
    difficulty: Difficulty | None = None
    """That to which it was tuned, unless it has been edited since."""

    @property
    def target(self) -> float | None:
        return TARGETS[self.difficulty] if self.difficulty else None

    @property
    def off_target(self) -> bool:
        return self.target is not None and abs(self.survival - self.target) > NEAR_ENOUGH


class Playtest(Simulated):
    route: list[Point] = Field(default=[], max_length=202)
    one_more: list[Change] = []
    one_fewer: list[Change] = []
    of: str = ""
    """A fingerprint of the numbers that were played."""

    @property
    def deadliest(self) -> Point | None:
        """The room that has most falls."""
        fights = [point for point in self.route if point.room and point.danger is not None]
        return max(fights, key=lambda point: (point.danger, point.lost), default=None)


class Odds(Simulated):
    """Of one fight, from full health."""

    players: int
    won: float
    danger: float
    health: float
    rounds: float
    """Of ammunition, spent in a fight that is won."""

    @property
    def told(self) -> str:
        labels = document("common/words")["labels"]
        shares = {key: f"{getattr(self, key):.0%}" for key in ("won", "survival", "danger", "health")}
        facts = vars(self) | shares | {"word": danger_word(self.danger).capitalize(), "rounds": f"{self.rounds:.1f}"}
        return str(labels["odds"] + (" " + labels["off_target"]) * self.off_target).format_map(facts)
