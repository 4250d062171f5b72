"""Times every command as a whole process, on new seeds. Run it with the Python of an ordinary, non-editable install.

    python tests/benchmark.py [WORDS] [--runs N] [--peer COMMAND]…

WORDS keeps only the commands that contain them. Times are in Y, the wall time of importing WeasyPrint, measured
again before every run. Memory is the peak of the largest process, in a run of its own.
"""

import argparse
import shlex
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil

SAFEROOM = str(Path(sys.executable).with_name("saferoom"))
SYSTEMS = ["chance", "rift", "osr", "threshold"]
# Each command, with its target in Y if it has one. IN is a folder of files to read.
IN_EACH_SYSTEM = {
    "pregens": 2.0,
    "pregens -n 100": 8,
    "pregens -n 1000": None,
    "oneshot": 8,
    "oneshot --length long --players 8 --battle-map 2": None,
    "encounter": 0.75,
    "encounter -n 6 --pdf": None,
    "rules": None,
}
ONCE = {
    "--help": 0.5,
    "roll 4d6kh3": 0.5,
    "roll background": 0.5,
    "roll IN/20.md": 0.5,
    "roll IN/10000.csv": None,
    "roll IN/100000.csv": None,
    "roll 3d6 -n 100000": None,
    "list plots": 0.5,
    "list tables": 0.5,
    "tables show IN/20.md": None,
    "tables check IN/10000.csv": None,
    "tables print IN/20.md": None,
    "tables copy --force": None,
    "templates": None,
    "schema scenario": None,
    "encounter --foes 6zombies": None,
    "encounter -n 6 --difficulty deadly": None,
    "pregens --fillable": None,
    "oneshot --ink-saver": None,
    "oneshot --json": None,
    "render IN/scenario.yaml": None,
    "reroll IN/scenario.yaml room:3": None,
    "reroll IN/scenario.yaml character:2": None,
    "advance IN/scenario.yaml": None,
    "playtest IN/scenario.yaml": None,
}
LONG_RUN = 15


def write_inputs(folder):
    subprocess.run([SAFEROOM, "oneshot", "-o", folder], check=True, capture_output=True)
    (folder / "20.md").write_text("| d20 | Thing |\n|-|-|\n" + "".join(f"| {n} | Thing {n} |\n" for n in range(1, 21)))
    for rows in (10_000, 100_000):
        (folder / f"{rows}.csv").write_text("".join(f"{n},Thing {n}\n" for n in range(1, rows + 1)))


def seconds(command, folder):
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - start


def peak_memory(command, folder):
    peak = 0
    with psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, *(one.memory_info().rss for one in [process, *process.children(recursive=True)]))
            time.sleep(0.005)
    return peak


def report(name, command, target, runs):
    with tempfile.TemporaryDirectory() as folder:
        memory = peak_memory(command, folder)
        size = sum(path.stat().st_size for path in Path(folder).rglob("*") if path.is_file())
        pairs = []
        while len(pairs) < runs and sum(taken for _, taken in pairs) < LONG_RUN:
            pairs.append((seconds([sys.executable, "-c", "import weasyprint"], folder), seconds(command, folder)))
    taken, in_y = median(taken for _, taken in pairs), median(taken / y for y, taken in pairs)
    verdict = f"  {'meets' if in_y <= target else 'MISSES'} {target}" if target else ""
    print(
        f"{name[:68]:68} {taken:6.2f} s {in_y:6.2f} Y {memory / 1e6:5.0f} MB {size / 1e3:7.0f} KB{verdict}", flush=True
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("words", nargs="?", default="")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--peer", action="append", default=[], help="another program's command, run in an empty folder")
    given = parser.parse_args()
    commands = {f"{words} --system {name}": aim for words, aim in IN_EACH_SYSTEM.items() for name in SYSTEMS} | ONCE
    with tempfile.TemporaryDirectory() as inputs:
        write_inputs(Path(inputs))
        for words, target in commands.items():
            if given.words in words:
                report(words, [SAFEROOM, *(word.replace("IN", inputs) for word in words.split())], target, given.runs)
    for peer in given.peer:
        report(peer, shlex.split(peer), None, given.runs)


if __name__ == "__main__":
    main()
