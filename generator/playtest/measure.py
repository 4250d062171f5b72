"""A scenario's figures, from many simulated nights."""

from dataclasses import astuple
from operator import add

from generator.playtest.cores import in_halves
from generator.playtest.course import course_of, fingerprint
from generator.playtest.play import QuickRandom, Record, Run
from generator.scenario.figures import Playtest, Point
from generator.scenario.scenario import Scenario

RUNS = 200


def measure(night: Scenario, runs: int = RUNS, seed: str = "") -> Playtest:
    """Its dice are never those that tuned the night."""
    course = course_of(night)
    stops = [*course.stops, course.last_act]

    def play(half: int) -> tuple[float, list[Record]]:
        rng, records = QuickRandom(f"{seed or night.seed}\nmeasuring {half}"), [Record() for _ in stops]
        return sum(Run(course, rng).play(records) for _ in range(half, runs, 2)), records

    (first, some), (second, others) = in_halves(play)
    survival = (first + second) / runs
    records = [Record(*map(add, astuple(one), astuple(other))) for one, other in zip(some, others, strict=True)]
    route = [
        Point(
            room=0 if stop is course.last_act else stop.room,
            last_act=stop is course.last_act,
            health=round(record.health / runs, 2),
            rounds=round(record.rounds / runs, 1),
            danger=round(record.falls / record.fights, 2) if record.fights else None,
            lost=round(record.lost / runs / course.band.size, 3),
        )
        for stop, record in zip(stops, records, strict=True)
        if stop.room or stop.groups
    ]
    return Playtest(runs=runs, survival=round(survival, 3), route=route, of=fingerprint(night))
