"""Options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.errors import UserError
from generator.limits import LARGEST_PARTY, MOST_HIT_DICE
from generator.render.paper import Paper
from generator.systems import get_system, system_names

if TYPE_CHECKING:
    from generator.people.profile import Wishes
    from generator.scenario.saved import Saved
    from generator.systems.base import System

LONGEST_SEED = 100
USUAL_YEAR = 1998
SHAPING = ("background", "min_age", "default_scores", "hd", "locale", "names")
_OF_SOME_SYSTEMS = ("default-scores", "hd", "compact", "save-up")


class Difficulty(StrEnum):
    TENSE = "tense"
    DEADLY = "deadly"
    HOPELESS = "hopeless"


def _use_tables(folder: Path | None) -> Path | None:
    if folder:
        from generator.rolling.library import use_folder

        use_folder(Path(folder).expanduser())
    return folder


def own_tables() -> Path | None:
    from generator.rolling.library import layers

    return layers.own.root if layers.own else None


SystemName = Annotated[
    str, typer.Option("--system", envvar="SAFEROOM_SYSTEM", autocompletion=system_names, help="The rule system.")
]
Seed = Annotated[str | None, typer.Option(help="Any text. The same seed and options give the same result.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the data, and write no file.")]
Folder = Annotated[
    Path | None, typer.Option("-o", "--output", help="The folder for the files.", show_default="a new one in ./output")
]
Force = Annotated[bool, typer.Option("--force", help="Replace files that are already there.")]
PaperSize = Annotated[
    Paper | None,
    typer.Option("--paper", envvar="SAFEROOM_PAPER", case_sensitive=False, help="The paper.", show_default="by locale"),
]
Tables = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        envvar="SAFEROOM_TABLES",
        callback=_use_tables,
        help="Your own tables, laid over the built-in ones.",
    ),
]
Templates = Annotated[
    Path | None, typer.Option(metavar="DIR", envvar="SAFEROOM_TEMPLATES", help="Your own templates or style sheets.")
]
InkSaver = Annotated[bool, typer.Option("--ink-saver", envvar="SAFEROOM_INK_SAVER", help="Black only, and no fills.")]
Fillable = Annotated[bool, typer.Option("--fillable", help="Make sheets that can be filled in on a screen.")]
Open = Annotated[bool, typer.Option("--open", help="Open the first PDF when it is ready.")]
Site = Annotated[str | None, typer.Option(help="The place. See `saferoom list sites`.")]
Without = Annotated[
    list[str] | None,
    typer.Option(metavar="TAG", help="Leave this out, such as spiders. It repeats. See `saferoom list tags`."),
]
Players = Annotated[int, typer.Option(min=1, max=LARGEST_PARTY, help="How many are playing.")]
Party = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="The players’ own characters: a saved file, or a typed line for each."),
]
BattleMaps = Annotated[
    list[str] | None,
    typer.Option("--battle-map", help="Also print this room, by number or name, at an inch a square. It repeats."),
]
Background = Annotated[
    str | None, typer.Option(help="Give everyone this background, such as 'police officer'. In rift it is the class.")
]
MinAge = Annotated[int, typer.Option(min=0, max=80, help="The youngest that a character may be.")]
DefaultScores = Annotated[
    bool, typer.Option("--default-scores", help="In chance, give everyone Chance 3 instead of rolling.")
]
HitDice = Annotated[
    int | None, typer.Option(min=1, max=MOST_HIT_DICE, help="In osr, everyone’s hit dice.", show_default="2")
]
Names = Annotated[list[str] | None, typer.Option("--name", help="A name for the next character. It can be repeated.")]
Locale = Annotated[
    str | None,
    typer.Option(envvar="SAFEROOM_LOCALE", help="Whose names to roll, such as pl_PL or de.", show_default="en_US"),
]
Year = Annotated[
    int | None,
    typer.Option(min=1950, max=2030, help="The year, which shapes names, lives and gear.", show_default="the system’s"),
]


def seed_or_new(seed: str | None) -> str:
    from generator.rolling.streams import new_seed

    if seed is None:
        return new_seed()
    if not seed.strip() or not seed.isprintable() or len(seed) > LONGEST_SEED:
        raise UserError(f"A seed is 1 to {LONGEST_SEED} printable characters, such as pale-moth-41.")
    return seed


def wishes_from(context: typer.Context) -> "Wishes":
    """From the `SHAPING` options and the year."""
    from generator.people.locales import locale_named
    from generator.people.names import tidy_names
    from generator.people.profile import Wishes

    given = {name: context.params[name] for name in SHAPING}
    given.update(names=tidy_names(given["names"] or ()), locale=given["locale"] and locale_named(given["locale"]))
    return Wishes(year=context.params["year"] or 0, **given)


def given_options(context: typer.Context, system: "System", *names: str) -> dict[str, str | list[str]]:
    """Those of the named options that are not at their defaults, to be saved. The system must take them."""
    given: dict[str, str | list[str]] = {}
    for option in context.command.params:
        if option.name in names and (value := context.params[option.name]) not in (option.default, ()):
            flag = option.opts[0].lstrip("-")
            if flag in _OF_SOME_SYSTEMS and flag not in system.options:
                takers = " or ".join(name for name in system_names() if flag in get_system(name).options)
                raise UserError(f"--{flag} is for the system {takers}, and this is {system.name}.")
            given[flag] = "true" if value is True else list(value) if isinstance(value, list | tuple) else str(value)
    return given


def command_again(context: typer.Context, saved: "Saved") -> str:
    """With the paths that were given. The saved one is printed in the booklet, and so has only their names."""
    paths = {name: str(path) for name in ("party", "tables") if (path := context.params.get(name))}
    return saved.model_copy(update={"options": saved.options | paths}).command


def print_flags(context: typer.Context) -> list[str]:
    """Those that were typed. No file keeps them."""
    flags = []
    for name in ("paper", "ink_saver", "fillable", "templates"):
        if was_typed(context, name):
            value = context.params[name]
            flags += [f"--{name.replace('_', '-')}", *[str(value)] * (value is not True)]
    return flags


def was_typed(context: typer.Context, name: str) -> bool:
    source = context.get_parameter_source(name)
    return source is not None and source.name == "COMMANDLINE"
