"""Someone in a fight: their sums, and what has happened to them."""

from dataclasses import dataclass, field
from random import Random
from typing import cast

from generator.people.character import Character, Gear
from generator.systems.rift import load
from generator.systems.rift.rules import Encumbrance, Weapon, rules
from generator.systems.rift.sanity import Sanity
from generator.systems.rift.stats import CreatureStats, SurvivorStats, WeighedGear


@dataclass
class Arm:
    name: str
    weapon: Weapon
    shots: int = 0

    @property
    def usable(self) -> bool:
        """A TASER without darts still works by touch."""
        return bool(self.shots or not self.weapon.loads or self.weapon.held_on)

    @property
    def ranged(self) -> bool:
        return self.weapon.ranged and bool(self.shots or not self.weapon.loads)


def arm_from(gear: Gear) -> Arm | None:
    thing = rules().thing(gear.name)
    weapon = thing if isinstance(thing, Weapon) else None
    if gear.damage:
        own = Weapon(
            damage=gear.damage, weight="light", ranged=bool(gear.rounds), loads=[gear.rounds] if gear.rounds else []
        )
        weapon = weapon.model_copy(update={"damage": gear.damage}) if weapon else own
    if not weapon:
        return None
    each = sum(weapon.loads) if gear.rounds is None else gear.rounds
    return Arm(gear.name, weapon, each * (gear.count if isinstance(gear, WeighedGear) else 1))


@dataclass(eq=False)
class Fighter:
    most_hp: int
    modifiers: dict[str, int]
    arms: list[Arm]
    specials: dict[str, int] = field(default_factory=dict)
    can: list[str] = field(default_factory=list)
    burden: Encumbrance | None = None
    has_kit: bool = False
    has_light: bool = False
    creature: CreatureStats | None = None

    damage: int = 0
    sanity: Sanity = field(default_factory=Sanity)
    blinded: int = 0
    stunned: int = 0
    """Each in rounds left."""
    poison: list[str] = field(default_factory=list)
    """The dice for each round that is left."""
    held_by: "Fighter | None" = None
    attacked: bool = False
    treatable: bool = False

    @classmethod
    def survivor(cls, character: Character) -> "Fighter":
        stats, gear = cast(SurvivorStats, character.stats), cast(list[WeighedGear], character.gear)
        things = [rules().thing(item.name) for item in gear]
        return cls(
            stats.hp,
            stats.modifiers,
            [arm for item in [*gear, Gear(name=rules().unarmed)] if (arm := arm_from(item))],
            stats.specials,
            rules().classes[stats.vocation].can,
            load.encumbrance(gear, stats.load_limit),
            has_kit=any(thing is rules().items[rules().first_aid_kit] for thing in things),
            has_light=any(thing and thing.lights for thing in things),
        )

    @classmethod
    def of_creature(cls, stats: CreatureStats) -> "Fighter":
        modifiers = stats.model_dump(include={"attack", "dodge", "perception", "stealth"}) | {"strength": stats.attack}
        arm = Arm(stats.weapon, Weapon(damage=stats.damage, weight="negligible", ranged=stats.ranged))
        return cls(stats.hp, modifiers, [arm], creature=stats)

    @property
    def dead(self) -> bool:
        return self.damage >= self.most_hp

    @property
    def fighting(self) -> bool:
        return not (self.dead or self.sanity.broken)

    def modifier(self, skill: str) -> int:
        """With what they carry, their fear and their eyes counted."""
        total = self.modifiers.get(skill, 0) + (self.burden.modifiers.get(skill, 0) if self.burden else 0)
        total += rules().numbers.blinded if self.blinded and skill in ("attack", "dodge") else 0
        return total + (self.sanity.penalty if self.sanity.failed and skill != "psychiatry" else 0)

    def roll(self, skill: str, rng: Random) -> int:
        return rng.randint(1, 20) + self.modifier(skill)

    def hurt(self, amount: int) -> None:
        if amount > 0:
            self.damage += amount
            self.treatable = True
