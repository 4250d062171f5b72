"""A night's settings in one order, from no creatures and every supply to the most creatures and the fewest."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from statistics import mean

from generator.scenario.leeway import Dials, Leeway
from generator.scenario.stock import MOST_NEEDED

FEWEST_IN_THE_WAY, MOST_IN_THE_WAY = 2, 24
# Each step's place is its fight's size, where 1 is a fair fight, divided by how large that fight should be.
_FIRST_FIGHT, _LAST_FIGHT, _IN_THE_WAY = 0.55, 1.05, 1.2
# A night should have several small fights before it has any large one.
_OPENING = 0.25
_SPARE_FIGHTS_FROM, _WAY_BARRED_FROM = 1.1, 0.25
_SUPPLIES_GO = (0.5, 2.5)


def ladder(
    leeway: Leeway, lowest: Dials, heft: Mapping[str, float], frozen: Collection[tuple[int, int]] = ()
) -> list[Dials]:
    """`heft` is the share of a fair fight that one creature is. `frozen` has rooms, with sizes too large."""
    steps: list[tuple[float, int | None, int]] = []
    for place, fight in enumerate(leeway.fights):
        weight = _FIRST_FIGHT + (_LAST_FIGHT - _FIRST_FIGHT) * place / max(1, len(leeway.fights) - 1)
        for size in fight.counts:
            height = size * heft[fight.creature.name] / weight * (_OPENING if size == fight.counts[0] else 1)
            steps.append((_SPARE_FIGHTS_FROM * fight.spare + height, fight.room, size))
    if lowest.in_the_way:
        each = heft[lowest.in_the_way.name] / _IN_THE_WAY
        steps += [(_WAY_BARRED_FROM + size * each, 0, size) for size in range(FEWEST_IN_THE_WAY, MOST_IN_THE_WAY + 1)]
    first, last = _SUPPLIES_GO
    going = range(len(leeway.supplies) - 1, MOST_NEEDED - 1, -1)
    steps += [(first + (last - first) * place / len(going), None, left) for place, left in enumerate(going)]
    rungs = [lowest]
    for _, room, size in sorted(steps, key=lambda step: step[0]):
        if room is None:
            rungs.append(replace(rungs[-1], supplies=rungs[-1].supplies[:size]))
        elif not any(room == held and size >= limit for held, limit in frozen):
            rungs.append(replace(rungs[-1], counts={**rungs[-1].counts, room: size}))
    return rungs


def find_rung(play: Callable[[int], float], rungs: int, target: float, runs: int, start: float, stride: float) -> float:
    """Each result nudges the next try up or down, by less and less (Robbins and Monro). Later tries are averaged."""
    height, tried = start, []
    for run in range(runs):
        tried.append(height)
        height += (play(round(height)) - target) * stride / (run + 4) ** 0.75
        height = max(0, min(rungs - 1, height))
    return mean(tried[runs // 4 :])
