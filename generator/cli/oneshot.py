from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli import options
from generator.cli.publish import Delivery, publish
from generator.systems import DEFAULT_SYSTEM, get_system

if TYPE_CHECKING:
    from generator.scenario.saved import Saved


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
        from generator.scenario.night import Night, Order

        rules, order = (
            get_system(system),
            Order(players, spares, site, plot, year, options.wishes_from(context), length.value),
        )
        given = options.given_options(context, rules, *vars(order), *options.SHAPING, "battle_maps")
        night = Night(rules, options.seed_or_new(seed), order).make()
        night.options = given
        night.battle_maps = sorted({night.room_called(room).id for room in battle_maps or ()})
        return night

    publish(make, Delivery(as_json, folder, force, paper, open_it))
