"""Each system's `fight` against the exact odds of a few duels.

Each model is a Markov chain, written from the printed rules and the tactics in docs/. It calls nothing in `generator`
and repeats the tables' numbers, so a change to one of those numbers must be made here too. A turn is a function that
yields (probability, next state). Some rules are keyword arguments, so that a test can set them wrongly.
"""

from collections import Counter, defaultdict, namedtuple
from functools import cache, partial
from itertools import product
from math import sqrt
from random import Random

import pytest
from made import character, creature_stats

from generator.systems.chance import combat as chance_combat
from generator.systems.chance.fighter import Fighter as ChanceFighter
from generator.systems.osr import combat as osr_combat
from generator.systems.osr.fighter import Fighter as OsrFighter
from generator.systems.rift import combat as rift_combat
from generator.systems.rift.builder import class_stats
from generator.systems.rift.fighter import Fighter as RiftFighter
from generator.systems.threshold import combat as threshold_combat
from generator.systems.threshold.fighter import Foe, Survivor

FIGHTS = 4000
STANDARD_ERRORS = 4
WON, LOST = "won", "lost"


@cache
def roll(count, sides, plus=0):
    """(probability, total) for each total."""
    totals = Counter(sum(faces) + plus for faces in product(range(1, sides + 1), repeat=count))
    return [(ways / sides**count, total) for total, ways in totals.items()]


def at_least(target, count, sides, plus=0):
    return sum(p for p, total in roll(count, sides, plus) if total >= target)


def merged(outcomes):
    odds = defaultdict(float)
    for p, state in outcomes:
        odds[state] += p
    assert sum(odds.values()) == pytest.approx(1)
    return [(p, state) for state, p in odds.items() if p]


def odds_of_winning(start, our_turn, their_turn):
    """Carries the whole distribution forward, survivor first, until under a billionth of it is still fighting."""
    turns = [cache(lambda state, turn=turn: merged(turn(state))) for turn in (our_turn, their_turn)]
    states, won = {state: p for p, state in merged(start)}, 0
    while sum(states.values()) > 1e-9:
        for turn in turns:
            won += states.pop(WON, 0)
            states.pop(LOST, None)
            before, states = states, defaultdict(float)
            for state, p in before.items():
                for q, after in turn(state):
                    states[after] += p * q
    return won


# chance

Brawl = namedtuple("Brawl", "hurt dealt rounds held stunned", defaults=(False, 0))


def chance_exact(chance, foe_chance, weapon, skilled, rounds=None, *, stun=(1, 6)):
    """Against a zombie. A `weapon` with `rounds` is a gun, and fists follow it. `skilled` is a talent with it."""

    def passes(number):
        return min(number, 5) / 6

    def our_turn(s):
        dice, number = weapon, chance + skilled
        if s.rounds and not s.stunned:
            s = s._replace(rounds=s.rounds - 1)
        elif rounds:
            dice, number = (1, 3), chance
        hits = 1 if s.held or s.stunned else passes(number)
        yield 1 - hits, s
        for p, rolled in roll(*dice):
            dealt = s.dealt + max(0, rolled + chance - foe_chance)
            if dealt > 3 * foe_chance:
                yield hits * p, WON
            elif dealt > 2 * foe_chance >= s.dealt:
                for q, turns in roll(*stun):
                    yield hits * p * q, s._replace(dealt=dealt, held=s.held and not turns, stunned=turns)
            else:
                yield hits * p, s._replace(dealt=dealt)

    def their_turn(s):
        if s.stunned:
            yield 1, s._replace(stunned=s.stunned - 1)
        elif s.held:
            for p, rolled in roll(1, 3):
                hurt = s.hurt + max(1, rolled + foe_chance - chance)
                yield p, LOST if hurt > 2 * chance else s._replace(hurt=hurt)
        else:
            grabs = passes(foe_chance + 1) * (1 - passes(chance))
            yield grabs, s._replace(held=True)
            yield 1 - grabs, s

    return odds_of_winning([(1, Brawl(0, 0, rounds))], our_turn, their_turn)


def chance_fight(chance, foe_chance, gear, talents):
    # Resistance does nothing against a zombie.
    hero = character("chance", {"chance": chance, "talents": talents, "ability": "resistance"}, gear)
    zombie = creature_stats("chance", "zombie", chance=foe_chance)
    return lambda rng: chance_combat.fight([ChanceFighter.survivor(hero)], [ChanceFighter.of_creature(zombie)], rng)


# osr

Monster = namedtuple("Monster", "hp ac to_hit damage fear surprises backstabs")
Scene = namedtuple("Scene", "hp foe_hp shaken idle surprised foe_surprised")
DUMMY = Monster(9, 15, 2, (1, 4), fear=1, surprises=4, backstabs=True)
POSSESSED = Monster(18, 12, 3, (1, 6), fear=3, surprises=2, backstabs=False)
# Rounds lost for each line of the panic table. Picking up what was dropped takes one.
PANIC = [roll(1, 4), roll(1, 6), [(1, 1)], [(1, 1)], [(1, 2)], roll(2, 4)]


def osr_exact(hd, hp, weapon, foe, *, panic_from=5):
    """A survivor with a hand weapon, and no bonus from any attribute.

    As in `fight`, a monster needs the Back-stab trait to back-stab. The rules give "anyone" +2 and ×2.
    """

    def fright():
        """(probability, (rounds shaken, rounds lost))"""
        for p, die in roll(1, 20):
            failed_by = 16 - hd + foe.fear - die
            lost = [(q / 6, n) for line in PANIC for q, n in line] if panic_from <= failed_by <= 10 else [(1, 0)]
            for (q, shaken), (r, idle) in product(roll(1, 6) if failed_by > 0 else [(1, 0)], lost):
                yield p * q * r, (shaken, idle)

    @cache
    def blow(bonus, ac, dice, times):
        hits = sum(die == 20 or (die > 1 and die + bonus >= ac) for die in range(1, 21)) / 20
        return [(1 - hits, 0), *((hits * p, rolled * times) for p, rolled in roll(*dice))]

    def our_turn(s):
        later = s._replace(shaken=max(0, s.shaken - 1), idle=max(0, s.idle - 1))
        if s.idle or s.surprised:
            yield 1, later
            return
        bonus, times = (2, 2) if s.foe_surprised else (0, 1)
        for p, dealt in blow(hd // 2 + bonus - 2 * bool(s.shaken), foe.ac, weapon, times):
            yield p, WON if dealt >= s.foe_hp else later._replace(foe_hp=s.foe_hp - dealt)

    def their_turn(s):
        later = s._replace(surprised=False, foe_surprised=False)
        if s.foe_surprised:
            yield 1, later
            return
        bonus, times = (4, 2) if s.surprised and foe.backstabs else (0, 1)
        for p, taken in blow(foe.to_hit + bonus, 10, foe.damage, times):
            yield p, LOST if taken >= s.hp else later._replace(hp=s.hp - taken)

    start = [
        (p * q * r, Scene(hp, foe.hp, *fear, ours <= foe.surprises, theirs <= 2))
        for (p, fear), (q, ours), (r, theirs) in product(merged(fright()), roll(1, 6), roll(1, 6))
    ]
    return odds_of_winning(start, our_turn, their_turn)


def osr_fight(hd, hp, gear, name):
    scores = dict.fromkeys(["str", "dex", "con", "int", "wis", "cha"], 10)
    hero, foe = character("osr", {"hd": hd, "hp": hp, "attributes": scores}, gear), creature_stats("osr", name)
    return lambda rng: osr_combat.fight([OsrFighter.survivor(hero)], [OsrFighter.of_monster(foe)], rng)


# rift

Side = namedtuple("Side", "hp attack dodge damage")
VALET = Side(20, 3, 2, (2, 8))


def rift_exact(hero, foe, shots=0, *, glancing_within=2, critical_times=2, strikes_back=True):
    """With `shots`, the survivor's weapon is a gun: it draws no counter, and fists make theirs and follow it."""
    close = (1, 4) if shots else hero.damage

    @cache
    def exchange(modifier, dodge, dice, counter):
        """(probability, (damage to the target, damage to the attacker))"""
        results = Counter()
        for ours, theirs in product(range(1, 21), repeat=2):
            lead = ours + modifier - theirs - dodge
            if ours == 20:
                results[critical_times] += 1
            elif ours == 1 or theirs == 20:
                results["counter" if counter and strikes_back else 0] += 1
            else:
                results[0.5 if abs(lead) <= glancing_within else int(lead > 0)] += 1
        return merged(
            (ways / 400 * p, (0, rolled) if times == "counter" else (int(rolled * times), 0))
            for times, ways in results.items()
            for p, rolled in roll(*(counter if times == "counter" else dice))
        )

    def state(hp, foe_hp, left):
        return WON if foe_hp <= 0 else LOST if hp <= 0 else (hp, foe_hp, left)

    def our_turn(s):
        hp, foe_hp, left = s
        dice, counter = (hero.damage, None) if left else (close, foe.damage)
        for p, (dealt, taken) in exchange(hero.attack, foe.dodge, dice, counter):
            yield p, state(hp - taken, foe_hp - dealt, max(0, left - 1))

    def their_turn(s):
        hp, foe_hp, left = s
        for p, (taken, dealt) in exchange(foe.attack, hero.dodge, foe.damage, close):
            yield p, state(hp - taken, foe_hp - dealt, left)

    return odds_of_winning([(1, (hero.hp, foe.hp, shots))], our_turn, their_turn)


def rift_fight(vocation, hp, gear, name):
    hero, foe = character("rift", class_stats(vocation).model_dump() | {"hp": hp}, gear), creature_stats("rift", name)
    return lambda rng: rift_combat.fight([RiftFighter.survivor(hero)], [RiftFighter.of_creature(foe)], rng)


# threshold

Stand = namedtuple("Stand", "hp foe_hp loaded herbs ap adjacent held stressed", defaults=(0, False, False, False))
JACKET, ZOMBIE = (4, 8, 10), (6, 10, 12)


def threshold_exact(weapon, rank, fire, magazine=0, reload=0, herbs=0, *, kept=1):
    """A jacket against a zombie 6 spaces off. `rank` is the weapon's skill, and every other skill is 0.

    A gun has a `magazine`, and more spare rounds than a fight needs. Anything else is a blade, which parries.
    """

    def harm(dice, thresholds, plus=0):
        return merged((p, sum(rolled + plus >= least for least in thresholds)) for p, rolled in roll(*dice))

    ours = harm(weapon, ZOMBIE, rank)
    lunge, grasp, bite = (6, harm((1, 6, 2), JACKET)), (8, harm((1, 8, 2), JACKET)), (8, harm((0, 1, 8), JACKET))

    def strike(s):
        steady = at_least(8, 2, 6, rank) if s.stressed else 1
        yield 1 - steady, s
        for p, dealt in ours:
            yield steady * p, WON if dealt >= s.foe_hp else s._replace(foe_hp=s.foe_hp - dealt)

    @cache
    def spend(s, acted=False):
        """The point kept for a reaction goes too, if nothing could be done without it."""
        empty = magazine and not s.loaded
        cost = reload if empty else fire
        if s.ap - kept * acted < cost:
            return [(1, s)]
        s = s._replace(ap=s.ap - cost, adjacent=s.adjacent or not magazine)
        steps = [(1, s._replace(loaded=magazine))] if empty else strike(s._replace(loaded=max(0, s.loaded - 1)))
        return merged(
            (p * q, end) for p, step in steps for q, end in ([(1, WON)] if step == WON else spend(step, acted=True))
        )

    def our_turn(s):
        s = s._replace(ap=3)
        if s.hp <= 2 and s.herbs:
            s = s._replace(hp=s.hp + 2, herbs=s.herbs - 1, ap=s.ap - 1)
        starts = [(1, s)]
        if s.held:
            frees, s = at_least(8, 2, 6), s._replace(ap=s.ap - 1)
            starts = [(frees, s._replace(held=False)), (1 - frees, s)]
        return ((p * q, end) for p, start in starts for q, end in spend(start))

    def their_turn(s):
        attack = bite if s.held else grasp if s.adjacent else lunge
        dc, harms = attack
        avoids = at_least(dc, 2, 6, 0 if magazine else rank) if s.ap else 0
        s = s._replace(ap=0, adjacent=True)
        for p, after in [(1, s)] if magazine else strike(s):
            yield avoids * p, after
        for p, taken in harms:
            after = s._replace(hp=s.hp - taken, held=attack is not lunge, stressed=s.stressed or taken == 3)
            yield (1 - avoids) * p, after if after.hp > 0 else LOST

    return odds_of_winning([(1, Stand(6, 6, magazine, herbs))], our_turn, their_turn)


def threshold_fight(skills, *gear):
    hero = character("threshold", {"hp": 6, "skills": skills, "armour": "jacket"}, *gear)
    zombie = creature_stats("threshold", "zombie")
    return lambda rng: threshold_combat.fight([Survivor.of(hero)], [Foe.of(zombie)], rng)


Duel = namedtuple("Duel", "exact fight")
DUELS = {
    "chance-knife": Duel(
        partial(chance_exact, 3, 4, (1, 3, 1), skilled=True),
        partial(chance_fight, 3, 4, "knife", ["weapon (knives)"]),
    ),
    "chance-last-two-rounds": Duel(
        partial(chance_exact, 3, 4, (1, 6, 1), skilled=True, rounds=2),
        partial(chance_fight, 3, 4, {"name": "revolver", "rounds": 2}, ["weapon (handguns)"]),
    ),
    "osr-dummy": Duel(
        partial(osr_exact, 2, 10, (1, 6), foe=DUMMY),
        partial(osr_fight, 2, 10, "baseball bat", "dummy"),
    ),
    "osr-possessed": Duel(
        partial(osr_exact, 4, 14, (2, 6), foe=POSSESSED),
        partial(osr_fight, 4, 14, "chainsaw", "possessed"),
    ),
    "rift-crowbar": Duel(
        partial(rift_exact, Side(25, -3, 0, (2, 6)), VALET),
        partial(rift_fight, "psychiatrist", 25, "crowbar", "valet"),
    ),
    "rift-revolver": Duel(
        partial(rift_exact, Side(50, -3, 0, (2, 10)), VALET, shots=6),
        partial(rift_fight, "psychiatrist", 50, "revolver", "valet"),
    ),
    "threshold-shotgun": Duel(
        partial(threshold_exact, (1, 12, 1), rank=1, fire=2, magazine=2, reload=2, herbs=1),
        partial(threshold_fight, {"firearms": 1}, "sawed-off shotgun", {"name": "shells", "rounds": 60}, "green herb"),
    ),
    "threshold-axe": Duel(
        partial(threshold_exact, (1, 8), rank=0, fire=1),
        partial(threshold_fight, {}, "axe"),
    ),
}


@cache
def simulated(name):
    fight, rng = DUELS[name].fight(), Random(name)
    return sum(fight(rng).won for _ in range(FIGHTS)) / FIGHTS


def errors_from(exact, name):
    return abs(simulated(name) - exact) / sqrt(exact * (1 - exact) / FIGHTS)


@pytest.mark.parametrize("name", DUELS)
def test_fights_are_won_as_often_as_the_rules_say(name):
    exact = DUELS[name].exact()
    assert 0.2 < exact < 0.8
    assert errors_from(exact, name) <= STANDARD_ERRORS, f"exact {exact:.4f}, simulated {simulated(name):.4f}"


@pytest.mark.parametrize(
    ("name", "mistake"),
    [
        ("chance-knife", {"stun": (0, 1, 1)}),
        ("chance-last-two-rounds", {"rounds": 6}),
        ("osr-dummy", {"foe": DUMMY._replace(surprises=0)}),
        ("osr-possessed", {"panic_from": 11}),
        ("rift-crowbar", {"strikes_back": False}),
        ("rift-crowbar", {"critical_times": 1}),
        ("rift-revolver", {"glancing_within": -1}),
        ("threshold-shotgun", {"magazine": 60}),
        ("threshold-axe", {"kept": 0}),
    ],
)
def test_a_wrong_rule_is_caught(name, mistake):
    assert errors_from(DUELS[name].exact(**mistake), name) > STANDARD_ERRORS
