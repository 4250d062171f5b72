"""Each kind of puzzle is solved as a player would, from the words of its two handouts and nothing else."""

import re
from datetime import datetime, timedelta
from itertools import permutations

import pytest

from generator.rolling.library import plots_of
from generator.scenario.night import Night
from generator.scenario.order import Order
from generator.scenario.plot_spec import plot_data
from generator.scenario.puzzles import KINDS
from generator.systems import get_system, system_names

NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
WEEK = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]


def rows(text):
    return [line.split(" | ") for line in text.splitlines() if " | " in line]


def only(options):
    (one,) = set(options)
    return one


def birthday(rule, figures):
    born = [datetime.strptime(day, "%d %B %Y") for _, day in rows(figures)[1:]]
    return f"{(min if only(re.findall('oldest|youngest', rule)) == 'oldest' else max)(born):%d%m}"


def ledger(rule, figures):
    left = {item.lower(): int(had) - int(gone) for item, had, gone in rows(figures)[1:]}
    item = f"({'|'.join(map(re.escape, left))})"
    asked = only(re.findall(f"{item}, {item}, {item} and {item}", rule.lower()))
    return "".join(str(left[name]) for name in asked)


def order(rule, figures):
    numbers = {item.lower(): number for item, number in rows(figures)[1:]}
    item = f"({'|'.join(map(re.escape, numbers))})"
    tests = {
        f"put the {item} straight after the {item}": lambda a, b: a == b + 1,
        f"put the {item} somewhere before the {item}": lambda a, b: a < b,
        f"put the {item} neither first nor last": lambda a: a in (1, 2),
        f"keep the {item} away from the {item}": lambda a, b: abs(a - b) > 1,
    }
    clues = [(test, match.groups()) for words, test in tests.items() for match in re.finditer(words, rule.lower())]
    row = only(row for row in permutations(numbers) if all(test(*map(row.index, named)) for test, named in clues))
    return "".join(map(numbers.get, row))


def cipher(rule, figures):
    shift = NUMBERS.index(only(re.findall(r"letter (?:has been )?(?:moved )?(two|three|four)\b", rule)))
    words = only(re.findall(r"^[A-Z]+ [A-Z]+ [A-Z]+ [A-Z]+$", figures, re.MULTILINE)).split()
    plain = ["".join(chr(97 + (ord(letter) - 65 - shift) % 26) for letter in word) for word in words]
    return "".join(str(NUMBERS.index(word)) for word in plain)


def motto(rule, figures):
    words = re.findall("[A-Z]+", only(re.findall(r"\*(.+)\*", figures)))
    chosen = words[:4] if only(re.findall("(first|last) four words", rule)) == "first" else words[-4:]
    return "".join(str(len(word)) for word in chosen)


def clock(rule, figures):
    shown = only(time for time, entry in rows(figures)[1:] if entry.lower() in rule.lower())
    minutes, way = only(re.findall(r"(\d+) minutes (fast|slow)", rule))
    return f"{datetime.strptime(shown, '%H.%M') + timedelta(minutes=int(minutes) * (1 if way == 'slow' else -1)):%H%M}"


def guesses(rule, figures):
    return only(
        "".join(code)
        for code in permutations(only(re.findall(r"(\d), (\d), (\d) and (\d)", rule)))
        if all(sum(map(str.__eq__, code, tried)) == int(right) for tried, right in rows(figures)[1:])
    )


def rota(rule, figures):
    locker = {night: number for _, nights, number in rows(figures)[1:] for night in nights.split(", ")}
    asked = re.findall(r"night (before|after) (\w+day)", rule)
    return "".join(locker[WEEK[WEEK.index(day) + (1 if way == "after" else -1)][:3]] for way, day in asked)


def sequence(rule, figures):
    codes = [int(code) for _, code in rows(figures)[1:]]
    changes = {"twice": 2, "three times": 3}[only(re.findall("changed (twice|three times)", rule))]
    return str(codes[-1] + changes * only(map(int.__sub__, codes[1:], codes)))


def path(rule, figures):
    grid = {(x, y): cell for y, row in enumerate(rows(figures)) for x, cell in enumerate(row)}
    (x, y), code = only(square for square, cell in grid.items() if cell == "X"), ""
    for move in only(re.findall(", ".join(["(up|down|left|right)"] * 4), rule)):
        x, y = x + (move == "right") - (move == "left"), y + (move == "down") - (move == "up")
        code += grid[x, y]
    return code


SOLVERS = {
    solve.__name__: solve for solve in (birthday, ledger, order, cipher, motto, clock, guesses, rota, sequence, path)
}
USES = [
    (system, plot, kind)
    for system in system_names()
    for plot in plots_of(system)
    for kind in plot_data(system, plot)["forks"]["puzzle"]
]


def test_every_kind_has_a_solver_and_a_plot():
    assert set(KINDS) == set(SOLVERS) == {kind for _, _, kind in USES}


@pytest.mark.parametrize(("system", "plot", "kind"), USES)
def test_the_handouts_give_the_code(system, plot, kind):
    for seed in range(2):
        night = Night(get_system(system), f"puzzle {plot} {seed}", Order(plot=plot, forks={"puzzle": kind})).make()
        (door,) = (door for door in night.doors if door.code)
        printed = {handout.id: handout.text for handout in night.handouts}
        assert re.fullmatch(r"\d{4}", door.code)
        assert SOLVERS[kind](*map(printed.get, door.needs)) == door.code
        assert not re.search(rf"\b{door.code}\b", " ".join(map(printed.get, door.needs)))
