"""Times each command as a whole process, on new seeds. Run it with the Python that has Saferoom installed.

Times are in Y, the wall time of importing WeasyPrint, which is measured again before every run.
"""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median

from generator.rolling.library import subfolders
from generator.scenario.building import Misfit
from generator.scenario.floorplan import lay_out
from generator.scenario.locks import lock_kinds
from generator.scenario.site_spec import SCALES, site_spec
from generator.systems import system_names

COMMANDS = [
    ("--help", 7),
    ("roll 4d6kh3", 7),
    ("roll background", 7),
    ("list plots", 7),
    ("oneshot --site hospital --length long", 3),
    ("encounter --foes 6zombies", 5),
    ("encounter -n 6 --difficulty deadly", 3),
    ("oneshot --system threshold --length long --battle-map 2", 3),
]
IN_EACH_SYSTEM = [("encounter -n 6", 5), ("pregens", 5), ("pregens -n 100", 1), ("rules", 3), ("oneshot", 3)]


def seconds(command, folder):
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - start


def layouts(y):
    """The mean time to lay out a site and its route, retries included, and the time to read the site's files."""
    rng = Random()
    for name in subfolders("sites"):
        start = time.perf_counter()
        site, locks = site_spec(name, rng), lock_kinds(rng)
        times = {"reading": time.perf_counter() - start}
        for length in SCALES:
            start, built = time.perf_counter(), 0
            while built < 30:
                with suppress(Misfit):
                    built += bool(lay_out(site, length, locks, rng))
            times[length] = (time.perf_counter() - start) / built
        print(f"{name:15}", *(f"{what} {taken / y:.3f} Y " for what, taken in times.items()))


def main():
    saferoom = Path(sys.executable).with_name("saferoom")
    each = [(f"{words} --system {name}", runs) for words, runs in IN_EACH_SYSTEM for name in system_names()]
    for words, runs in COMMANDS + each:
        with tempfile.TemporaryDirectory() as folder:
            pairs = [
                (
                    seconds([sys.executable, "-c", "import weasyprint"], folder),
                    seconds([saferoom, *words.split()], folder),
                )
                for _ in range(runs)
            ]
            size = sum(path.stat().st_size for path in Path(folder).rglob("*.pdf")) / runs
        y, ours = map(median, zip(*pairs, strict=True))
        print(f"{words:56} {ours:6.2f} s {ours / y:6.2f} Y {size / 1000:7.0f} KB of PDF")
    layouts(y)


if __name__ == "__main__":
    main()
