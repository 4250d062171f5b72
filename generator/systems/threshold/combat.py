"""A whole fight, with simple tactics. The party holds its ground, and each creature is so many spaces from it."""

from collections.abc import Sequence
from random import Random

from generator.rolling.odds import mean
from generator.systems.threshold import attacks, care, weapons
from generator.systems.threshold.fighter import Arm, Foe, Survivor
from generator.systems.threshold.rules import Thresholds, Weapon, rules
from generator.systems.turns import Outcome, Until, still_fighting, take_turns, to_the_end

# A survivor with this few hit points eats a green herb.
_BADLY_HURT = 2


def fight(
    party: Sequence[Survivor], foes: Sequence[Foe], rng: Random, surprised: bool = False, until: Until = to_the_end
) -> Outcome:
    """Until one side is down. The survivors keep their wounds, their lasting conditions and their empty guns."""
    for survivor in party:
        survivor.ap, survivor.reactions = 0 if surprised else rules().numbers.opening_ap, 0
    outcome = take_turns(
        party,
        foes,
        lambda one: _survivor_turn(one, foes, rng),
        lambda foe: _creature_turn(foe, party, rng),
        surprised,
        until,
    )
    care.after_fight(party, rng)
    return outcome


def _survivor_turn(survivor: Survivor, foes: Sequence[Foe], rng: Random) -> None:
    """Eat a herb if badly hurt, break a grasp, then attack, keeping a point to react with if anything is in reach."""
    numbers = rules().numbers
    survivor.damage = min(survivor.most_hp, survivor.damage + survivor.burn())
    if not survivor.fighting:
        return
    survivor.ap = numbers.ap + survivor.bonus_ap - numbers.poisoned_ap * ("poisoned" in survivor.conditions)
    survivor.reactions, survivor.has_moved = 0, False
    if survivor.hp <= _BADLY_HURT and survivor.damage and survivor.spare["green herb"]:
        survivor.ap -= numbers.item_ap
        care.use_herb(survivor, survivor, "green herb", with_red=bool(survivor.spare["red herb"]))
    if survivor.held_by and (survivor.held_by.hp <= 0 or _breaks_free(survivor, survivor.held_by, rng)):
        survivor.held_by = None
    acted = False
    while True:
        nearest, kept = _size_up(foes)
        kept *= numbers.reaction_ap
        if not nearest or (acted and survivor.ap <= kept):
            return
        target = survivor.held_by or nearest
        arm = _best_arm(survivor, target, foes)
        # Someone who could otherwise do nothing at all spends the last point too.
        if not (
            _act(survivor, arm, target, foes, survivor.ap - kept, rng)
            or (not acted and _act(survivor, arm, target, foes, survivor.ap, rng))
        ):
            return
        acted = True


def _size_up(foes: Sequence[Foe]) -> tuple[Foe | None, int]:
    """The nearest that stands, and of those the weakest; and 1 if any could attack this turn."""
    nearest, least, threatened = None, (0, 0), 0
    for foe in foes:
        if (hp := foe.most_hp - foe.damage) > 0:
            threatened |= foe.distance <= foe.reach
            if not nearest or (foe.distance, hp) < least:
                nearest, least = foe, (foe.distance, hp)
    return nearest, threatened


def _breaks_free(survivor: Survivor, foe: Foe, rng: Random) -> bool:
    survivor.ap -= rules().numbers.item_ap
    dc = next(attack.dc for attack in foe.stats.attacks if attack.grasps)
    return survivor.passes(survivor.skills["athletics"], dc, rng)


def usual_harm(weapon: Weapon, rank: int, adjacent: bool, thresholds: Thresholds, lowered: int) -> float:
    return weapons.mean_harm(weapons.damage_dice(weapon, rank, adjacent), thresholds, lowered + weapon.penetration)


def reload(survivor: Survivor, arm: Arm) -> None:
    rounds = min(arm.weapon.magazine - arm.loaded, survivor.spare[arm.weapon.ammo])
    survivor.spare[arm.weapon.ammo] -= rounds
    arm.loaded += rounds


def _best_arm(survivor: Survivor, target: Foe, foes: Sequence[Foe]) -> Arm:
    """What deals most for an action point. Nothing explosive is used close up."""

    case = (target.distance == 1, target.weakest_thresholds, target.lowered)
    best, most = survivor.arms[0], -3.0
    for arm in survivor.arms:
        if (worth := arm.worth.get(case)) is None:
            worth = arm.worth[case] = usual_harm(arm.weapon, survivor.skills[arm.weapon.skill], *case) / arm.weapon.fire
        if arm.weapon.ammo and not (arm.loaded or survivor.spare[arm.weapon.ammo]):
            worth = -1
        elif arm.depends_on_foes:
            worth = _worth_here(arm.weapon, worth, target, foes)
        # Changing weapons costs most of a turn.
        worth *= 2 if arm is survivor.in_hand else 1
        if worth > most:
            best, most = arm, worth
    return best


def _worth_here(weapon: Weapon, against_one: float, target: Foe, foes: Sequence[Foe]) -> float:
    if "explosion" in weapon.tags and target.distance <= rules().numbers.blast:
        return -1
    against_one = min(target.hp, mean(weapon.damage)) / weapon.fire if "lethal" in weapon.tags else against_one
    return against_one * len(attacks.caught(weapon, target, foes))


def _act(survivor: Survivor, arm: Arm, target: Foe, foes: Sequence[Foe], ap: int, rng: Random) -> bool:
    """The next step towards hurting it, if `ap` is enough. A grenade is thrown with the other hand."""
    numbers, weapon = rules().numbers, arm.weapon
    if arm is not survivor.in_hand and not weapon.thrown:
        old = survivor.in_hand.weapon
        cost = weapon.draw + (numbers.holster_ap if old.holster is None else old.holster)
        if ready := ap >= min(cost, numbers.ap):
            survivor.ap, survivor.in_hand = max(0, survivor.ap - cost), arm
        return ready
    if arm.jammed or (weapon.ammo and not arm.loaded):
        cost = numbers.unjam_ap if arm.jammed else weapon.reload
        if ready := ap >= cost:
            if not arm.jammed:
                reload(survivor, arm)
            survivor.ap, arm.jammed = survivor.ap - cost, False
        return ready
    if "melee" in weapon.tags and target.distance > 1:
        target.distance = max(1, target.distance - numbers.move * (not survivor.has_moved))
        survivor.has_moved = True
        if target.distance > 1:
            return False
    return ap >= weapon.fire and _attack(survivor, arm, target, foes, ap, rng)


def _attack(survivor: Survivor, arm: Arm, target: Foe, foes: Sequence[Foe], ap: int, rng: Random) -> bool:
    numbers, weapon = rules().numbers, arm.weapon
    shots = min(weapons.shots_for(weapon, ap), arm.loaded)
    if shots > ap // weapon.fire:
        survivor.ap -= ap if "double tap" in weapon.tags else numbers.ap
        if "auto" in weapon.tags:
            attacks.auto_fire(survivor, arm, target, rng)
        for _ in range(0 if "auto" in weapon.tags else shots):
            if target.hp > 0:
                attacks.strike(survivor, arm, attacks.caught(weapon, target, foes), rng)
        return True
    aims = "aim" in weapon.tags and ap >= weapon.fire + numbers.aim_ap
    survivor.ap -= weapon.fire + numbers.aim_ap * aims
    attacks.strike(survivor, arm, attacks.caught(weapon, target, foes), rng, least=numbers.aim_least * aims)
    return True


def _creature_turn(foe: Foe, party: Sequence[Survivor], rng: Random) -> None:
    """Close in, and use the first attack that can be used: on whoever it holds, or on anyone."""
    if foe.rises_in:
        foe.rises_in -= 1
        foe.damage = foe.damage if foe.rises_in else foe.most_hp - foe.stats.rises
        return
    attacks.hurt_foe(foe, foe.burn() * (2 if foe.stats.weak == "burning" else 1), rng)
    stunned, foe.stunned = foe.stunned, False
    if stunned or foe.hp <= 0:
        return
    longest = max(attack.reach for attack in foe.stats.attacks)
    shortest = longest if len(foe.stats.attacks) == 1 else 1
    foe.distance = max(min(shortest, foe.distance), foe.distance - weapons.spaces(foe.stats.movement))
    for _ in range(foe.stats.actions):
        if foe.hp > 0 and (targets := still_fighting(party)):
            _creature_action(foe, targets, rng)


def _creature_action(foe: Foe, targets: Sequence[Survivor], rng: Random) -> None:
    held = next((one for one in targets if one.held_by is foe), None)
    lunge = weapons.spaces(rules().numbers.lunge_feet)
    possible = [
        attack
        for attack in foe.stats.attacks
        if foe.distance <= attack.reach + lunge * attack.lunge and (held or not attack.held_only)
    ]
    if possible:
        attack = min(possible, key=lambda attack: (not attack.held_only, attack.lunge))
        foe.distance = 1 if attack.lunge or attack.grasps else foe.distance
        attacks.suffer_attack(held or rng.choice(targets), foe, attack, rng)
