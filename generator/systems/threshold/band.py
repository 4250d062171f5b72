"""A `threshold` party through a night."""

from random import Random
from typing import cast

from generator.rolling.library import remembered
from generator.rolling.odds import mean
from generator.systems.band import Band, Ground, Groups, Skill, twin
from generator.systems.base import Creature, Supply
from generator.systems.threshold import care, combat, weapons
from generator.systems.threshold.fighter import Arm, Foe, Survivor
from generator.systems.threshold.rules import Weapon, kit, rules
from generator.systems.threshold.stats import CreatureStats, SlottedGear
from generator.systems.turns import Outcome, Until


@remembered
def _weapon_called(name: str) -> Weapon | None:
    return SlottedGear(name=name).weapon


def _can_use(one: Survivor, arm: Arm) -> bool:
    return bool(not arm.weapon.ammo or arm.loaded or one.spare[arm.weapon.ammo])


class ThresholdBand(Band[Survivor]):
    def copy_of(self, one: Survivor) -> Survivor:
        arms = [twin(arm) for arm in one.arms]
        return twin(one, arms=arms, in_hand=arms[0], spare=one.spare.copy(), conditions=set())

    def health_of(self, one: Survivor) -> float:
        return one.hp / one.most_hp

    @property
    def rounds(self) -> int:
        ammunition = kit().ammunition
        return sum(
            sum(arm.loaded for arm in one.arms if arm.weapon.ammo)
            + sum(count for name, count in one.spare.items() if name in ammunition)
            for one in self.members
        )

    def rounds_to_kill(self, creature: Creature) -> float:
        stats = cast(CreatureStats, creature.stats)
        hits = [
            combat.usual_harm(arm.weapon, one.skills[arm.weapon.skill], False, stats.thresholds, 0)
            for one in self.members
            for arm in one.arms
            if arm.weapon.ammo
        ]
        return max(1, stats.hp / max([0.5, *hits]))

    def fight(self, groups: Groups, ground: Ground, rng: Random, until: Until) -> Outcome:
        foes = [Foe.of(cast(CreatureStats, kind.stats), ground.squares) for kind, count in groups for _ in range(count)]
        return combat.fight(self.members, foes, rng, until=until)

    def passes(self, one: Survivor, skill: Skill, rng: Random) -> bool:
        return one.passes(one.skills[skill], rules().dcs["standard"], rng)

    def suffer(self, one: Survivor, damage: int, rng: Random) -> None:
        one.damage = min(one.most_hp, one.damage + weapons.harm(damage, one.thresholds))

    def patch_up(self, rng: Random) -> None:
        """Herbs are shared, the worst hurt first, and never where part of one would be wasted. Guns are reloaded."""
        if not self.standing:
            return
        for patient in sorted(self.members, key=lambda one: one.hp):
            if "poisoned" in patient.conditions and self._hand_over("blue herb", patient):
                care.use_herb(patient, patient, "blue herb")
            if patient.hp * 2 <= patient.most_hp and self._hand_over("green herb", patient):
                care.use_herb(patient, patient, "green herb", with_red=self._hand_over("red herb", patient))
        for one in self.standing:
            for arm in one.arms:
                if arm.weapon.ammo:
                    combat.reload(one, arm)
            one.in_hand = max(
                (arm for arm in one.arms if _can_use(one, arm) and not arm.weapon.thrown),
                key=lambda arm: mean(arm.weapon.damage),
            )

    def _hand_over(self, herb: str, patient: Survivor) -> bool:
        owner = next((one for one in self.members if one.spare[herb] > 0), None)
        if owner:
            owner.spare[herb] -= 1
            patient.spare[herb] += 1
        return bool(owner)

    def take(self, supply: Supply) -> None:
        if supply.name in kit().herbs:
            min(self.standing, key=lambda one: one.spare[supply.name]).spare[supply.name] += 1
        elif supply.kind == "ammunition":
            for one in [one for one in self.standing if any(arm.weapon.ammo == supply.name for arm in one.arms)][:1]:
                one.spare[supply.name] += supply.count
        elif supply.kind == "armour" and (armour := rules().armour.get(supply.name)):
            wearer = min(self.standing, key=lambda one: one.thresholds)
            if armour.thresholds > wearer.thresholds:
                wearer.thresholds, wearer.dodge_bonus = armour.thresholds, wearer.skills["dodge"] + armour.dodge
        elif supply.kind == "weapon" and (weapon := _weapon_called(supply.name)):
            taker = max(self.standing, key=lambda one: (-len(one.arms), one.skills[weapon.skill]))
            taker.arms.insert(0, Arm(supply.name, weapon, weapon.magazine))
