"""`osr`, as the rest of the program sees it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import cast

from generator.people.character import Character, Gear, Stats
from generator.people.party import Seat
from generator.systems.base import HIT_POINTS, Creature, Growth, System
from generator.systems.osr import builder, pages
from generator.systems.osr.band import OsrBand
from generator.systems.osr.fighter import Fighter
from generator.systems.osr.grids import grids
from generator.systems.osr.rules import rules, words
from generator.systems.osr.stats import MonsterStats, SurvivorStats
from generator.systems.printed import Glance, Rule, StatBlock
from generator.systems.wording import Rows


class OsrSystem(System):
    name = "osr"
    words = words
    character_stats = SurvivorStats
    creature_stats = MonsterStats
    options = frozenset({"hd", "compact"})

    @property
    def typed_numbers(self) -> Mapping[str, tuple[str, str]]:
        hit_dice = dict.fromkeys(("hd", "hit dice", "level"), ("hd", ""))
        attributes = {
            name.lower(): ("attributes", key) for key, full in rules().attributes.items() for name in (key, full)
        }
        return hit_dice | HIT_POINTS | attributes | {name.lower(): ("skills", name) for name in rules().skills}

    def outfit(self, seat: Seat, rng: Random) -> tuple[Stats, list[Gear]]:
        return builder.build(seat, rng)

    def advance(self, character: Character, games: int, save_up: bool, rng: Random) -> Growth:
        before = cast(SurvivorStats, character.stats)
        after = builder.sequel(before, games, rng)
        return Growth(after, character.gear, pages.news(before, after))

    def sheet(self, character: Character | None) -> pages.Sheet:
        return pages.sheet(character, cast(SurvivorStats, character.stats)) if character else pages.blank_sheet()

    def glance(self, character: Character) -> Glance:
        return pages.glance(cast(SurvivorStats, character.stats))

    def numbers_of(self, creature: Creature) -> StatBlock:
        return pages.stat_block(cast(MonsterStats, creature.stats))

    def dread(self, creature: Creature, dark: bool, cramped: bool) -> list[Rule]:
        return pages.dread(cast(MonsterStats, creature.stats))

    def item_numbers(self, name: str, kind: str) -> str:
        return pages.item_numbers(name) if kind == "weapon" else ""

    def band(self, party: Sequence[Character]) -> OsrBand:
        return OsrBand([Fighter.survivor(character) for character in party])

    def grids(self) -> Mapping[str, Rows]:
        return grids()


SYSTEM = OsrSystem()
