"""`threshold`, as the rest of the program sees it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import cast

from generator.people.character import Character, Gear, Stats
from generator.people.party import Seat
from generator.systems.base import HIT_POINTS, Creature, Growth, Supply, System
from generator.systems.printed import Glance, Rule, StatBlock
from generator.systems.threshold import builder, pages
from generator.systems.threshold.band import ThresholdBand
from generator.systems.threshold.fighter import Survivor
from generator.systems.threshold.grids import grids
from generator.systems.threshold.rules import kit, rules, words
from generator.systems.threshold.stats import CreatureStats, SlottedGear, SurvivorStats
from generator.systems.wording import Rows


class ThresholdSystem(System):
    name = "threshold"
    words = words
    character_stats = SurvivorStats
    creature_stats = CreatureStats
    gear = SlottedGear

    def keepsake(self, name: str) -> Gear:
        return SlottedGear(name=name, slots=0)

    @property
    def typed_numbers(self) -> Mapping[str, tuple[str, str]]:
        return HIT_POINTS | {name.lower(): ("skills", name) for name in rules().skill_names}

    @property
    def typed_words(self) -> Mapping[str, tuple[str, str]]:
        return {name: ("armour", name) for name in rules().armour}

    def outfit(self, seat: Seat, rng: Random) -> tuple[Stats, list[Gear]]:
        return builder.build(seat, rng)

    def advance(self, character: Character, games: int, save_up: bool, rng: Random) -> Growth:
        return builder.develop(character, cast(SurvivorStats, character.stats), games, rng)

    def sheet(self, character: Character | None) -> pages.Sheet:
        return pages.sheet(character, cast(SurvivorStats, character.stats)) if character else pages.blank_sheet()

    def glance(self, character: Character) -> Glance:
        return pages.glance(character, cast(SurvivorStats, character.stats))

    def numbers_of(self, creature: Creature) -> StatBlock:
        return pages.stat_block(cast(CreatureStats, creature.stats))

    def item_numbers(self, name: str, kind: str) -> str:
        return pages.item_numbers(name)

    def card_rules(self, supply: Supply) -> list[Rule]:
        general = super().card_rules(supply)
        weapon = kit().weapons.get(supply.name) if supply.kind == "weapon" else None
        return [*pages.weapon_card(weapon), *general * (weapon.damage != "0")] if weapon else general

    def band(self, party: Sequence[Character]) -> ThresholdBand:
        return ThresholdBand([Survivor.of(character) for character in party])

    def grids(self) -> Mapping[str, Rows]:
        return grids()


SYSTEM = ThresholdSystem()
