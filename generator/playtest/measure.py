"""A scenario's figures, from many simulated nights."""

from generator.playtest.course import course_of, fingerprint
from generator.playtest.play import QuickRandom, Record, Run
from generator.scenario.figures import Playtest, Point
from generator.scenario.scenario import Scenario

RUNS = 200


def measure(night: Scenario, runs: int = RUNS, seed: str = "") -> Playtest:
    """Its dice are never those that tuned the night."""
    course, rng = course_of(night), QuickRandom(f"{seed or night.seed}\nmeasuring")
    stops = [*course.stops, course.last_act]
    records = [Record() for _ in stops]
    survival = sum(Run(course, rng).play(records) for _ in range(runs)) / runs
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
