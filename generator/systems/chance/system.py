"""`chance`, as the rest of the program sees it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import cast

from generator.people.character import Character, Gear, Stats
from generator.people.party import Seat
from generator.rolling import dice, odds
from generator.rolling.phrases import Roller
from generator.systems.base import Creature, Growth, Supply, System
from generator.systems.chance import builder, development, finds, pages
from generator.systems.chance.band import ChanceBand
from generator.systems.chance.fighter import Fighter
from generator.systems.chance.grids import grids
from generator.systems.chance.rules import rules, words
from generator.systems.chance.stats import CreatureStats, SurvivorStats, talent_name, talent_parts
from generator.systems.printed import Glance, StatBlock
from generator.systems.wording import Rows


class ChanceSystem(System):
    name = "chance"
    words = words
    character_stats = SurvivorStats
    creature_stats = CreatureStats
    options = frozenset({"default-scores", "save-up"})

    @property
    def typed_numbers(self) -> Mapping[str, tuple[str, str]]:
        return {"chance": ("chance", "")}

    @property
    def typed_words(self) -> Mapping[str, tuple[str, str]]:
        talents = {name: ("talents", name) for name in rules().talents}
        return talents | {name: ("ability", name) for name in rules().abilities}

    def outfit(self, seat: Seat, rng: Random) -> tuple[Stats, list[Gear]]:
        return builder.build(seat.profile, seat.wishes, rng)

    def advance(self, character: Character, games: int, save_up: bool, rng: Random) -> Growth:
        return development.develop(character, cast(SurvivorStats, character.stats), games, save_up, rng)

    def sheet(self, character: Character | None) -> pages.Sheet:
        return pages.sheet(character, cast(SurvivorStats, character.stats)) if character else pages.blank_sheet()

    def glance(self, character: Character) -> Glance:
        return pages.glance(character, cast(SurvivorStats, character.stats))

    def skills_of(self, character: Character) -> dict[str, str]:
        talents = cast(SurvivorStats, character.stats).talents
        return {talent_parts(talent)[0]: talent_name(talent) for talent in talents}

    def numbers_of(self, creature: Creature) -> StatBlock:
        return pages.stat_block(cast(CreatureStats, creature.stats))

    def boss_stats(self, creature: Creature) -> Stats:
        stats = cast(CreatureStats, creature.stats)
        best = max(odds.ways(dice.parse(stats.chance_roll or str(stats.chance))))
        return stats.model_copy(update={"chance": best, "chance_roll": None})

    def loot(self, roller: Roller) -> Supply:
        return finds.found_equipment(roller)

    def supplies(self, roller: Roller, party: Sequence[Character]) -> list[Supply]:
        return finds.night_supplies(roller, party)

    def band(self, party: Sequence[Character]) -> ChanceBand:
        return ChanceBand([Fighter.survivor(character) for character in party])

    def grids(self) -> Mapping[str, Rows]:
        return grids()


SYSTEM = ChanceSystem()
