"""A `chance` party through a night."""

from random import Random
from typing import cast

from generator.people.character import Gear
from generator.rolling.odds import mean
from generator.systems.band import Band, Ground, Groups, Skill, twin
from generator.systems.base import Creature, Supply
from generator.systems.chance import checks, combat, health
from generator.systems.chance.fighter import Fighter, arm_from
from generator.systems.chance.rules import rules
from generator.systems.chance.stats import CreatureStats
from generator.systems.turns import Outcome, Until

_REST_MINUTES = 10


class ChanceBand(Band[Fighter]):
    def copy_of(self, one: Fighter) -> Fighter:
        return twin(one, arms=[twin(arm) for arm in one.arms], bitten_by=set())

    def health_of(self, one: Fighter) -> float:
        return 1 - one.damage / checks.out_at(one.chance)

    def is_dead(self, one: Fighter) -> bool:
        return one.dead

    def is_infected(self, one: Fighter) -> bool:
        return one.disease is not None

    @property
    def rounds(self) -> int:
        return sum(arm.rounds for one in self.members for arm in one.arms)

    def rounds_to_kill(self, creature: Creature) -> float:
        foe = Fighter.of_creature(cast(CreatureStats, creature.stats))
        hits = [mean(arm.weapon.rating) + one.chance for one in self.members for arm in one.arms if arm.weapon.ammo]
        return max(1, checks.dead_at(foe.chance) / max(1, max(hits, default=0) - foe.defence))

    def fight(self, groups: Groups, ground: Ground, rng: Random, until: Until) -> Outcome:
        foes = [Fighter.of_creature(cast(CreatureStats, kind.stats)) for kind, count in groups for _ in range(count)]
        return combat.fight(self.members, foes, rng, until=until)

    def passes(self, one: Fighter, skill: Skill, rng: Random) -> bool:
        return one.test(one.number(skill), rng) is not None

    def suffer(self, one: Fighter, damage: int, rng: Random) -> None:
        one.hurt(damage, rng)

    def patch_up(self, rng: Random) -> None:
        if healer := max(self.standing, key=lambda one: one.number("medic"), default=None):
            for patient in self.members:
                health.treat(healer, patient, rng, self.has_kit)
            for patient, healed in self.use_remedies(self.members, rng):
                health.heal(patient, healed)

    def would_rest(self) -> bool:
        return any(one.minutes_out for one in self.members)

    def rest(self, rng: Random) -> None:
        for one in self.members:
            health.pass_minutes(one, _REST_MINUTES)

    def take(self, supply: Supply) -> None:
        self.has_kit |= supply.name == rules().first_aid_kit
        self.remedies += (supply.heals,) if supply.heals else ()
        if supply.kind == "armour":
            wearer = min(self.standing, key=lambda one: one.defence)
            wearer.armour = max(wearer.armour, rules().armour.get(supply.name, 0))
        elif supply.kind == "weapon" and (found := arm_from(Gear(name=supply.name))):
            found.rounds = supply.count if found.weapon.ammo else 0
            max(self.standing, key=lambda one: (-len(one.arms), one.to_hit(found.weapon))).arms.append(found)
        elif supply.kind == "ammunition":
            for arm in [arm for one in self.standing for arm in one.arms if arm.name == supply.name][:1]:
                arm.rounds += supply.count
