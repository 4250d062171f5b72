"""A scenario as the simulation walks it: the rooms in order, with only what can hurt or help."""

from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from generator.scenario.geometry import bounds
from generator.scenario.progress import out_of_reach, stages
from generator.scenario.saved import Foe
from generator.scenario.scenario import Room, Scenario
from generator.systems import get_system
from generator.systems.band import Band, Ground, Groups
from generator.systems.base import Supply

_FURTHEST = 6


@dataclass(frozen=True)
class Stop:
    room: int
    """0 is the way to the last act, which is in no one room."""
    groups: Groups
    ground: Ground
    supplies: list[Supply]
    hazard: bool = False
    safe: bool = False
    optional: bool = False
    """Half of all parties look in."""
    needed: bool = True
    """Something must be fetched from it, so they do not sneak past."""


@dataclass(frozen=True)
class Course:
    band: Band[Any]
    stops: list[Stop]
    wandering: list[Groups]
    threat: Groups
    last_act: Stop
    rounds: int
    cures: bool
    hazard: str
    finishable: bool


def course_of(night: Scenario) -> Course:
    system, creatures = get_system(night.system), {creature.name: creature for creature in night.creatures}
    rooms = {room.id: room for room in night.rooms}

    def groups(foes: list[Foe]) -> Groups:
        return [(creatures[foe.name], foe.count) for foe in foes]

    def stop(room: Room) -> Stop:
        return Stop(
            room.id,
            groups([foe for foe in room.foes if foe.name != night.boss]),
            _ground(room),
            room.supplies,
            hazard=any(mark.symbol == "hazard" for mark in room.plan.marks),
            safe=room.safe,
            optional=room.cuttable or room.hidden,
            needed=bool(room.finds),
        )

    threat = groups([foe for room in night.rooms for foe in room.foes if foe.name == night.boss])
    showdown, ground = night.showdown, _ground(rooms[night.exit])
    order = [room for stage in stages(night) for room in stage]
    for door in night.doors:
        for near, far in (door.rooms, door.rooms[::-1]) if door.secret else ():
            if near in order and far not in order:
                order.insert(order.index(near) + 1, far)
    return Course(
        band=system.band([character for character in night.characters if not character.spare] or night.characters),
        stops=[
            *(stop(rooms[room]) for room in order),
            Stop(0, groups(showdown.in_the_way), ground, []),
        ],
        wandering=[groups(wanderer.foes) for wanderer in night.wandering],
        threat=threat,
        last_act=Stop(night.threat.room, [*threat, *groups(showdown.foes)], ground, []),
        rounds=showdown.rounds,
        cures=showdown.cures,
        hazard=system.terms["hurt.heavy"].split()[0],
        finishable=not out_of_reach(night),
    )


def _ground(room: Room) -> Ground:
    return Ground(room.dark, room.cramped, max(2, min(_FURTHEST, max(bounds(room.rects)[2:]) - 1)))


def fingerprint(night: Scenario) -> str:
    """It changes when an edit could change the figures."""
    numbers = {
        "characters": {"__all__": {"spare", "stats", "gear"}},
        "rooms": {"__all__": {"id", "foes", "supplies", "finds", "dark", "cramped", "safe", "cuttable"}},
        "doors": {"__all__": {"rooms", "needs", "secret", "opens_from", "one_way"}},
        "creatures": {"__all__": {"name", "stats"}},
        "wandering": {"__all__": {"foes"}},
        "goal": {"needs"},
        "showdown": True,
    }
    return sha256(night.model_dump_json(include=numbers).encode()).hexdigest()[:12]  # type: ignore[arg-type]
