"""One simulated night. The tactics are set out in docs/playtest.md."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, TypeVar

from generator.playtest.course import Course, Stop
from generator.rolling import dice
from generator.systems.band import Band, Ground, Groups
from generator.systems.turns import Outcome

T = TypeVar("T")
CLOCK_STEPS = 6
# Of the clock's steps, these pass however quick and quiet the party is.
_STEPS_BY_ROUTE = 4
_DELAYS_A_STEP = 3
_QUIET_TURNS = 2


class QuickRandom(Random):
    """The two calls that fights make, without the library's care for numbers far larger than any die."""

    def randint(self, a: int, b: int) -> int:
        return a + int(self.random() * (b - a + 1))

    def choice(self, seq: Sequence[T]) -> T:  # type: ignore[override]
        return seq[int(self.random() * len(seq))]


@dataclass
class Record:
    """What happened at one stop, added up over many nights."""

    health: float = 0
    rounds: int = 0
    fights: int = 0
    falls: int = 0
    """Fights in which somebody went down or was infected."""
    lost: int = 0


def sound(band: Band[Any]) -> int:
    return sum(not band.is_infected(one) for one in band.standing)


def fight_or_flee(band: Band[Any], groups: Groups, ground: Ground, rng: Random, may_flee: bool = True) -> Outcome:
    """They run when fewer than half of those who began it still stand."""
    began = len(band.standing)
    outcome = band.fight(groups, ground, rng, lambda _: may_flee and len(band.standing) * 2 < began)
    band.leave_the_dead()
    if not outcome.won:
        band.carry_the_fallen()
    return outcome


def survivors(band: Band[Any], cures: bool = False) -> int:
    band.carry_the_fallen()
    return sum(cures or not band.is_infected(one) for one in band.members)


@dataclass
class Run:
    course: Course
    rng: Random
    band: Band[Any] = field(init=False)
    delays: int = 0
    progress: float = 0
    caught: bool = False
    wandered: set[int] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.band = self.course.band.afresh()

    @property
    def clock(self) -> float:
        return _STEPS_BY_ROUTE * self.progress + self.delays // _DELAYS_A_STEP

    def play(self, records: Sequence[Record] | None = None) -> float:
        """The share of the party that gets out. There is a record for each stop, and one for the last act."""
        course, band = self.course, self.band
        for index, stop in enumerate([*course.stops, course.last_act]):
            self.progress = min(1, (index + 1) / len(course.stops))
            record = records[index] if records else None
            alive = self._alive() if record else 0
            if stop is course.last_act:
                self._last_act(record)
            elif not (stop.optional and self.rng.random() < 0.5):
                self._visit(stop, record)
            if record:
                record.health += band.health
                record.rounds += band.rounds
                record.lost += alive - self._alive()
            if not band.standing:
                return 0
        return survivors(band, course.cures) / band.size if course.finishable else 0

    def _alive(self) -> int:
        band = self.band
        return sum(self.course.cures or not band.is_infected(one) for one in band.members) if band.standing else 0

    def _visit(self, stop: Stop, record: Record | None) -> None:
        band, rng = self.band, self.rng
        if stop.hazard and not band.passes(victim := rng.choice(band.standing), "athletics", rng):
            band.suffer(victim, dice.roll(self.course.hazard, rng), rng)
            band.leave_the_dead()
            self._recover()
        if stop.groups and band.standing:
            sneaking = [] if stop.needed else band.standing
            if sum(band.passes(one, "stealth", rng) for one in sneaking) * 2 > len(sneaking):
                return
            if not self._fight(stop, record):
                return
        for supply in stop.supplies if band.standing else ():
            band.take(supply)
        if self.clock >= CLOCK_STEPS and not (self.caught or stop.safe) and band.standing and self.course.threat:
            self.caught = True
            self._hold_out(self.course.threat, stop.ground, 1)

    def _fight(self, stop: Stop, record: Record | None) -> bool:
        band, before = self.band, sound(self.band)
        outcome = fight_or_flee(band, stop.groups, stop.ground, self.rng, may_flee=bool(stop.room))
        if record:
            record.fights += 1
            record.falls += sound(band) < before
        loud = outcome.turns > _QUIET_TURNS
        self.delays += loud + (not outcome.won)
        self._recover()
        if loud and stop.room and band.standing:
            self._wander(stop.ground)
        return outcome.won

    def _wander(self, ground: Ground) -> None:
        table = self.course.wandering
        if table and (row := self.rng.randint(0, len(table) - 1)) not in self.wandered:
            self.wandered.add(row)
            if table[row]:
                fight_or_flee(self.band, table[row], ground, self.rng)
                self._recover()

    def _recover(self) -> None:
        self.band.patch_up(self.rng)
        if self.band.standing and self.clock < CLOCK_STEPS and self.band.would_rest():
            self.band.rest(self.rng)
            self.delays += 1

    def _hold_out(self, groups: Groups, ground: Ground, rounds: int) -> None:
        self.band.fight(groups, ground, self.rng, lambda turns: turns >= rounds)
        self.band.leave_the_dead()
        self._recover()

    def _last_act(self, record: Record | None) -> None:
        act, before = self.course.last_act, sound(self.band)
        if act.groups and self.course.rounds:
            self.band.fight(act.groups, act.ground, self.rng, lambda turns: turns >= self.course.rounds)
            if record:
                record.fights += 1
                record.falls += sound(self.band) < before
            self.band.leave_the_dead()
        self.band.carry_the_fallen()
