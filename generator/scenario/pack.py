"""A pack of characters for any night."""

from dataclasses import replace

from generator.people.party import Motives, flesh_out, roll_profiles
from generator.people.profile import Wishes
from generator.rolling.phrases import Roller
from generator.rolling.streams import Streams
from generator.scenario.edits import noted
from generator.scenario.saved import Pack
from generator.systems.base import System


def make_pack(system: System, seed: str, wishes: Wishes, count: int, party_size: int, spares: int) -> Pack:
    streams = Streams(seed)
    wishes = replace(wishes, year=wishes.year or system.usual_year(streams.of("year")))
    groups = roll_profiles(streams, wishes, system, count, party_size, spares)
    members = flesh_out(groups, Roller(streams.of("pack")), streams, wishes, system, Motives.for_any_night(system))
    characters = [member.character for member in members]
    return noted(Pack(system=system.name, seed=seed, locale=wishes.locale, year=wishes.year, characters=characters))


def blank_pack(system: System, seed: str, count: int) -> Pack:
    year = system.usual_year(Streams(seed).of("year"))
    return Pack(system=system.name, seed=seed, year=year, blanks=count, characters=[])
