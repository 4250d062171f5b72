"""Stage 6, for the party. Each secret pays off in a room, and each survivor has a room where a talent shines."""

from collections.abc import Mapping, Sequence

from generator.people.party import Member
from generator.rolling.phrases import Roller
from generator.scenario.as_rolled import RoomNotes
from generator.scenario.building import Misfit, plays
from generator.scenario.describing import label
from generator.scenario.scenario import Moment, Room
from generator.scenario.site_spec import Spotlight
from generator.systems.base import System

# Everyone has a weapon, so it says least about them.
LAST_RESORT = "weapon"


def _busyness(room: Room, roller: Roller) -> float:
    return len(room.details) + 2 * len(room.moments) + roller.rng.random()


def add_payoffs(
    rooms: Sequence[Room], notes: Mapping[int, RoomNotes], members: Sequence[Member], roller: Roller
) -> None:
    kept = [(room, set(notes[room.id].roles.split())) for room in rooms if not room.cuttable and room.id in notes]
    for member in members:
        options = [room for room, roles in kept if plays(roles, member.secret.words("in"))]
        if not options:
            raise Misfit(f"{member.secret.place}: no room can hold this secret")
        moment = Moment(character=member.character.name, about=label("secret", roller), text=member.character.payoff)
        min(options, key=lambda room: _busyness(room, roller)).moments.append(moment)


def add_spotlights(
    rooms: Sequence[Room], members: Sequence[Member], spotlights: Sequence[Spotlight], system: System, roller: Roller
) -> list[Spotlight]:
    """Returns those that were used."""
    used: list[Spotlight] = []
    for member in members:
        if member.character.spare:
            continue
        skills = system.skills_of(member.character)
        stages = [
            (spotlight, room)
            for spotlight in spotlights
            if spotlight.skill in skills and spotlight not in used
            for room in rooms
            if not room.cuttable and (room.kind in spotlight.rooms or not (spotlight.rooms or room.safe))
        ]
        if not stages:
            raise Misfit("no room suits a survivor's talents")
        spotlight, room = min(
            stages, key=lambda stage: (stage[0].skill == LAST_RESORT, not stage[0].rooms, _busyness(stage[1], roller))
        )
        used.append(spotlight)
        text = roller.knowing(member.profile.facts("pc")).say(spotlight.text)
        room.moments.append(Moment(character=member.character.name, about=skills[spotlight.skill], text=text))
    return used
