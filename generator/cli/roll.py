from collections import ChainMap
from random import Random
from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli import options
from generator.cli.terminal import columns, note, print_json, say
from generator.errors import UserError
from generator.systems import DEFAULT_SYSTEM

if TYPE_CHECKING:
    from generator.cli.sources import Source
    from generator.rolling.tables import Row

MOST_ROLLS = 100_000
MOST_DICE_IN_ALL = 2_000_000
MOST_SLOTS_IN_ALL = 500_000
# After so many, the whole is estimated. Long text counts too, or it could fill the memory.
_SAMPLED_SLOTS, _LETTERS_A_SLOT = 20_000, 100
_BAR = 40
_MOST_MISSES = 5_000

Results = list[int] | list[str]
Odds = list[tuple[int | str, int]]


def roll(
    what: Annotated[list[str], typer.Argument(help="Dice, a built-in table, or your own FILE or FILE#table.")],
    count: Annotated[int, typer.Option("-n", min=1, max=MOST_ROLLS, help="How many times.")] = 1,
    unique: Annotated[bool, typer.Option("--unique", help="Give no result twice.")] = False,
    odds: Annotated[bool, typer.Option("--odds", help="Show the exact odds instead of rolling.")] = False,
    system: options.SystemName = DEFAULT_SYSTEM,
    seed: options.Seed = None,
    tables: options.Tables = None,
    as_json: options.AsJson = False,
) -> None:
    """Roll dice, or on a table."""
    from generator.cli.sources import names_a_file, open_whole
    from generator.rolling import dice
    from generator.rolling.odds import ways
    from generator.rolling.streams import Streams

    if unknown := [word for word in what if word.startswith("--")]:
        raise typer.BadParameter(f"no such option: {unknown[0]}")
    text = " ".join(what)
    source = None if dice.looks_like_dice(text) and not names_a_file(text) else open_whole(text, system, only_one=True)
    streams = Streams(options.seed_or_new(seed))
    rng = streams.of("roll")
    if odds:
        _show_odds(_table_odds(source, rng) if source else [*ways(dice.parse(text)).items()], as_json)
        return
    results: Results = _roll_table(source, count, unique, rng) if source else _roll_dice(text, count, unique, rng)
    if as_json:
        print_json({"results": results, "seed": streams.seed})
        return
    say("\n".join(map(str, results)))
    if seed is None:
        note(f"To roll the same again, add: --seed {streams.seed}")


def _roll_dice(text: str, count: int, unique: bool, rng: Random) -> list[int]:
    from generator.rolling import dice, odds
    from generator.rolling.phrases import without_repeats

    parsed = dice.parse(text)
    if unique:
        ways = odds.ways(parsed)
        _need_enough(count, len(ways), str(parsed))
        return without_repeats(ways, rng)[:count]
    if count * dice.dice_in(parsed) > MOST_DICE_IN_ALL:
        raise UserError(f"That is too many dice: the most is {MOST_DICE_IN_ALL:,} in all. Lower -n.")
    return [parsed.roll(rng) for _ in range(count)]


def _table_odds(source: "Source", rng: Random) -> Odds:
    return [(row.text, row.weight) for row in source.roller(rng).fitting(source.tables[0])]


def _roll_table(source: "Source", count: int, unique: bool, rng: Random) -> list[str]:
    from generator.rolling.phrases import Roller, without_repeats

    table, roller = source.tables[0], source.roller(rng)
    rows = roller.fitting(table)
    said = effort = 0

    def tell(row: "Row") -> str:
        """Each roll is a fresh one, with nothing remembered or used up."""
        nonlocal said, effort
        fresh = Roller(rng, ChainMap({}, roller.facts), source.find)
        text = fresh.say(row.text)
        said, effort = said + 1, effort + fresh.effort + len(text) // _LETTERS_A_SLOT
        if effort > _SAMPLED_SLOTS and effort * max(count, said) / said > MOST_SLOTS_IN_ALL:
            raise UserError(
                f"That is too much to roll: the most is {MOST_SLOTS_IN_ALL:,} inner rolls in all. Lower -n."
            )
        return text

    if not unique:
        return [tell(row) for row in rng.choices(rows, [row.weight for row in rows], k=count)]
    results: dict[str, None] = {}
    misses = 0
    while rows and len(results) < count and misses < _MOST_MISSES:
        for row in without_repeats({row: row.weight for row in rows}, rng):
            if len(results) < count:
                text = tell(row)
                misses = misses + 1 if text in results else 0
                results[text] = None
        # Only a row with slots can give something new.
        rows = [row for row in rows if "{" in row.text or bool(getattr(row.text, "parts", None))]
    _need_enough(count, len(results), table.name)
    return list(results)


def _need_enough(count: int, possible: int, what: str) -> None:
    if count > possible:
        raise UserError(f"{what} has only {possible} different results. Lower -n, or leave out --unique.")


def _show_odds(odds: Odds, as_json: bool) -> None:
    total, likeliest = sum(ways for _, ways in odds), max(ways for _, ways in odds)
    if as_json:
        print_json(
            {"odds": [{"result": result, "ways": ways, "of": total, "chance": ways / total} for result, ways in odds]}
        )
        return
    rows = []
    for result, ways in odds:
        chance = (f"{ways / total:7.2%}", f"{ways}/{total}")
        rows.append(
            (*chance, result) if isinstance(result, str) else (str(result), *chance, "█" * (_BAR * ways // likeliest))
        )
    columns(rows)
