"""`rift`, as the rest of the program sees it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import cast

from generator.people.character import Character, Gear, Stats
from generator.people.party import Seat
from generator.people.profile import Wishes
from generator.systems.base import HIT_POINTS, Creature, Growth, System
from generator.systems.printed import Glance, Rule, StatBlock
from generator.systems.rift import builder, pages
from generator.systems.rift.band import RiftBand
from generator.systems.rift.fighter import Fighter
from generator.systems.rift.grids import grids
from generator.systems.rift.rules import rules, words
from generator.systems.rift.stats import CreatureStats, SurvivorStats, WeighedGear
from generator.systems.wording import Rows


class RiftSystem(System):
    name = "rift"
    words = words
    character_stats = SurvivorStats
    creature_stats = CreatureStats
    gear = WeighedGear

    def casting(self, sizes: Sequence[int], wishes: Wishes, rng: Random) -> Sequence[Sequence[str | None]]:
        return super().casting(sizes, wishes, rng) if wishes.background else builder.deal_classes(sizes, rng)

    def objections(self, party: Sequence[Character]) -> list[str]:
        limits = builder.class_limits(len(party))
        over = Counter(cast(SurvivorStats, character.stats).vocation for character in party) - limits
        return [words.phrase("over_limit", who=name, limit=limits[name]) for name in over]

    @property
    def typed_numbers(self) -> Mapping[str, tuple[str, str]]:
        return HIT_POINTS | {name: ("modifiers", name) for name in rules().skills}

    def outfit(self, seat: Seat, rng: Random) -> tuple[Stats, list[Gear]]:
        return builder.build(seat, rng)

    def advance(self, character: Character, games: int, save_up: bool, rng: Random) -> Growth:
        if character.spare:
            return Growth(character.stats, character.gear, "")
        stats = builder.replaced(cast(SurvivorStats, character.stats), games)
        news = words.phrase("replaces", name=character.name, less=stats.replacement)
        return Growth(stats, [], news, background=stats.vocation)

    def sheet(self, character: Character | None) -> pages.Sheet:
        return pages.sheet(character, cast(SurvivorStats, character.stats)) if character else pages.blank_sheet()

    def glance(self, character: Character) -> Glance:
        return pages.glance(character, cast(SurvivorStats, character.stats))

    def numbers_of(self, creature: Creature) -> StatBlock:
        return pages.stat_block(cast(CreatureStats, creature.stats))

    def dread(self, creature: Creature, dark: bool, cramped: bool) -> list[Rule]:
        return pages.scare_rolls(dark, cramped)

    def item_numbers(self, name: str, kind: str) -> str:
        return pages.item_numbers(name, kind)

    def band(self, party: Sequence[Character]) -> RiftBand:
        return RiftBand([Fighter.survivor(character) for character in party])

    def grids(self) -> Mapping[str, Rows]:
        return grids()


SYSTEM = RiftSystem()
