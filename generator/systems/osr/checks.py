"""Checks, saves and the other sums that need only a few scores."""

from random import Random

from generator.systems.osr.rules import rules


def modifier(score: int) -> int:
    return max(
        (bonus for least, bonus in rules().modifiers.items() if score >= least), default=min(rules().modifiers.values())
    )


def check_number(
    score: int, points: int = 0, learned: bool = False, difficulty: str = "average", failures: int = 0, helpers: int = 0
) -> int:
    """The highest d20 that passes."""
    numbers = rules().numbers
    skill = points or (numbers.untrained if learned else 0)
    help_given = numbers.helper * min(helpers, numbers.most_helpers)
    return score + skill + rules().difficulties[difficulty] + numbers.retry * failures + help_given


def margin(number: int, roll: int) -> int | None:
    """How well a roll passes, or None if it fails."""
    return max(0, number - roll) if roll == 1 or (roll <= number and roll < 20) else None


def passes(number: int, rng: Random) -> bool:
    return margin(number, rng.randint(1, 20)) is not None


def monster_number(grade: str) -> int:
    return rules().numbers.monster_base + rules().grades[grade]


def hits(roll: int, bonus: int, ac: int) -> bool:
    return roll == 20 or (roll > 1 and roll + bonus >= ac)


def save_number(hd: int) -> int:
    """The least d20 that saves."""
    return max(rules().numbers.best_save, rules().numbers.save_from - hd)


def base_to_hit(hd: int) -> int:
    return hd // rules().numbers.hd_per_hit


def points(hd: int) -> int:
    return rules().numbers.first_points + rules().numbers.points_per_hd * (hd - 1)


def most_times(ability: str, hd: int) -> int:
    at = rules().abilities[ability].at
    return sum(hd >= least for least in at) if at else len(rules().languages)
