"""Someone in a fight: their sums, and what has happened to them."""

from dataclasses import dataclass, field
from random import Random

from generator.people.character import Character, Gear
from generator.rolling import dice
from generator.systems.chance import checks
from generator.systems.chance.rules import Ability, Weapon, rules
from generator.systems.chance.stats import CreatureStats, SurvivorStats, talent_parts


@dataclass
class Arm:
    """A weapon in someone's hands."""

    name: str
    weapon: Weapon
    rounds: int = 0


def arm_from(gear: Gear) -> Arm | None:
    weapon = rules().weapons.get(gear.name.strip().casefold())
    if gear.damage:
        weapon = (weapon or Weapon(rating=gear.damage)).model_copy(update={"rating": gear.damage})
    return Arm(gear.name, weapon, weapon.ammo if gear.rounds is None else gear.rounds) if weapon else None


@dataclass(eq=False)
class Fighter:
    chance: int
    talents: frozenset[str]
    arms: list[Arm]
    ability: Ability = field(default_factory=Ability)
    armour: int = 0
    creature: CreatureStats | None = None
    cover: int = 0
    exposed: bool = False
    """Its weakness has been used on it."""
    share: int | None = None
    """The part of its Chance that a split action has."""

    damage: int = 0
    disease: int | None = None
    """If infected, how much of the damage the disease has done."""
    minutes_out: int = 0
    turns_stunned: int = 0
    was_stunned: bool = False
    treatable: bool = False
    rerolls_used: int = 0
    held_by: "Fighter | None" = None
    floored_by: "Fighter | None" = None
    bitten_by: set["Fighter"] = field(default_factory=set)

    @classmethod
    def survivor(cls, character: Character) -> "Fighter":
        stats = character.stats
        assert isinstance(stats, SurvivorStats)
        arms = [arm for gear in [*character.gear, Gear(name=rules().unarmed)] if (arm := arm_from(gear))]
        armour = max((rules().armour.get(gear.name.strip().casefold(), 0) for gear in character.gear), default=0)
        talents = frozenset((kind or name).casefold() for name, kind in map(talent_parts, stats.talents))
        return cls(stats.chance, talents, arms, rules().abilities[stats.ability], armour)

    @classmethod
    def of_creature(cls, stats: CreatureStats) -> "Fighter":
        arms = [Arm("", Weapon(rating=stats.rating))]
        return cls(stats.chance, frozenset(stats.talents), arms, armour=stats.armour, creature=stats)

    @property
    def dead(self) -> bool:
        return self.damage >= checks.dead_at(self.chance)

    @property
    def standing(self) -> bool:
        return not (self.dead or self.minutes_out or self.turns_stunned)

    @property
    def fighting(self) -> bool:
        return not self.dead if self.creature else self.standing

    @property
    def defence(self) -> int:
        own = self.chance + self.armour + self.ability.defence
        return (own // 2 if self.exposed else own) + min(self.cover, rules().numbers.most_cover)

    def number(self, talent: str = "") -> int:
        return (self.share or self.chance) + (rules().numbers.talent_bonus if talent in self.talents else 0)

    def to_hit(self, weapon: Weapon, thrown: bool = False) -> int:
        return self.number(weapon.talent) + (self.ability.ranged_hit if thrown or weapon.shoots else 0)

    def damage_dice(self, weapon: Weapon, thrown: bool = False) -> dice.Dice:
        bonus = 0 if thrown or weapon.shoots else self.ability.melee_damage
        return dice.plus(dice.parse(weapon.rating), self.chance + bonus)

    def test(self, number: int, rng: Random) -> int | None:
        """The margin, or None. Luck is spent on the first failure of the day."""
        margin = checks.roll_test(number, rng)
        if margin is None and self.rerolls_used < self.ability.rerolls:
            self.rerolls_used += 1
            return checks.roll_test(number, rng)
        return margin

    def hurt(self, amount: int, rng: Random) -> None:
        if amount <= 0:
            return
        self.damage += amount
        self.treatable = True
        over = self.damage - checks.out_at(self.chance) + 1
        if over > 0 and not self.creature:
            self.minutes_out = over
        elif over > 0 and not self.was_stunned:
            self.was_stunned = True
            self.turns_stunned = dice.roll(rules().numbers.stunned_turns, rng)
