"""A whole fight, with simple tactics on both sides, and the scare that follows it."""

from collections.abc import Sequence
from random import Random

from generator.rolling import dice
from generator.systems.rift import attacks, care
from generator.systems.rift.fighter import Fighter
from generator.systems.rift.rules import rules
from generator.systems.turns import Outcome, Until, still_fighting, take_turns, to_the_end


def fight(
    party: Sequence[Fighter],
    foes: Sequence[Fighter],
    rng: Random,
    dark: bool = False,
    cramped: bool = False,
    until: Until = to_the_end,
) -> Outcome:
    """Until one side is dead or broken. The fighters keep their wounds, their fear and their spent shots."""
    living = [one for one in party if not one.dead]
    dark = dark and not any(one.has_light for one in living)
    outcome = take_turns(
        living,
        foes,
        lambda one: _survivor_turn(one, living, foes, rng),
        lambda foe: _creature_turn(foe, living, rng),
        _ambushed(living, foes, dark, rng),
        until,
    )
    for survivor in living:
        while survivor.poison:
            survivor.hurt(dice.roll(survivor.poison.pop(), rng))
    for survivor in living:
        if not survivor.dead and (worst := _worst_scare(survivor, living)):
            care.scare(survivor, worst, rng, dark, cramped)
    for survivor in living:
        survivor.held_by, survivor.blinded, survivor.stunned, survivor.attacked = None, 0, 0, False
    return outcome


def _ambushed(party: Sequence[Fighter], foes: Sequence[Fighter], dark: bool, rng: Random) -> bool:
    """The sharpest survivor looks out for everyone."""
    lurkers = [foe for foe in foes if foe.creature and foe.creature.ambushes]
    if not lurkers or not party:
        return False
    lookout = max(party, key=lambda one: one.modifier("perception"))
    return lurkers[0].roll("stealth", rng) > lookout.roll("perception", rng) - dark * rules().numbers.dark_senses


def _worst_scare(survivor: Fighter, party: Sequence[Fighter]) -> str | None:
    if any(one.dead for one in party):
        return "killed"
    if any(one.attacked for one in party if one is not survivor):
        return "taken"
    return "beaten" if survivor.attacked else None


def _can_act(fighter: Fighter, rng: Random) -> bool:
    """The start of a turn: poison works, and a stunned round passes."""
    if fighter.poison:
        fighter.hurt(dice.roll(fighter.poison.pop(), rng))
    if fighter.held_by and (not fighter.held_by.fighting or fighter.held_by.stunned):
        fighter.held_by = None
    stunned, fighter.stunned = fighter.stunned, max(0, fighter.stunned - 1)
    return not (stunned or fighter.dead)


def _survivor_turn(survivor: Fighter, party: Sequence[Fighter], foes: Sequence[Fighter], rng: Random) -> None:
    """Keep a TASER on; or hit what holds you, or else the foe that is nearest to death."""
    if not survivor.dead and _can_act(survivor, rng) and survivor.sanity.broken != "huddled":
        targets = (
            [one for one in party if one is not survivor and not one.dead]
            if survivor.sanity.broken
            else still_fighting(foes)
        )
        wired = next((foe for foe in targets if foe.held_by is survivor), None)
        if wired:
            taser = next(arm.weapon for arm in survivor.arms if arm.weapon.held_on)
            wired.hurt(dice.roll(str(taser.held_on), rng) * attacks.effect_on(wired, taser))
        elif targets:
            target = survivor.held_by or min(targets, key=lambda foe: foe.most_hp - foe.damage)
            arm = attacks.best_arm(survivor, target, crowd=len(targets))
            attacks.attack(survivor, targets if arm.weapon.area else [target], arm, rng)
    survivor.blinded = max(0, survivor.blinded - 1)


def _creature_turn(foe: Fighter, party: Sequence[Fighter], rng: Random) -> None:
    """Fight off a TASER; or worry whoever it has latched on to, or else attack anyone."""
    assert foe.creature
    if not _can_act(foe, rng):
        pass
    elif foe.held_by:
        foe.held_by = foe.held_by if foe.roll("strength", rng) < rules().numbers.break_free else None
    else:
        caught = next((one for one in party if one.held_by is foe and not one.dead), None)
        if caught and foe.creature.latches:
            caught.hurt(dice.roll(foe.creature.latches, rng))
        for _ in range(foe.creature.attacks - bool(caught)):
            if not foe.dead and (targets := [one for one in party if not one.dead]):
                attacks.attack(foe, [rng.choice(targets)], foe.arms[0], rng)
    foe.blinded = max(0, foe.blinded - 1)
