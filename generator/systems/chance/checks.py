"""Tests, contests, and the other rules that need only a Chance score."""

from random import Random

from generator.systems.chance.rules import Range, rules


def needed(number: int) -> int:
    """The highest roll that passes a test."""
    return min(number, rules().numbers.always_fails - 1)


def margin(number: int, roll: int) -> int | None:
    """How well a roll passes, or None if it fails."""
    return number - roll if roll <= needed(number) else None


def roll_test(number: int, rng: Random) -> int | None:
    return margin(number, rng.randint(1, 6))


def wins_contest(attacker: int | None, defender: int | None) -> bool:
    """Given both margins. A tie, or two failures, leaves things as the defender has them."""
    return attacker is not None and (defender is None or attacker > defender)


def halved(number: int) -> int:
    return max(1, number // 2)


def split(chance: int, actions: int) -> list[int]:
    """Chance shared out over simultaneous actions."""
    if actions > 1 and chance < rules().numbers.split_from:
        raise ValueError(f"Chance {chance} is too low for more than one action")
    share, over = divmod(chance, actions)
    return [share + (action < over) for action in range(actions)]


def out_at(chance: int) -> int:
    return rules().numbers.out_above * chance + 1


def dead_at(chance: int) -> int:
    return rules().numbers.dead_above * chance + 1


def reach(chance: int, kind: Range) -> int:
    """In metres."""
    return chance * rules().ranges[kind]


def games_needed(chance: int, new_chance: int, new_talents: int = 0) -> int:
    return sum(range(chance, new_chance)) + new_talents * rules().numbers.games_per_talent
