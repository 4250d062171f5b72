from collections import Counter
from contextlib import suppress
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from icepool import d

from generator.errors import UserError
from generator.rolling.dice import parse, plus
from generator.rolling.odds import ways

CASES = [
    ("1D", "1d6", d(6)),
    ("3d", "3d6", 3 @ d(6)),
    ("d8", "1d8", d(8)),
    ("2D10", "2d10", 2 @ d(10)),
    ("2d6 + 1", "2d6+1", 2 @ d(6) + 1),
    ("1D+1", "1d6+1", d(6) + 1),
    ("1d6x10", "1d6×10", d(6) * 10),
    ("1d times 10", "1d6×10", d(6) * 10),
    ("2d times 5", "2d6×5", (2 @ d(6)) * 5),
    ("d%", "1d100", d(100)),
    ("d66", "d66", 10 * d(6) + d(6)),
    ("d666", "d666", 100 * d(6) + 10 * d(6) + d(6)),
    ("4d6kh3", "4d6kh3", d(6).highest(4, 3)),
    ("2d20kl", "2d20kl1", d(20).lowest(2)),
    ("1d8 − 1d4", "1d8-1d4", d(8) - d(4)),
    ("1+1d4*2", "1+1d4×2", 1 + d(4) * 2),
    ("(1d4+1) x 3", "(1d4+1)×3", (d(4) + 1) * 3),
    ("-1d3", "-1d3", -d(3)),
]


def chances(counts):
    total = sum(counts.values())
    return {result: Fraction(count, total) for result, count in counts.items()}


@pytest.mark.parametrize(("typed", "printed", "reference"), CASES)
def test_dice_are_read_printed_and_counted(typed, printed, reference):
    assert str(parse(typed)) == printed
    assert parse(printed) == parse(typed)
    assert chances(ways(parse(typed))) == chances(dict(reference.items()))


@pytest.mark.parametrize("typed", [case[0] for case in CASES])
def test_rolls_follow_the_odds(typed):
    rng, expected = Random(typed), chances(ways(parse(typed)))
    rolled = Counter(parse(typed).roll(rng) for _ in range(4000))
    assert rolled.keys() <= expected.keys()
    assert all(abs(rolled[result] / 4000 - chance) < 0.03 for result, chance in expected.items())


@given(st.integers(1, 7), st.integers(1, 10), st.integers(1, 7), st.booleans())
def test_kept_dice_agree_with_icepool(count, sides, keep, lowest):
    keep = min(keep, count)
    reference = (d(sides).lowest if lowest else d(sides).highest)(count, keep)
    assert chances(ways(parse(f"{count}d{sides}k{'l' if lowest else 'h'}{keep}"))) == chances(dict(reference.items()))


@pytest.mark.parametrize("typed", ["2dd6", "", "0d6", "1d0", "2d6+", "4d6kh5", "(1d6", "1d6)", "1001d6", "1" * 101])
def test_bad_dice_are_refused(typed):
    with pytest.raises(UserError):
        parse(typed)


@given(st.text("0123456789dDkhl%+-x*() ", max_size=12) | st.text(max_size=12))
def test_whatever_parses_prints_as_itself(text):
    with suppress(UserError):
        assert parse(text).roll(Random(1)) == parse(str(parse(text))).roll(Random(1))


def test_odds_past_the_limit_are_refused():
    with pytest.raises(UserError, match="too many results"):
        ways(parse("10d100000"))


@pytest.mark.parametrize(("dice", "bonus", "total"), [("1d6+1", 3, "1d6+4"), ("1d3", 0, "1d3"), ("1d6-3", 1, "1d6-2")])
def test_a_bonus_joins_the_constant(dice, bonus, total):
    assert str(plus(parse(dice), bonus)) == total
