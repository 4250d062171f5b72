"""Whether tuned nights are as hard as was asked, judged by fresh runs on another seed.

`python tests/tuning_check.py 4 2000` tunes four nights for each system, difficulty and party of two to six, and plays
each 2,000 times. A system's name may follow.
"""

import sys
import time
from itertools import product
from statistics import mean, median

from benchmark import seconds

from generator.playtest.measure import measure
from generator.playtest.tuning import tune
from generator.scenario.figures import NEAR_ENOUGH, TARGETS
from generator.scenario.night import Night
from generator.scenario.order import Order
from generator.systems import get_system, system_names


def check(runs, case):
    system, difficulty, players, seed = case
    rolling = Night(get_system(system), f"{seed} {difficulty} {players}", Order(players))
    draft, began = rolling.make(), time.perf_counter()
    night = tune(rolling, draft, difficulty)
    taken = time.perf_counter() - began
    return night, measure(night, runs, "another seed").survival - TARGETS[difficulty], taken


if __name__ == "__main__":
    nights, runs = map(int, sys.argv[1:3])
    seeds = [f"{time.time():.0f}-{number}" for number in range(nights)]
    y = median(seconds([sys.executable, "-c", "import weasyprint"], ".") for _ in range(7))
    print(f"Y is {y:.2f} s")
    for system in sys.argv[3:] or system_names():
        cases = list(product([system], TARGETS, range(2, 7), seeds))
        results = {case: check(runs, case) for case in cases}
        for (_, difficulty, players, _), (night, miss, _) in results.items():
            if abs(miss) > NEAR_ENOUGH:
                said = "said so" if night.playtest.off_target else "did not say so"
                print(f"  {night.plot}, {difficulty}, {players} players: {miss:+.0%}, and {said}")
        for difficulty in TARGETS:
            misses, times = zip(*(result[1:] for case, result in results.items() if case[1] == difficulty), strict=True)
            near = sum(abs(miss) <= NEAR_ENOUGH for miss in misses)
            print(
                f"{system} {difficulty}: {near} of {len(misses)} near enough, mean miss {mean(misses):+.1%}; "
                f"tuned and measured in {median(times) / y:.1f} Y, at most {max(times) / y:.1f}",
                flush=True,
            )
