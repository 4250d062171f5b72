"""`chance`, as the rest of the program sees it."""

from collections.abc import Sequence
from random import Random
from typing import cast

from generator.people.character import Character, Gear, Stats
from generator.people.profile import Profile, Wishes
from generator.rolling import dice, odds
from generator.rolling.phrases import Roller, capital
from generator.systems.base import Creature, Glance, Rule, StatBlock, Supply, System
from generator.systems.chance import builder, finds, pages
from generator.systems.chance.rules import rules
from generator.systems.chance.stats import CreatureStats, SurvivorStats, talent_parts


class ChanceSystem(System):
    name = "chance"
    character_stats = SurvivorStats
    creature_stats = CreatureStats

    def skill_names(self) -> dict[str, str]:
        return {talent: capital(talent) for talent in rules().talents}

    def skills_of(self, character: Character) -> dict[str, str]:
        talents = cast(SurvivorStats, character.stats).talents
        return {talent_parts(talent)[0]: pages.talent_name(talent) for talent in talents}

    def outfit(self, profile: Profile, wishes: Wishes, rng: Random) -> tuple[Stats, list[Gear]]:
        return builder.build(profile, wishes, rng)

    def sheet(self, character: Character) -> pages.Sheet:
        return pages.sheet(character, cast(SurvivorStats, character.stats))

    def glance(self, character: Character) -> Glance:
        return pages.glance(character, cast(SurvivorStats, character.stats))

    def stat_block(self, creature: Creature) -> StatBlock:
        return pages.stat_block(cast(CreatureStats, creature.stats))

    def boss_stats(self, creature: Creature) -> Stats:
        stats = cast(CreatureStats, creature.stats)
        best = max(odds.ways(dice.parse(stats.chance_roll or str(stats.chance))))
        return stats.model_copy(update={"chance": best, "chance_roll": None})

    def loot(self, roller: Roller) -> Supply:
        return finds.found_equipment(roller)

    def supplies(self, roller: Roller, party: Sequence[Character]) -> list[Supply]:
        return finds.night_supplies(roller, party)

    def reference(self) -> list[Rule]:
        return pages.gm_reference()

    def distance(self, *squares: int) -> str:
        return " × ".join(f"{length * rules().numbers.metres_per_square:g}" for length in squares) + " m"


SYSTEM = ChanceSystem()
