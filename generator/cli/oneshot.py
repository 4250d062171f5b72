from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli import options
from generator.cli.publish import Delivery, publish
from generator.cli.terminal import note
from generator.errors import UserError
from generator.systems import DEFAULT_SYSTEM, get_system

if TYPE_CHECKING:
    from generator.scenario.order import Order
    from generator.scenario.saved import Saved
    from generator.systems.base import System


class Length(StrEnum):
    SHORT = "short"
    STANDARD = "standard"
    LONG = "long"


def oneshot(
    context: typer.Context,
    players: Annotated[int, typer.Option(min=1, max=options.LARGEST_PARTY, help="How many are playing.")] = 4,
    spares: Annotated[int, typer.Option(min=0, max=6, help="Extra characters, for when someone dies.")] = 2,
    length: Annotated[
        Length, typer.Option(case_sensitive=False, help="Two hours, an evening or two evenings.")
    ] = Length.STANDARD,
    site: options.Site = None,
    plot: Annotated[str | None, typer.Option(help="The story. See `saferoom list plots`.")] = None,
    year: Annotated[int | None, typer.Option(min=1, help="The year of the night.", show_default="the plot’s")] = None,
    party: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The players’ own characters: a saved file, or a typed line for each."),
    ] = None,
    without: options.Without = None,
    names: options.Names = None,
    locale: options.Locale = None,
    background: options.Background = None,
    min_age: options.MinAge = 18,
    default_scores: options.DefaultScores = False,
    hd: options.HitDice = None,
    battle_maps: options.BattleMaps = None,
    system: options.SystemName = DEFAULT_SYSTEM,
    seed: options.Seed = None,
    as_json: options.AsJson = False,
    folder: options.Folder = None,
    force: options.Force = False,
    paper: options.PaperSize = None,
    open_it: options.Open = False,
) -> None:
    """Make a whole night: a booklet, survivors, handouts and a map."""

    def make() -> "Saved":
        from generator.rolling.veto import Veto
        from generator.scenario.night import make_night
        from generator.scenario.order import Order

        rules, rolled_from = get_system(system), options.seed_or_new(seed)
        order = Order(players, spares, site, plot, year, options.wishes_from(context), length.value)
        order = replace(order, veto=Veto.of(without or ()))
        if party:
            rules, order = _with_party(context, party, rules, order, rolled_from)
        given = options.given_options(context, rules, *vars(order), *options.SHAPING, "without", "battle_maps")
        night = make_night(rules, rolled_from, order)
        # The command is printed in the booklet, which is no place for the GM's folders.
        night.options = given | ({"party": party.name} if party else {})
        night.battle_maps = sorted({night.room_called(room).id for room in battle_maps or ()})
        return night

    publish(make, Delivery(as_json, folder, force, paper, open_it))


def _with_party(
    context: typer.Context, path: Path, system: "System", order: "Order", seed: str
) -> tuple["System", "Order"]:
    from generator.rolling.words import listed
    from generator.scenario.own_party import read_party

    own = read_party(path, system, order.wishes, seed, options.LARGEST_PARTY)
    count = len(own.characters)
    if own.system != system.name and options.was_typed(context, "system"):
        raise UserError(f"The characters in {path} are for {own.system}, not {system.name}. Leave out --system.")
    if count != order.players and options.was_typed(context, "players"):
        raise UserError(f"{path} has {count} characters, not {order.players}. Leave out --players.")
    for line in [f"From {path.name}, in {own.system}: {listed([one.name for one in own.characters])}.", *own.assumed]:
        note(line)
    return get_system(own.system), replace(order, party=own.characters, players=count, near_year=own.year)
