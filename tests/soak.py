"""Makes many nights through the real command, over all systems, sites, lengths and options, and checks each.

    python tests/soak.py [--nights 1000] [--printed 60] [--check COMMAND]

All are checked as data. The first so many are printed too, and COMMAND is run on their PDFs.
"""

import argparse
import json
import re
import secrets
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, product
from os import cpu_count
from pathlib import Path
from random import Random
from threading import Lock

from checker import map_faults, route_faults
from printing import most_ink
from proofreader import reference_faults, wording_faults

from generator.rolling.library import sites_of
from generator.systems import get_system, system_names

SAFEROOM = [sys.executable, "-m", "generator"]
PDFIUM = Lock()  # It cannot be used by two threads at once.
SOMETIMES = [
    "--no-playtest",
    "--difficulty deadly",
    "--difficulty hopeless",
    *(f"--without {tag}" for tag in ("spiders", "children", "suicide", "needles", "eyes", "animals", "insects")),
    *(f"--locale {locale}" for locale in ("pl", "de", "en_GB", "es")),
    "--min-age 40",
    "--name 'Łukasz Żółć' --battle-map 3",
]
OWN = {"hd": "--hd 4", "default-scores": "--default-scores"}
IN_PRINT = ["", "--ink-saver", "--fillable", "--paper letter", "--paper letter --ink-saver --fillable"]


def orders(count, rng):
    places = [(system, site) for system in system_names() for site in sites_of(system)]
    cases = list(product(places, ("short", "standard", "long")))
    rng.shuffle(cases)
    for number, ((system, site), length) in zip(range(count), cycle(cases), strict=False):
        words = f"--system {system} --site {site} --length {length} --seed soak-{rng.getrandbits(32):x}-{number}"
        words += f" --players {rng.randint(1, 8)} --spares {rng.randint(0, 6)}"
        own = [option for name, option in OWN.items() if name in get_system(system).options]
        yield shlex.split(f"{words} {rng.choice(['', rng.choice(SOMETIMES)])} {rng.choice(['', '', *own])}")


def faults(words, in_print, check):
    made = subprocess.run([*SAFEROOM, "oneshot", *words, "--json"], capture_output=True, encoding="utf-8")
    if made.returncode:
        # A school or a summer camp without children is rightly refused.
        return (
            [] if re.search("The site (school|camp) cannot do without children", made.stderr) else [made.stderr[-300:]]
        )
    night = json.loads(made.stdout)
    del night["as_rolled"]
    found = [fault for look in (map_faults, route_faults, wording_faults, reference_faults) for fault in look(night)]
    if in_print is None:
        return found
    with tempfile.TemporaryDirectory() as folder:
        (saved := Path(folder, "night.json")).write_text(made.stdout, "utf-8")
        command = [*SAFEROOM, "render", saved, "-o", folder, *in_print.split()]
        printed = subprocess.run(command, capture_output=True, encoding="utf-8")
        found += [line for line in printed.stderr.splitlines() if "could not be tuned" not in line]
        pdfs = list(Path(folder).rglob("*.pdf"))
        if "--ink-saver" in in_print:
            with PDFIUM:
                found += [f"{in_print}: {pdf.name} has {ink:.1f}% ink" for pdf in pdfs if (ink := most_ink(pdf)) > 6]
        if check:
            checked = subprocess.run([*shlex.split(check), *pdfs], capture_output=True, text=True)
            found += [f"{in_print}: {checked.stdout}{checked.stderr}"] * bool(checked.returncode)
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--nights", type=int, default=1000)
    parser.add_argument("--printed", type=int, default=60)
    parser.add_argument("--check", default="")
    given, failed = parser.parse_args(), 0
    cases = list(orders(given.nights, Random(secrets.token_hex())))
    printing = [IN_PRINT[number % len(IN_PRINT)] if number < given.printed else None for number in range(len(cases))]
    with ThreadPoolExecutor(cpu_count()) as pool:
        for words, found in zip(cases, pool.map(faults, cases, printing, cycle([given.check])), strict=True):
            failed += bool(found)
            for fault in found:
                print(f"saferoom oneshot {shlex.join(words)}\n  {fault}", flush=True)
    print(f"{failed} of {len(cases)} nights failed; {min(given.printed, len(cases))} were printed.")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
