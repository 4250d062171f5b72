"""Someone in a fight: their sums, and what has happened to them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import cast

from generator.errors import name_meant
from generator.people.character import Character
from generator.rolling import dice
from generator.systems.threshold import weapons
from generator.systems.threshold.rules import Condition, Thresholds, Weapon, kit, rules
from generator.systems.threshold.stats import CreatureStats, SlottedGear, SurvivorStats

TEMPLATES = frozenset(("explosion", "spread", "piercing"))


@dataclass(eq=False)
class Arm:
    name: str
    weapon: Weapon
    loaded: int = 0
    fitted: Sequence[str] = ()
    jammed: bool = False
    worth: dict[tuple[bool, Thresholds, int], float] = field(default_factory=dict)
    """Harm for an action point, remembered for each kind of target: it is asked for at every action."""

    def __post_init__(self) -> None:
        self.depends_on_foes = not {"lethal", *TEMPLATES}.isdisjoint(self.weapon.tags)


@dataclass(eq=False, kw_only=True)
class Body:
    most_hp: int
    thresholds: Thresholds
    damage: int = 0
    conditions: set[Condition] = field(default_factory=set)
    burning_turns: int = 0

    @property
    def hp(self) -> int:
        return self.most_hp - self.damage

    @property
    def lowered(self) -> int:
        return rules().numbers.chemical_burn * ("chemical burn" in self.conditions)

    def suffer(self, condition: Condition) -> None:
        self.conditions.add(condition)
        if condition == "burning":
            self.burning_turns = rules().numbers.burning_turns

    def burn(self) -> int:
        """The start of a turn. Returns the damage that is due."""
        if not self.burning_turns:
            self.conditions.discard("burning")
            return 0
        self.burning_turns -= 1
        return rules().numbers.burning


@dataclass(eq=False, kw_only=True)
class Survivor(Body):
    skills: dict[str, int]
    dodge_bonus: int
    arms: list[Arm]
    in_hand: Arm
    spare: Counter[str]
    """Rounds of each kind, and herbs."""
    ap: int = 0
    bonus_ap: int = 0
    reactions: int = 0
    has_moved: bool = False
    held_by: "Foe | None" = None

    @classmethod
    def of(cls, character: Character) -> "Survivor":
        stats, gear = cast(SurvivorStats, character.stats), cast(list[SlottedGear], character.gear)
        arms, spare = [], Counter[str]()
        for item in [*gear, SlottedGear(name=kit().unarmed)]:
            if weapon := item.weapon:
                arms.append(
                    Arm(item.name, weapon, weapon.magazine if item.rounds is None else item.rounds, item.upgrades)
                )
            elif known := name_meant(item.name, [*kit().ammunition, *kit().herbs]):
                spare[known] += 1 if item.rounds is None else item.rounds
        return cls(
            most_hp=stats.hp,
            thresholds=stats.thresholds,
            skills=stats.skills,
            dodge_bonus=stats.skills["dodge"] + rules().armour[stats.armour].dodge,
            arms=arms,
            in_hand=arms[0],
            spare=spare,
        )

    @property
    def fighting(self) -> bool:
        return self.damage < self.most_hp

    @property
    def blade(self) -> Arm | None:
        """What they can parry with: the weapon in hand, or one that a free hand draws for nothing."""
        free = "two hands" not in self.in_hand.weapon.tags
        at_hand = [self.in_hand, *(arm for arm in self.arms if free and not arm.weapon.draw)]
        return next((arm for arm in at_hand if "melee" in arm.weapon.tags and arm.name != kit().unarmed), None)

    def passes(self, bonus: int, dc: int, rng: Random) -> bool:
        return dice.roll(rules().numbers.check, rng) + bonus >= dc


@dataclass(eq=False, kw_only=True)
class Foe(Body):
    stats: CreatureStats
    distance: int
    """Spaces from the party. 1 is adjacent."""
    reach: int
    """From how far it can attack in one turn."""
    exposed: bool = False
    """Its soft spot can be hit."""
    stunned: bool = False
    rises_in: int | None = None
    """Turns until it gets up. 0 once it has."""
    beside: list[Survivor] = field(default_factory=list)
    """Those who have fought it hand to hand."""
    stuck_with: list[tuple[Survivor, Arm]] = field(default_factory=list)

    @classmethod
    def of(cls, stats: CreatureStats, distance: int = 6) -> "Foe":
        lunge = weapons.spaces(rules().numbers.lunge_feet)
        reach = weapons.spaces(stats.movement) + max(attack.reach + lunge * attack.lunge for attack in stats.attacks)
        return cls(most_hp=stats.hp, thresholds=stats.thresholds, stats=stats, distance=distance, reach=reach)

    @property
    def fighting(self) -> bool:
        return self.damage < self.most_hp or bool(self.rises_in)

    @property
    def weakest_thresholds(self) -> Thresholds:
        return self.stats.soft_spot.thresholds if self.exposed and self.stats.soft_spot else self.thresholds
