"""A `rift` party through a night."""

from random import Random
from typing import cast

from generator.people.character import Gear
from generator.rolling.odds import mean
from generator.systems.band import Band, Ground, Groups, Skill, twin
from generator.systems.base import Creature, Supply
from generator.systems.rift import attacks, care, combat
from generator.systems.rift.fighter import Arm, Fighter, arm_from
from generator.systems.rift.rules import rules
from generator.systems.rift.sanity import Sanity
from generator.systems.rift.stats import CreatureStats
from generator.systems.turns import Outcome, Until


def _guns(one: Fighter) -> list[Arm]:
    return [arm for arm in one.arms if arm.weapon.loads and arm.weapon.kind == "bullet"]


class RiftBand(Band[Fighter]):
    def copy_of(self, one: Fighter) -> Fighter:
        return twin(one, arms=[twin(arm) for arm in one.arms], sanity=Sanity(), poison=[])

    def health_of(self, one: Fighter) -> float:
        return 1 - one.damage / one.most_hp

    def is_dead(self, one: Fighter) -> bool:
        return one.dead

    @property
    def rounds(self) -> int:
        return sum(arm.shots for one in self.members for arm in _guns(one))

    def rounds_to_kill(self, creature: Creature) -> float:
        foe = Fighter.of_creature(cast(CreatureStats, creature.stats))
        guns = [arm.weapon for one in self.members for arm in _guns(one)]
        return max(1, foe.most_hp / max([1, *(mean(gun.damage) * attacks.effect_on(foe, gun, True) for gun in guns)]))

    def fight(self, groups: Groups, ground: Ground, rng: Random, until: Until) -> Outcome:
        foes = [Fighter.of_creature(cast(CreatureStats, kind.stats)) for kind, count in groups for _ in range(count)]
        return combat.fight(self.members, foes, rng, ground.dark, ground.cramped, until)

    def passes(self, one: Fighter, skill: Skill, rng: Random) -> bool:
        return one.roll("stealth" if skill == "stealth" else "acrobatics", rng) >= rules().numbers.test

    def suffer(self, one: Fighter, damage: int, rng: Random) -> None:
        one.hurt(damage)

    def patch_up(self, rng: Random) -> None:
        """Whoever is best at it borrows the kit."""
        if healer := max(self.standing, key=lambda one: one.modifier("healing"), default=None):
            healer.has_kit = self.has_kit or any(one.has_kit for one in self.members)
            for patient in self.members:
                care.first_aid(healer, patient, rng)
            for patient, healed in self.use_remedies(self.members, rng):
                patient.damage = max(0, patient.damage - healed)

    def would_rest(self) -> bool:
        shaken = [one.sanity.state for one in self.members if one.sanity.failed]
        return len(shaken) * 2 >= len(self.members) or any(state != "afraid" for state in shaken)

    def rest(self, rng: Random) -> None:
        counsellor = max(self.standing, key=lambda one: one.modifier("psychiatry"))
        for patient in self.members:
            if patient.sanity.failed:
                care.psychiatry(counsellor, patient, self.members, rng)

    def take(self, supply: Supply) -> None:
        self.has_kit |= supply.name == rules().first_aid_kit
        self.remedies += (supply.heals,) if supply.heals else ()
        if supply.kind == "ammunition":
            for arm in [arm for one in self.standing for arm in one.arms if arm.name == supply.name][:1]:
                arm.shots += supply.count
        elif thing := rules().thing(supply.name):
            self.standing[0].has_light |= thing.lights
            if found := arm_from(Gear(name=supply.name)):
                taker = min(
                    self.standing, key=lambda one: max(mean(arm.weapon.damage) for arm in one.arms if arm.usable)
                )
                taker.arms.append(found)
