"""A whole fight, with simple tactics on both sides."""

from collections.abc import Sequence
from math import ceil
from random import Random

from generator.rolling import dice
from generator.rolling.odds import mean
from generator.systems.osr import attacks, checks, fear, health
from generator.systems.osr.fighter import Fighter
from generator.systems.osr.rules import rules
from generator.systems.turns import Outcome, Until, still_fighting, take_turns, to_the_end


def fight(party: Sequence[Fighter], foes: Sequence[Fighter], rng: Random, until: Until = to_the_end) -> Outcome:
    """Surprise, fear, then rounds until one side is down. The winners see to their dying."""
    monsters = [foe.monster for foe in foes if foe.monster]
    usual, ours, theirs = rules().numbers.surprised_on, rng.randint(1, 6), rng.randint(1, 6)
    odds = max(usual if monster.surprises is None else monster.surprises for monster in monsters)
    unaware = {one for one in party if ours <= one.surprised_on(odds)} | set(foes if theirs <= usual else ())
    if terrors := [monster.fear for monster in monsters if not monster.human]:
        for survivor in still_fighting(party):
            fear.frighten(survivor, max(terrors), rng)
    round_of_surprise = _Surprise(unaware)
    outcome = take_turns(
        party,
        foes,
        lambda one: _survivor_turn(one, foes, round_of_surprise, rng),
        lambda foe: _monster_turn(foe, party, round_of_surprise, rng),
        until=until,
    )
    aftermath(party, rng)
    return outcome


class _Surprise:
    """The surprised lose their first turn, and are open to a back-stab from anyone who has not lost theirs."""

    def __init__(self, unaware: set[Fighter]) -> None:
        self.unaware = unaware
        self.begun: set[Fighter] = set()

    def first_turn(self, fighter: Fighter) -> bool:
        first = fighter not in self.begun
        self.begun.add(fighter)
        return first


def _can_act(fighter: Fighter, caught_out: bool) -> bool:
    idle, fighter.idle = fighter.idle, max(0, fighter.idle - 1)
    return fighter.hp > 0 and not (idle or caught_out)


def _recover(fighter: Fighter) -> None:
    fighter.penalties = {cause: (by, rounds - 1) for cause, (by, rounds) in fighter.penalties.items() if rounds > 1}


def _survivor_turn(survivor: Fighter, foes: Sequence[Fighter], surprise: _Surprise, rng: Random) -> None:
    """Break a hold; or use a less-lethal weapon on whoever is not yet affected; or hit the weakest foe."""
    assert survivor.stats
    first = surprise.first_turn(survivor)
    health.bleed(survivor)
    if survivor.held_by and (survivor.held_by.hp <= 0 or survivor.held_by.idle):
        survivor.held_by = None
    if not _can_act(survivor, first and survivor in surprise.unaware):
        pass
    elif survivor.held_by:
        freed = checks.passes(survivor.stats.attributes["str"] + survivor.penalty, rng)
        survivor.held_by = None if freed else survivor.held_by
    else:
        for _ in range(survivor.attacks):
            if targets := [foe for foe in still_fighting(foes) if foe.hp > 0]:
                _survivor_attack(survivor, targets, surprise.unaware if first else set(), rng)
    _recover(survivor)


def _survivor_attack(survivor: Fighter, targets: Sequence[Fighter], unaware: set[Fighter], rng: Random) -> None:
    usable = [arm for arm in survivor.arms if arm.usable]
    unaffected = [foe for foe in targets if attacks.feels_pain(foe) and not (foe.idle or foe.penalties)]
    if unaffected and (arm := next((arm for arm in usable if arm.weapon.effect), None)):
        attacks.subdue(survivor, unaffected, arm, rng)
        return
    target = min(targets, key=lambda foe: foe.hp)
    lethal = [arm for arm in usable if not arm.weapon.effect]
    arm = max(lethal, key=lambda arm: max(1, mean(arm.damage)) * attacks.share_taken(target, arm.weapon))
    attacks.attack(survivor, target, arm, rng, unaware=target in unaware)


def _monster_turn(foe: Fighter, party: Sequence[Fighter], surprise: _Surprise, rng: Random) -> None:
    """Maul whoever it holds, or attack anyone who stands."""
    assert foe.monster
    first = surprise.first_turn(foe)
    if foe.returns_in:
        foe.returns_in -= 1
        foe.damage = foe.damage if foe.returns_in else foe.most_hp - ceil(foe.most_hp / 2)
        return
    foe.heal(foe.monster.regrows)
    for _ in range(foe.attacks if _can_act(foe, first and foe in surprise.unaware) else 0):
        arm, targets = foe.arms[0], still_fighting(party)
        if held := next((one for one in targets if one.held_by is foe), None):
            attacks.wound(foe, held, dice.roll(arm.damage, rng), arm.weapon, rng)
        elif targets:
            target = rng.choice(targets)
            attacks.attack(foe, target, arm, rng, first and foe.monster.backstabs and target in surprise.unaware)
    _recover(foe)


def aftermath(party: Sequence[Fighter], rng: Random) -> None:
    for survivor in party:
        survivor.held_by, survivor.idle, survivor.penalties = None, 0, {}
        survivor.infected |= survivor.exposed and survivor.save_margin(rng) < 0
        survivor.exposed = False
    helpers = sorted(
        still_fighting(party), key=lambda one: -health.stabilising_number(one.stats, 0) if one.stats else 0
    )
    while patients := [one for one in party if health.dying(one)]:
        for healer, patient in zip(helpers, patients, strict=False):
            health.stabilise(healer, patient, rng)
        for patient in patients:
            health.bleed(patient)
