"""A pack of characters for any night."""

from generator.people.party import Motives, flesh_out, roll_profiles
from generator.people.profile import Wishes
from generator.rolling.phrases import Roller
from generator.rolling.streams import Streams
from generator.scenario.saved import Pack
from generator.systems.base import System


def make_pack(system: System, seed: str, wishes: Wishes, count: int, party_size: int, spares: int) -> Pack:
    streams = Streams(seed)
    groups = roll_profiles(streams, wishes, count, party_size, spares)
    members = flesh_out(groups, Roller(streams.of("pack")), streams, wishes, system.outfit, Motives.for_any_night())
    return Pack(system=system.name, seed=seed, year=wishes.year, characters=[member.character for member in members])
