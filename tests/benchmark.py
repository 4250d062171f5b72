"""Times each command as a whole process, on new seeds. Run it with the Python that has Saferoom installed.

Times are in Y, the wall time of importing WeasyPrint, which is measured again before every run.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from generator.systems import system_names

COMMANDS = [
    ("--help", 7),
    ("roll 4d6kh3", 7),
    ("roll background", 7),
    ("list plots", 7),
    ("oneshot", 5),
]
IN_EACH_SYSTEM = [("encounter -n 6", 5), ("pregens", 5), ("pregens -n 100", 1), ("rules", 3)]


def seconds(command, folder):
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - start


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
        print(f"{words:34} {ours:6.2f} s {ours / y:6.2f} Y {size / 1000:7.0f} KB of PDF")


if __name__ == "__main__":
    main()
