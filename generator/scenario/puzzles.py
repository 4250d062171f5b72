"""Four-figure codes that take two handouts to work out: one has the rule, and the other the figures."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import permutations
from random import Random
from string import ascii_uppercase
from typing import Any, NamedTuple

from generator.errors import UserError
from generator.rolling.choices import settle
from generator.rolling.library import document
from generator.rolling.phrases import Roller, capital
from generator.rolling.words import listed, number_word
from generator.scenario.calendar import spellings
from generator.scenario.plot_spec import Code
from generator.scenario.premise import Actor

FIGURES = 4
_GRID = 5


class Puzzle(NamedTuple):
    answer: str
    figures: str
    facts: dict[str, str]
    """For the slots in its rule, reasoning and hint."""


@dataclass(frozen=True)
class Setting:
    """What a puzzle is made from."""

    words: Mapping[str, Any]
    code: Code
    cast: Mapping[str, Actor]
    night: date
    roller: Roller

    @property
    def rng(self) -> Random:
        return self.roller.rng

    def supplied(self, key: str, least: int) -> list[str]:
        given = getattr(self.code, key)
        if len(given) < least:
            raise UserError(f"The {self.code.kind} puzzle needs at least {least} `{key}` in the plot's `code`.")
        return [self.roller.say(text) for text in given]

    def table(self, rows: Iterable[Sequence[object]]) -> str:
        return "\n".join(" | ".join(map(str, row)) for row in [self.words.get("columns"), *rows] if row)


def _code(figures: Iterable[object]) -> str:
    return "".join(map(str, figures))


def _birthday(setting: Setting) -> Puzzle:
    people = [setting.cast[key] for key in setting.supplied("who", 3)]
    setting.rng.shuffle(people)
    end, extreme = setting.rng.choice(list(zip(setting.words["ends"], (min, max), strict=True)))
    meant = extreme(people, key=lambda actor: actor.born)
    rows = [(actor.person.name, f"{spellings(actor.born)['date']} {actor.born.year}") for actor in people]
    facts = {"end": end, "name": meant.person.name, "born": spellings(meant.born)["date"]}
    return Puzzle(f"{meant.born:%d%m}", setting.table(rows), facts)


def _ledger(setting: Setting) -> Puzzle:
    rng = setting.rng
    things = rng.sample(setting.supplied("things", 6), 6)
    left = dict(zip(things, rng.sample(range(1, 10), 6), strict=True))
    had = {thing: rng.choice((12, 15, 20, 24, 30)) for thing in things}
    chosen = rng.sample(things, FIGURES)
    rows = [(capital(thing), had[thing], had[thing] - left[thing]) for thing in things]
    sums = listed([f"{had[thing]}−{had[thing] - left[thing]}" for thing in chosen])
    return Puzzle(_code(map(left.get, chosen)), setting.table(rows), {"chosen": listed(chosen), "sums": sums})


_RELATIONS: dict[str, Callable[[int, int], bool]] = {
    "after": lambda one, other: one == other + 1,
    "before": lambda one, other: one < other,
    "inside": lambda one, _: 0 < one < FIGURES - 1,
    "apart": lambda one, other: abs(one - other) > 1,
}


def _order(setting: Setting) -> Puzzle:
    rng = setting.rng
    row = rng.sample(setting.supplied("things", FIGURES), FIGURES)
    numbers = dict(zip(row, rng.sample(range(1, 10), FIGURES), strict=True))

    def fits(order: Sequence[str], clue: tuple[str, str, str]) -> bool:
        return _RELATIONS[clue[0]](order.index(clue[1]), order.index(clue[2]))

    true = [(name, *pair) for name in _RELATIONS for pair in permutations(row, 2) if fits(row, (name, *pair))]
    while True:
        clues = [rng.choice([clue for clue in true if clue[0] == name]) for name in rng.sample(list(_RELATIONS), 3)]
        if sum(all(fits(order, clue) for clue in clues) for order in permutations(row)) == 1:
            break
    said = [setting.roller.knowing({"one": one, "other": other}).say(setting.words[name]) for name, one, other in clues]
    rows = [(capital(thing), numbers[thing]) for thing in rng.choice(list(permutations(row))[1:])]
    facts = {"clues": " ".join(said), "chosen": ", ".join(row), "first": row[0]}
    return Puzzle(_code(numbers.values()), setting.table(rows), facts)


def _cipher(setting: Setting) -> Puzzle:
    digits, shift = setting.rng.sample(range(1, 10), FIGURES), setting.rng.randint(2, 4)
    words = [number_word(digit) for digit in digits]
    moved = str.maketrans(ascii_uppercase, ascii_uppercase[shift:] + ascii_uppercase[:shift])
    facts = {"places": number_word(shift), "a": ascii_uppercase[shift], "words": ", ".join(words), "first": words[0]}
    return Puzzle(_code(digits), " ".join(words).upper().translate(moved), facts)


def _motto(setting: Setting) -> Puzzle:
    saying = setting.rng.choice(setting.supplied("sayings", 1)).upper()
    words = [word.strip(",.!?") for word in saying.split()]
    if len(words) <= FIGURES or not all(word.isalpha() and len(word) < 10 for word in words):
        raise UserError(f"'{saying}' must have five words or more, each of up to nine letters and nothing else.")
    end, chosen = setting.rng.choice(list(zip(setting.words["ends"], (words[:FIGURES], words[-FIGURES:]), strict=True)))
    return Puzzle(_code(map(len, chosen)), f"* {saying} *", {"end": end, "words": " ".join(chosen)})


def _clock(setting: Setting) -> Puzzle:
    rng, events = setting.rng, setting.supplied("events", 4)
    # An evening's log. It stays before midnight, whichever way the clock is wrong.
    minutes = sorted(rng.sample(range(19 * 60, 23 * 60 + 20, 7), len(events)))
    index, error = rng.randrange(len(events)), rng.choice([error for error in range(11, 30) if error % 7])
    end, sign = rng.choice(list(zip(setting.words["ends"], (-1, 1), strict=True)))
    *shown, time = (f"{minute // 60}.{minute % 60:02}" for minute in [*minutes, minutes[index] + sign * error])
    facts = {"event": events[index], "minutes": str(error), "end": end, "shown": shown[index], "time": time}
    return Puzzle(time.replace(".", ""), setting.table(zip(shown, map(capital, events), strict=True)), facts)


def _guesses(setting: Setting) -> Puzzle:
    digits = sorted(setting.rng.sample(range(1, 10), FIGURES))
    orders = list(map(_code, permutations(digits)))
    answer = setting.rng.choice(orders[1:])

    def score(one: str, other: str) -> int:
        return sum(mine == theirs for mine, theirs in zip(one, other, strict=True))

    # Two tries that score nothing give a reader somewhere to start.
    while True:
        tries = [
            guess
            for right, count in ((0, 2), (1, 1), (2, 1))
            for guess in setting.rng.sample([order for order in orders if score(order, answer) == right], count)
        ]
        if sum(all(score(guess, order) == score(guess, answer) for guess in tries) for order in orders) == 1:
            break
    setting.rng.shuffle(tries)
    rows = [(guess, score(guess, answer)) for guess in tries]
    return Puzzle(answer, setting.table(rows), {"digits": listed(list(map(str, digits))), "first": answer[0]})


def _rota(setting: Setting) -> Puzzle:
    rng, week = setting.rng, document("common/words")["weekdays"]
    names = [setting.cast[key].person.name for key in setting.supplied("who", 3)]
    lockers = dict(zip(names, rng.sample(range(11, 60), len(names)), strict=True))
    on_duty = rng.sample((names * len(week))[: len(week)], len(week))
    first, second = rng.choice(
        [
            (one, other)
            for one in range(6)
            for other in range(1, 7)
            if on_duty[one] != on_duty[other] and other != one + 2
        ]
    )
    rows = [
        (name, ", ".join(day[:3] for day, who in zip(week, on_duty, strict=True) if who == name), locker)
        for name, locker in lockers.items()
    ]
    facts = {"after": week[first + 1], "before": week[second - 1]}
    for key, day in (("one", first), ("other", second)):
        facts |= {key: on_duty[day], f"{key}_day": week[day], f"{key}_locker": str(lockers[on_duty[day]])}
    return Puzzle(facts["one_locker"] + facts["other_locker"], setting.table(rows), facts)


def _sequence(setting: Setting) -> Puzzle:
    rng, listed_codes = setting.rng, 4
    first, step, since = rng.randint(1000, 7000), rng.randint(103, 340), rng.choice(list(setting.words["times"]))
    codes = [first + step * change for change in range(listed_codes + int(since))]
    # Every four weeks, and the last of all a fortnight ago.
    days = [setting.night - timedelta(weeks=4 * (len(codes) - change) - 2) for change in range(listed_codes)]
    rows = [(spellings(day)["short"], code) for day, code in zip(days, codes, strict=False)]
    facts = {"times": setting.words["times"][since], "step": str(step), "last": str(codes[listed_codes - 1])}
    return Puzzle(str(codes[-1]), setting.table(rows), facts)


def _path(setting: Setting) -> Puzzle:
    rng = setting.rng
    steps = dict(zip(setting.words["moves"], ((0, -1), (1, 0), (0, 1), (-1, 0)), strict=True))
    grid = {(x, y): str(rng.randint(1, 9)) for x in range(_GRID) for y in range(_GRID - 1)}
    while True:
        moves, squares = rng.choices(list(steps), k=FIGURES), [rng.choice(list(grid))]
        for move in moves:
            squares.append((squares[-1][0] + steps[move][0], squares[-1][1] + steps[move][1]))
        if len(grid.keys() & squares) == len(squares) and len(set(moves)) > 1:
            break
    grid[squares[0]] = setting.words["start"]
    rows = [[grid[x, y] for x in range(_GRID)] for y in range(_GRID - 1)]
    return Puzzle(_code(map(grid.get, squares[1:])), setting.table(rows), {"moves": ", ".join(moves)})


KINDS: dict[str, Callable[[Setting], Puzzle]] = {
    maker.__name__[1:]: maker
    for maker in (_birthday, _ledger, _order, _cipher, _motto, _clock, _guesses, _rota, _sequence, _path)
}


def set_puzzle(code: Code, cast: Mapping[str, Actor], night: date, roller: Roller) -> dict[str, str]:
    """The facts `puzzle.rule`, `.figures`, `.answer`, `.reasoning` and `.hint`."""
    if code.kind not in KINDS:
        raise UserError(f"There is no puzzle '{code.kind}'. There are: {', '.join(KINDS)}.")
    words = settle(document("common/puzzles")[code.kind], roller.rng, {})
    puzzle = KINDS[code.kind](Setting(words, code, cast, night, roller))
    handouts = {
        part: roller.facts[f"handout.{key}"] for part, key in zip(("rule", "figures"), code.handouts, strict=True)
    }
    say = roller.knowing(puzzle.facts | handouts | {"source": roller.say(code.source)}).say
    texts = {key: say(words[key]) for key in ("rule", "reasoning", "hint")}
    return {
        f"puzzle.{key}": text for key, text in (texts | {"figures": puzzle.figures, "answer": puzzle.answer}).items()
    }
