"""Parties: people with their descriptions, reasons, secrets and ties."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random

from generator.people.character import Character, Gear, Stats, Tie
from generator.people.profile import Profile, Wishes, people_table, roll_profile
from generator.rolling.phrases import Roller
from generator.rolling.streams import Streams
from generator.rolling.tables import Row, Table

# Spares are told apart from this many spares before them.
_SPARES_APART = 8

Outfitter = Callable[[Profile, Wishes, Random], tuple[Stats, list[Gear]]]


@dataclass(frozen=True)
class Motives:
    """The tables that tie characters to a night: a plot's own, or those for any night."""

    reasons: Table
    entrances: Table
    secrets: Table

    @classmethod
    def for_any_night(cls) -> "Motives":
        return cls(people_table("reason"), people_table("entrance"), people_table("secret"))


@dataclass(frozen=True)
class Member:
    character: Character
    profile: Profile
    secret: Row


def roll_profiles(streams: Streams, wishes: Wishes, count: int, party_size: int, spares: int) -> list[list[Profile]]:
    """The parties, and last the spares."""
    sizes = [min(party_size, count - start) for start in range(0, count, party_size)]
    groups: list[list[Profile]] = []
    taken: set[str] = set()
    for size in [*sizes, spares]:
        # Spares are told apart from the party that they will join, if there is only one.
        joining = groups[0] if len(groups) == len(sizes) == 1 else []
        group: list[Profile] = []
        for _ in range(size):
            roller = Roller(streams.of(f"character:{len(taken) + 1}"))
            group.append(roll_profile(roller, wishes, [*joining, *group[-_SPARES_APART:]], taken))
            taken.add(group[-1].person.name)
        groups.append(group)
    return groups


def flesh_out(
    groups: Sequence[Sequence[Profile]],
    roller: Roller,
    streams: Streams,
    wishes: Wishes,
    outfit: Outfitter,
    motives: Motives,
) -> list[Member]:
    """Characters from the groups of `roll_profiles`."""
    members: list[Member] = []
    roller = roller.knowing({"year": str(wishes.year)})
    for party, group in enumerate(groups, 1):
        spare = party == len(groups)
        if 1 < party < len(groups):
            roller.drawn.clear()
        start = len(members)
        for profile in group:
            own = roller.on(streams.of(f"life:{len(members) + 1}")).knowing(profile.facts("pc"))
            members.append(_member(profile, own, outfit(profile, wishes, own.rng), motives, party, spare))
        if not spare:
            _tie_together(members[start:], roller.on(streams.of(f"ties:{party}")))
    return members


def _member(
    profile: Profile, roller: Roller, outfit: tuple[Stats, list[Gear]], motives: Motives, party: int, spare: bool
) -> Member:
    def sentence(table: Table) -> str:
        return roller.say(roller.draw(table).text)

    stats, gear = outfit
    secret = roller.draw(motives.secrets)
    character = Character(
        name=profile.person.name,
        spare=spare,
        party=0 if spare else party,
        age=profile.person.age,
        sex=profile.person.sex,
        background=profile.background,
        persona=profile.persona,
        appearance=profile.appearance,
        description=" ".join(sentence(people_table(name)) for name in ("build", "dress", "mark", "manner")),
        stats=stats,
        gear=[*gear, Gear(name=sentence(people_table("keepsake")))],
        reason=sentence(motives.entrances if spare else motives.reasons),
        secret=roller.say(secret.text),
        payoff=roller.say(secret.fields["payoff"]),
    )
    return Member(character, profile, secret)


def _tie_together(party: Sequence[Member], roller: Roller) -> None:
    """One row gives both sides of a tie, so the two sheets cannot disagree."""
    for pair in combinations(party, 2):
        one, other = roller.rng.sample(pair, 2)
        both = roller.knowing(one.profile.facts("pc") | other.profile.facts("other"))
        row = both.draw(people_table("tie"))
        one.character.ties.append(Tie(name=other.character.name, text=both.say(row.text)))
        other.character.ties.append(Tie(name=one.character.name, text=both.say(row.fields["back"])))
