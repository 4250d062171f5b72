"""Someone in a fight: their sums, and what has happened to them."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import cast

from generator.errors import name_meant
from generator.people.character import Character, Gear
from generator.rolling import dice
from generator.systems.osr import checks
from generator.systems.osr.rules import Weapon, kit, rules
from generator.systems.osr.stats import MonsterStats, SurvivorStats


@dataclass
class Arm:
    name: str
    weapon: Weapon
    to_hit: int
    damage: str
    uses: int = 0

    @property
    def usable(self) -> bool:
        return bool(self.uses or not self.weapon.uses)


def weapon_of(gear: Gear) -> Weapon | None:
    weapon = kit().weapons.get(name_meant(gear.name, kit().weapons) or "")
    if not gear.damage:
        return weapon
    own = Weapon(kind="bullet", range=50, uses=gear.rounds) if gear.rounds else Weapon()
    return (weapon or own).model_copy(update={"damage": gear.damage})


def arm_for(gear: Gear, weapon: Weapon, stats: SurvivorStats) -> Arm:
    bonus = stats.modifier("dex" if weapon.range else "str")
    damage = dice.plus(dice.parse(weapon.damage), 0 if weapon.range or weapon.effect else bonus)
    return Arm(
        gear.name, weapon, stats.to_hit + bonus, str(damage), weapon.uses if gear.rounds is None else gear.rounds
    )


@dataclass(eq=False)
class Fighter:
    most_hp: int
    ac: int
    save: int
    arms: list[Arm]
    attacks: int = 1
    stats: SurvivorStats | None = None
    monster: MonsterStats | None = None

    damage: int = 0
    stable: bool = False
    rests: int = 0
    failures: Counter["Fighter"] = field(default_factory=Counter)
    """Of each who has tried to treat this wound."""
    bound: bool = False
    idle: int = 0
    """Rounds in which they cannot act."""
    penalties: dict[str, tuple[int, int]] = field(default_factory=dict)
    """By cause: the modifier, and the rounds that are left."""
    madness: list[tuple[str, bool]] = field(default_factory=list)
    """Each with whether it outlasts the adventure."""
    held_by: "Fighter | None" = None
    exposed: bool = False
    infected: bool = False
    fled: bool = False
    returns_in: int | None = None
    """Rounds until it gets up. 0 once it has."""

    @classmethod
    def survivor(cls, character: Character) -> "Fighter":
        stats = cast(SurvivorStats, character.stats)
        gear = [*character.gear, Gear(name=kit().unarmed, damage=stats.step("unarmed combat"))]
        arms = [arm_for(item, weapon, stats) for item in gear if (weapon := weapon_of(item))]
        return cls(stats.hp, stats.ac, stats.save, arms, 1 + bool(stats.abilities.get("extra attack")), stats)

    @classmethod
    def of_monster(cls, stats: MonsterStats) -> "Fighter":
        arm = Arm(stats.weapon, Weapon(damage=stats.damage), stats.to_hit, stats.damage)
        return cls(stats.hp, stats.ac, checks.save_number(stats.hd), [arm], stats.attacks, monster=stats)

    @property
    def hp(self) -> int:
        return self.most_hp - self.damage

    @property
    def dead(self) -> bool:
        return self.hp <= 0 and not self.returns_in if self.monster else self.hp <= rules().numbers.dead_at

    @property
    def fighting(self) -> bool:
        return not (self.dead or self.fled) if self.monster else self.hp > 0

    @property
    def penalty(self) -> int:
        return sum(modifier for modifier, _ in self.penalties.values())

    @property
    def touch_ac(self) -> int:
        """A monster's has no Dexterity to add."""
        return rules().numbers.base_ac + (self.stats.modifier("dex") if self.stats else 0)

    @property
    def backstab(self) -> tuple[int, int]:
        """The bonus to hit, and what damage is multiplied by."""
        numbers = rules().numbers
        step = self.stats.step("back-stab") if self.stats else None
        skilled = step or (self.monster and self.monster.backstabs)
        return numbers.backstab_skilled_hit if skilled else numbers.backstab_hit, int(step or numbers.backstab_times)

    def surprised_on(self, usual: int) -> int:
        """The highest d6 that surprises them."""
        return max(min(1, usual), usual - bool(self.stats and self.stats.abilities.get("alertness")))

    def save_margin(self, rng: Random, harder: int = 0) -> int:
        """Below 0 is a failure."""
        return rng.randint(1, 20) - self.save - harder

    def hurt(self, amount: int) -> None:
        if amount > 0:
            self.damage += amount
            self.stable, self.bound = self.hp == 0, False
            self.failures.clear()

    def heal(self, amount: int) -> None:
        self.damage = max(0, self.damage - amount)
