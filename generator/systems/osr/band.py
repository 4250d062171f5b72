"""An `osr` party through a night."""

from collections import Counter
from random import Random
from typing import cast

from generator.people.character import Gear
from generator.rolling.odds import mean
from generator.systems.band import Band, Ground, Groups, Skill, twin
from generator.systems.base import Creature, Supply
from generator.systems.osr import attacks, checks, combat, health
from generator.systems.osr.fighter import Arm, Fighter, arm_for, weapon_of
from generator.systems.osr.rules import rules
from generator.systems.osr.stats import MonsterStats, SurvivorStats
from generator.systems.turns import Outcome, Until

_RESTS_BELOW = 0.7


def _guns(one: Fighter) -> list[Arm]:
    return [arm for arm in one.arms if arm.weapon.uses and arm.weapon.range and not arm.weapon.effect]


def _stats(one: Fighter) -> SurvivorStats:
    return cast(SurvivorStats, one.stats)


class OsrBand(Band[Fighter]):
    def copy_of(self, one: Fighter) -> Fighter:
        return twin(one, arms=[twin(arm) for arm in one.arms], failures=Counter(), penalties={}, madness=[])

    def health_of(self, one: Fighter) -> float:
        return one.hp / one.most_hp

    def is_dead(self, one: Fighter) -> bool:
        return one.dead

    def is_infected(self, one: Fighter) -> bool:
        return one.infected

    @property
    def rounds(self) -> int:
        return sum(arm.uses for one in self.members for arm in _guns(one))

    def rounds_to_kill(self, creature: Creature) -> float:
        foe = Fighter.of_monster(cast(MonsterStats, creature.stats))
        hits = [mean(arm.damage) * attacks.share_taken(foe, arm.weapon) for one in self.members for arm in _guns(one)]
        return max(1, foe.hp / max([1, *hits]))

    def fight(self, groups: Groups, ground: Ground, rng: Random, until: Until) -> Outcome:
        foes = [Fighter.of_monster(cast(MonsterStats, kind.stats)) for kind, count in groups for _ in range(count)]
        return combat.fight(self.members, foes, rng, until)

    def passes(self, one: Fighter, skill: Skill, rng: Random) -> bool:
        return checks.passes(_stats(one).number("sneak") if skill == "stealth" else _stats(one).attributes["dex"], rng)

    def suffer(self, one: Fighter, damage: int, rng: Random) -> None:
        one.hurt(damage)
        combat.aftermath(self.members, rng)

    def patch_up(self, rng: Random) -> None:
        if healer := max(self.standing, key=lambda one: health.binding(_stats(one))[0], default=None):
            for patient in self.members:
                if patient.damage:
                    health.bind(healer, patient, rng, rules().numbers.first_aid_tin * self.has_kit)
            for patient, healed in self.use_remedies([one for one in self.members if one.hp >= 0], rng):
                patient.heal(healed)

    def would_rest(self) -> bool:
        return any(
            one.hp >= 0 and self.health_of(one) < _RESTS_BELOW and one.rests < rules().numbers.short_rests
            for one in self.members
        )

    def rest(self, rng: Random) -> None:
        for one in self.members:
            if one.damage:
                health.short_rest(one)

    def take(self, supply: Supply) -> None:
        self.has_kit |= supply.name == "first aid tin"
        self.remedies += (supply.heals,) if supply.heals else ()
        if supply.kind == "armour":
            min(self.standing, key=lambda one: one.ac).ac += rules().numbers.found_armour
        elif supply.kind == "weapon" and (weapon := weapon_of(gear := Gear(name=supply.name))):
            taker = min(self.standing, key=lambda one: max(mean(arm.damage) for arm in one.arms if arm.usable))
            taker.arms.append(arm_for(gear, weapon, _stats(taker)))
        elif supply.kind == "ammunition":
            for arm in [arm for one in self.standing for arm in one.arms if arm.name == supply.name][:1]:
                arm.uses += supply.count
