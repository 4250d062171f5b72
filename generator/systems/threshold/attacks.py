"""A survivor's attack, which is only a damage roll, and a creature's, which the survivor rolls to avoid."""

from collections.abc import Sequence
from random import Random

from generator.rolling import dice
from generator.systems.threshold import weapons
from generator.systems.threshold.fighter import TEMPLATES, Arm, Foe, Survivor
from generator.systems.threshold.rules import Weapon, rules
from generator.systems.threshold.stats import Attack

SEVERE = 3
# With only distances to go on, a cone is taken to catch this many, and a line this many.
_IN_A_CONE, _IN_A_LINE = 3, 2


def caught(weapon: Weapon, target: Foe, foes: Sequence[Foe]) -> list[Foe]:
    """The target, and whoever else is under the weapon's template."""
    if TEMPLATES.isdisjoint(weapon.tags):
        return [target]
    numbers = rules().numbers
    others = [foe for foe in foes if foe is not target and foe.hp > 0]
    if "explosion" in weapon.tags:
        return [target, *(foe for foe in others if abs(foe.distance - target.distance) <= numbers.blast)]
    if "spread" in weapon.tags and target.distance <= numbers.cone:
        return [target, *(foe for foe in others if foe.distance <= numbers.cone)][:_IN_A_CONE]
    if "piercing" in weapon.tags:
        return [target, *(foe for foe in others if target.distance < foe.distance <= numbers.line)][:_IN_A_LINE]
    return [target]


def strike(
    survivor: Survivor, arm: Arm, targets: Sequence[Foe], rng: Random, bonus: int = 0, least: int = 0
) -> int | None:
    """One use of a weapon, with one roll for all its targets. Returns what its dice showed, if it could jam."""
    weapon, tags, rank = arm.weapon, arm.weapon.tags, survivor.skills[arm.weapon.skill]
    arm.loaded = max(0, arm.loaded - 1)
    if weapon.thrown:
        survivor.arms.remove(arm)
    if "stressed" in survivor.conditions and not survivor.passes(rank, rules().numbers.stressed_dc, rng):
        return None
    rolled = weapons.damage_dice(weapon, rank)
    total = rolled.roll(rng)
    for foe in targets:
        own = total + bonus + (rules().numbers.close_quarters if foe.distance == 1 and "close quarters" in tags else 0)
        harm = own if "lethal" in tags else weapons.harm(own, foe.weakest_thresholds, foe.lowered + weapon.penetration)
        if "burning" in tags:
            foe.suffer("burning")
        if "chemical burn" in tags:
            foe.suffer("chemical burn")
        foe.stunned |= "stun" in tags
        if "melee" in tags:
            foe.beside.append(survivor)
        hurt_foe(foe, harm if harm > least else least, rng)
    return total - dice.constant_in(rolled) if "auto" in tags else None


def auto_fire(survivor: Survivor, arm: Arm, target: Foe, rng: Random) -> None:
    numbers = rules().numbers
    for shot in range(min(numbers.auto_shots, arm.loaded)):
        if target.hp > 0 and not arm.jammed:
            arm.jammed = strike(survivor, arm, [target], rng, bonus=numbers.auto_penalty * shot) == 1


def hurt_foe(foe: Foe, harm: int, rng: Random) -> None:
    if foe.hp <= 0:
        return
    foe.damage += harm
    if foe.hp > 0:
        return
    if foe.stats.rises and foe.rises_in is None and harm < SEVERE and "burning" not in foe.conditions:
        foe.rises_in = dice.roll(rules().numbers.rises_after, rng)
        return
    for owner, arm in foe.stuck_with:
        owner.arms.append(arm)
    if foe.stats.bursts:
        for survivor in dict.fromkeys(foe.beside):
            suffer_attack(survivor, foe, foe.stats.bursts, rng)


def suffer_attack(survivor: Survivor, foe: Foe, attack: Attack, rng: Random) -> None:
    """They react if they have a point left, and give up something with Escape rather than go down."""
    foe.beside += [survivor] * (foe.distance == 1)
    if _avoids(survivor, foe, attack, rng):
        return
    harm = weapons.harm(dice.roll(attack.damage, rng), survivor.thresholds, survivor.lowered)
    if harm >= survivor.hp and foe.distance == 1 and foe.hp > 0 and _escapes(survivor, foe):
        return
    survivor.damage = min(survivor.most_hp, survivor.damage + harm)
    if harm >= SEVERE:
        survivor.suffer("stressed")
    if harm and attack.inflicts:
        survivor.suffer(attack.inflicts)
    if attack.grasps:
        survivor.held_by = survivor.held_by or foe


def _avoids(survivor: Survivor, foe: Foe, attack: Attack, rng: Random) -> bool:
    """A parry, if they have a blade and the odds are no worse, or else a dodge."""
    numbers = rules().numbers
    if survivor.ap < numbers.reaction_ap:
        return False
    blade = survivor.blade if foe.distance == 1 and foe.hp > 0 else None
    parries = blade and survivor.skills["melee combat"] >= survivor.dodge_bonus
    bonus = (
        survivor.skills["melee combat"] if parries else survivor.dodge_bonus
    ) + numbers.reaction_penalty * survivor.reactions
    survivor.ap -= numbers.reaction_ap
    survivor.reactions += 1
    if not survivor.passes(bonus, attack.dc, rng):
        return False
    if blade and (parries or "counter" in blade.weapon.tags):
        strike(survivor, blade, [foe], rng)
    return True


def _escapes(survivor: Survivor, foe: Foe) -> bool:
    arm = next((arm for arm in survivor.arms if "escape" in arm.weapon.tags), None)
    if arm:
        survivor.arms.remove(arm)
        survivor.in_hand = survivor.arms[-1] if survivor.in_hand is arm else survivor.in_hand
        survivor.held_by = None if survivor.held_by is foe else survivor.held_by
        foe.stuck_with += [] if arm.weapon.thrown else [(survivor, arm)]
    return bool(arm)
