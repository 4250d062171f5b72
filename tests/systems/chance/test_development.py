from random import Random

import pytest
from made import character

from generator.systems import get_system

CHANCE = get_system("chance")
STATS = {"chance": 3, "talents": ["driving", "weapon (axes)", "Medic", "climb"], "ability": "tough"}


@pytest.mark.parametrize(
    ("games", "save_up", "chance", "learned", "saved"),
    [
        (1, False, 3, 1, 0),
        (3, False, 4, 0, 0),
        (7, False, 5, 0, 0),
        (8, False, 5, 1, 0),
        (6, True, 4, 0, 3),
        (63, False, 12, 0, 0),
    ],
)
def test_games_buy_chance_and_then_talents(games, save_up, chance, learned, saved):
    stats = CHANCE.advance(character("chance", STATS, "axe"), games, save_up, Random(1)).stats
    assert (stats.chance, len(stats.talents) - 4, stats.games, stats.out_at) == (chance, learned, saved, 2 * chance + 1)
    assert stats.talents[:4] == STATS["talents"]


def test_saved_games_count_later():
    assert CHANCE.advance(character("chance", STATS | {"games": 2}), 1, False, Random(1)).stats.chance == 4


def test_no_talent_is_learned_twice_and_a_found_gun_comes_first():
    stats = CHANCE.advance(character("chance", STATS, "axe", "revolver"), 100, False, Random(1)).stats
    assert stats.talents[4] == "weapon (handguns)" and stats.games > 0
    assert len({talent.lower() for talent in stats.talents}) == len(stats.talents) > 30
