"""Making a night as hard as was asked, by finding the right rung of its ladder."""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from math import sqrt
from random import Random
from statistics import mean
from typing import Any

from generator.errors import UserError
from generator.playtest.cores import in_halves
from generator.playtest.course import Course, course_of
from generator.playtest.ladder import find_rung, ladder
from generator.playtest.measure import measure
from generator.playtest.play import QuickRandom, Run, fight_or_flee
from generator.scenario.building import Misfit
from generator.scenario.figures import TARGETS, Change, Difficulty
from generator.scenario.leeway import Dials, Leeway
from generator.scenario.night import Night
from generator.scenario.scenario import Scenario
from generator.scenario.stock import MOST_NEEDED
from generator.scenario.threats import IN_GROUPS
from generator.systems import get_system
from generator.systems.band import Band, Ground
from generator.systems.base import Creature

_WEIGHING_FIGHTS, _EASING_RUNS, _TUNING_RUNS, _RETUNING_RUNS = 8, 30, 240, 150
_RETUNINGS, _ADVICE_RUNS, _BUILDINGS = 3, 50, 30
# A fair fight costs the party this share of its health.
_FAIR = 0.15
# A night should have this many fights, even if the last act must be eased to allow them.
_LEAST_FIGHTS = 2
# A rung that is this much harder than the one below may be stepping over the target.
_CLIFF, _ROOM_ABOVE = 0.1, 8
# A rung is taken at once if it has had so many runs, and comes so near.
_SURE_AFTER, _NEAR = 30, 0.04


class Tuner:
    def __init__(self, course: Course, leeway: Leeway, rng: Random) -> None:
        self.course, self.leeway, self.rng = course, leeway, rng
        self.armed = course.band.afresh()
        for _, supply in leeway.supplies:
            self.armed.take(supply)
        kinds = {kind.name: kind for kind in [*leeway.for_the_way, *(fight.creature for fight in leeway.fights)]}
        self.heft = {name: self._weigh(kind) for name, kind in kinds.items()}
        barring = max(leeway.for_the_way, key=lambda kind: self.heft[kind.name], default=None)
        self.kinds = {fight.room: fight.creature for fight in leeway.fights} | ({0: barring} if barring else {})
        self.lowest = Dials({}, tuple(range(len(leeway.supplies))), barring)
        self.rungs = ladder(leeway, self.lowest, self.heft)

    def _weigh(self, kind: Creature) -> float:
        """Harm grows as the square of a group's size: each of more creatures also lives longer."""
        band = self.course.band
        size = band.size if IN_GROUPS & {*kind.roles} else 1
        tries = [band.afresh() for _ in range(_WEIGHING_FIGHTS)]
        for one in tries:
            fight_or_flee(one, [(kind, size)], Ground(), self.rng)
        return sqrt(max(0.02, 1 - mean(one.health for one in tries)) / _FAIR) / size

    def scarce(self, dials: Dials) -> Dials:
        """Less any ammunition that fits no gun, or that would be enough to shoot everything."""
        groups = [*self.course.last_act.groups, *((self.kinds[room], size) for room, size in dials.counts.items())]
        enough = sum(self.armed.rounds_to_kill(kind) * size for kind, size in groups)
        band, kept = self.course.band, []
        for index in sorted(dials.supplies, key=lambda index: self.leeway.supplies[index][1].kind == "ammunition"):
            supply, more = self.leeway.supplies[index][1], band.afresh()
            more.take(supply)
            if more.rounds == band.rounds:
                allowed = supply.kind != "ammunition"
            else:
                allowed = more.rounds < enough or (index < MOST_NEEDED and not band.rounds)
            if allowed:
                band = more
                kept.append(index)
        return replace(dials, supplies=tuple(sorted(kept)))

    def course_with(self, dials: Dials) -> Course:
        lying = [self.leeway.supplies[index] for index in self.scarce(dials).supplies]
        sizes = {**dials.counts, **{room: size for room, (_, size) in self.leeway.worded(dials.counts).items()}}
        stops = [
            replace(
                stop,
                groups=[(self.kinds[stop.room], sizes[stop.room])] if stop.room in sizes else [],
                supplies=[supply for room, supply in lying if room == stop.room],
            )
            for stop in self.course.stops
        ]
        return replace(self.course, stops=stops, rounds=dials.rounds or self.course.rounds)

    def ease(self, target: float) -> None:
        """Takes rounds off the last act, while even a few small fights before it would be too many."""
        few = next((rung for rung in self.rungs if len(rung.counts) >= _LEAST_FIGHTS), self.rungs[-1])
        for rounds in range(self.course.rounds, 1, -1):
            course = self.course_with(replace(few, rounds=rounds))
            if mean(Run(course, self.rng).play() for _ in range(_EASING_RUNS)) >= target:
                break
            self.lowest = replace(self.lowest, rounds=rounds - 1)
        self.rungs = ladder(self.leeway, self.lowest, self.heft)

    def find(self, target: float) -> int:
        """If one creature makes too much difference, it is fixed in or out, and smaller steps are tried."""
        self.ease(target)
        frozen: list[tuple[int, int]] = []
        height, stride, runs = len(self.rungs) * (1 - target) * 0.6, len(self.rungs) * 0.5, _TUNING_RUNS
        for _ in range(_RETUNINGS):
            height, results = self._search(target, runs, height, stride)
            low = min(int(height), len(self.rungs) - 2)
            below, above = (mean(results[rung] or [target]) for rung in (low, low + 1))
            nearest = results[round(height)]
            if len(nearest) >= _SURE_AFTER and abs(mean(nearest) - target) < _NEAR:
                return round(height)
            if below - above > _CLIFF and below > target > above:
                height = self._step_round(low, frozen)
            stride, runs = len(self.rungs) * 0.25, _RETUNING_RUNS
        return round(self._search(target, runs, height, stride)[0])

    def _step_round(self, low: int, frozen: list[tuple[int, int]]) -> float:
        """Takes the step above `low` off the ladder, and returns where to search from."""
        step = dict(self.rungs[low + 1].counts.items() - self.rungs[low].counts.items())
        frozen += step.items()
        self.rungs = ladder(self.leeway, self.lowest, self.heft, frozen)
        if step and len(self.rungs) - low < _ROOM_ABOVE <= low:
            # Too little is left above to make up for it. So it is always taken, and the steps below make up for that.
            frozen += [(room, 0) for room in step]
            self.lowest = replace(self.lowest, counts={**self.lowest.counts, **step})
            self.rungs = ladder(self.leeway, self.lowest, self.heft, frozen)
            return max(0, len(self.rungs) - _ROOM_ABOVE)
        return min(low + 1, len(self.rungs) - 1)

    def _search(self, target: float, runs: int, start: float, stride: float) -> tuple[float, dict[int, list[float]]]:
        """Two searches, with their heights averaged and their results pooled."""
        seed = self.rng.random()

        @cache
        def course(rung: int) -> Course:
            return self.course_with(self.rungs[rung])

        def search(half: int) -> tuple[float, list[tuple[int, float]]]:
            rng, played = QuickRandom(seed + half), []

            def play(rung: int) -> float:
                played.append((rung, Run(course(rung), rng).play()))
                return played[-1][1]

            return find_rung(play, len(self.rungs), target, runs // 2, start, stride), played

        halves, results = in_halves(search), defaultdict(list)
        for rung, result in (pair for _, played in halves for pair in played):
            results[rung].append(result)
        return mean(height for height, _ in halves), results

    def changes(self, rung: int, band: Band[Any], target: float, rng: Random) -> list[Change]:
        """What keeps the night as hard for a party of another size. None, if no change of creatures would."""
        tuned = self.rungs[rung]
        harder = band.size > self.course.band.size
        # A fight that is not in the booklet cannot be added to.
        steps = [
            tuple((room, size) for room, size in other.counts.items() if room in tuned.counts)
            for other in (self.rungs[rung:] if harder else self.rungs[: rung + 1])
        ]
        options = [dict(counts) for counts in dict.fromkeys(steps)]
        printed = self.course_with(tuned)

        @cache
        def course(option: int) -> Course:
            fights = self.course_with(replace(tuned, counts=options[option])).stops
            return replace(
                printed,
                band=band,
                stops=[replace(stop, groups=fight.groups) for stop, fight in zip(printed.stops, fights, strict=True)],
            )

        start = min(len(options) - 1, len(tuned.counts)) if harder else (len(options) - 1) / 2
        height = find_rung(
            lambda option: Run(course(option), rng).play(),
            len(options),
            target,
            _ADVICE_RUNS,
            start,
            len(options) * 0.8,
        )
        if height < 1 and not harder:
            return []
        other = options[round(height)]
        return [
            Change(room=room, name=self.kinds[room].name, by=by)
            for room in sorted(tuned.counts, key=lambda room: (not room, room))
            if (by := other.get(room, 0) - tuned.counts[room])
        ]


def tune(rolling: Night, draft: Scenario, difficulty: Difficulty) -> Scenario:
    """`draft` is what `rolling` last made."""
    rng = QuickRandom(f"{draft.seed}\ntuning")
    for _ in range(_BUILDINGS):
        tuner = Tuner(course_of(draft), rolling.leeway, rng)
        rung = tuner.find(TARGETS[difficulty])
        try:
            night = rolling.again(tuner.scarce(tuner.rungs[rung]))
        except Misfit:
            draft = rolling.make()
            continue
        night.playtest = measure(night).model_copy(update={"difficulty": difficulty})
        night.playtest.one_more, night.playtest.one_fewer = _advice(night, tuner, rung, TARGETS[difficulty])
        return night
    raise UserError("No building has words for all the fights that this night needs. Try another seed or difficulty.")


def _advice(night: Scenario, tuner: Tuner, rung: int, target: float) -> tuple[list[Change], list[Change]]:
    """For the party with its first spare, and without its last member."""
    players = [character for character in night.characters if not character.spare]
    newcomer = next((character for character in night.characters if character.spare), players[0])

    def advise(half: int) -> list[Change]:
        party = players[:-1] if half else [*players, newcomer]
        rng = QuickRandom(f"{night.seed}\nadvice {half}")
        return tuner.changes(rung, get_system(night.system).band(party), target, rng) if party else []

    return in_halves(advise)
