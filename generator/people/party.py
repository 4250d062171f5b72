"""Parties: people with their descriptions, reasons, secrets and ties."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from random import Random
from typing import Protocol

from generator.errors import UserError
from generator.people.character import Character, Gear, Stats, Tie
from generator.people.profile import Profile, Wishes, people_table, roll_profile
from generator.rolling.phrases import Roller
from generator.rolling.streams import Streams
from generator.rolling.tables import Row, Table
from generator.rolling.veto import NO_VETO, Veto

# Spares are told apart from this many spares before them.
_SPARES_APART = 8


@dataclass(frozen=True)
class Seat:
    """A place at the table, as a system needs to know it."""

    profile: Profile
    wishes: Wishes
    beside: Sequence[Character] = ()
    """Those of the party who are already made."""
    spare: bool = False


class Outfitter(Protocol):
    """What making people needs of a rule system."""

    def keepsake(self, name: str) -> Gear: ...

    def life_table(self, name: str) -> Table: ...

    def casting(self, sizes: Sequence[int], wishes: Wishes, rng: Random) -> Sequence[Sequence[str | None]]: ...

    def outfit(self, seat: Seat, rng: Random) -> tuple[Stats, list[Gear]]: ...


@dataclass(frozen=True)
class Motives:
    """The tables that tie characters to a night: a plot's own, or those for any night."""

    reasons: Table
    entrances: Table
    secrets: Table

    @classmethod
    def for_any_night(cls, system: Outfitter) -> "Motives":
        return cls(*map(system.life_table, ("reason", "entrance", "secret")))


@dataclass(frozen=True)
class Member:
    character: Character
    profile: Profile
    secret: Row


def roll_profiles(
    streams: Streams, wishes: Wishes, system: Outfitter, count: int, party_size: int, spares: int, veto: Veto = NO_VETO
) -> list[list[Profile]]:
    """The parties, and last the spares."""
    if len(wishes.names) > count + spares:
        raise UserError(
            f"There are {len(wishes.names)} names for {count + spares} characters. Ask for more characters."
        )
    sizes = [min(party_size, count - start) for start in range(0, count, party_size)]
    groups: list[list[Profile]] = []
    taken: set[str] = set()
    names, numbers = iter(wishes.names), iter(range(1, count + spares + 1))
    for backgrounds in system.casting([*sizes, spares], wishes, streams.of("casting")):
        # Spares are told apart from the party that they will join, if there is only one.
        joining = groups[0] if len(groups) == len(sizes) == 1 else []
        group: list[Profile] = []
        for background in backgrounds:
            roller, own = (
                Roller(streams.of(f"character:{next(numbers)}"), veto=veto),
                replace(wishes, background=background),
            )
            beside = [*joining, *group[-_SPARES_APART:]]
            group.append(roll_profile(roller, own, beside, taken, system.life_table("background"), next(names, "")))
            taken.add(group[-1].person.name)
        groups.append(group)
    return groups


def flesh_out(
    groups: Sequence[Sequence[Profile]],
    roller: Roller,
    streams: Streams,
    wishes: Wishes,
    system: Outfitter,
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
            beside = [
                member.character for member in members[max(0 if spare else start, len(members) - _SPARES_APART) :]
            ]
            members.append(new_member(Seat(profile, wishes, beside, spare), own, system, motives, party))
        own = roller.on(streams.of(f"ties:{party}"))
        for pair in combinations([] if spare else members[start:], 2):
            tie([(member.character, member.profile) for member in pair], own)
    return members


def new_member(seat: Seat, roller: Roller, system: Outfitter, motives: Motives, party: int = 0) -> Member:
    def sentence(table: Table) -> str:
        return roller.say(roller.draw(table).text)

    profile, spare = seat.profile, seat.spare
    stats, gear = system.outfit(seat, roller.rng)
    secret, looks = roller.draw(motives.secrets), map(people_table, ("build", "dress", "mark", "manner"))
    character = Character(
        name=profile.person.name,
        spare=spare,
        party=0 if spare else party,
        age=profile.person.age,
        sex=profile.person.sex,
        background=profile.background,
        persona=profile.persona,
        appearance=profile.appearance,
        # A GM's own persona or feature has no sentence, unless she has written one.
        description=" ".join(sentence(table) for table in looks if any(row.fits(roller.facts) for row in table.rows)),
        stats=stats,
        gear=[*gear, system.keepsake(_keepsake(system.life_table("keepsake"), roller))],
        reason=sentence(motives.entrances if spare else motives.reasons),
        secret=roller.say(secret.text),
        payoff=roller.say(secret.fields["payoff"]),
    )
    return Member(character, profile, secret)


def _keepsake(table: Table, roller: Roller) -> str:
    """For a background of the GM's own, that of any other."""
    if not any(row.fits(roller.facts) for row in table.rows):
        return roller.say(roller.roll(table.rows).text)
    return roller.say(roller.draw(table).text)


def as_brought(rolled: Character, own: Character, party: Sequence[Character]) -> Character:
    """A player's own character, with the reason and secret that were rolled for their place, and any ties they lack."""
    mutual = {other.name for other in party if any(tie.name == own.name for tie in other.ties)}
    kept = {tie.name: tie for tie in own.ties if tie.name in mutual}
    ties = [kept.get(tie.name, tie) for tie in rolled.ties]
    tonight = {key: getattr(rolled, key) for key in ("party", "reason", "secret", "payoff")}
    return own.model_copy(update=tonight | {"ties": ties, "news": "", "replaces": ""})


def tie(pair: Sequence[tuple[Character, Profile]], roller: Roller) -> None:
    """One row gives both sides of a tie, so the two sheets cannot disagree."""
    (one, first), (other, second) = roller.rng.sample(pair, 2)
    both = roller.knowing(first.facts("pc") | second.facts("other"))
    row = both.draw(people_table("tie"))
    one.ties.append(Tie(name=other.name, text=both.say(row.text)))
    other.ties.append(Tie(name=one.name, text=both.say(row.fields.get("back", row.text))))
