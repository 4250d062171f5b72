from dataclasses import replace
from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli import options
from generator.cli.own_party import own_party
from generator.cli.publish import publish
from generator.errors import UserError
from generator.systems import DEFAULT_SYSTEM, get_system

if TYPE_CHECKING:
    from generator.scenario.saved import Saved


class Length(StrEnum):
    SHORT = "short"
    STANDARD = "standard"
    LONG = "long"


def oneshot(
    context: typer.Context,
    players: options.Players = 4,
    spares: Annotated[int, typer.Option(min=0, max=6, help="Extra characters, for when someone dies.")] = 2,
    length: Annotated[
        Length, typer.Option(case_sensitive=False, help="Two hours, an evening or two evenings.")
    ] = Length.STANDARD,
    site: options.Site = None,
    plot: Annotated[str | None, typer.Option(help="The story. See `saferoom list plots`.")] = None,
    year: Annotated[int | None, typer.Option(min=1, help="The year of the night.", show_default="the plot’s")] = None,
    difficulty: Annotated[
        options.Difficulty, typer.Option(case_sensitive=False, help="Tuned so that 80%, 55% or 30% get out.")
    ] = options.Difficulty.TENSE,
    no_playtest: Annotated[bool, typer.Option("--no-playtest", help="Neither simulate nor tune the night.")] = False,
    party: options.Party = None,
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
    tables: options.Tables = None,
    as_json: options.AsJson = False,
    folder: options.Folder = None,
    force: options.Force = False,
    paper: options.PaperSize = None,
    ink_saver: options.InkSaver = False,
    fillable: options.Fillable = False,
    templates: options.Templates = None,
    open_it: options.Open = False,
) -> None:
    """Make a whole night: a booklet, survivors, handouts and a map."""
    if no_playtest and options.was_typed(context, "difficulty"):
        raise UserError("--difficulty needs the playtest. Leave out one or the other.")

    def make() -> "Saved":
        from generator.playtest.tuning import tune
        from generator.rolling.veto import Veto
        from generator.scenario.night import make_night
        from generator.scenario.order import Order

        rules, rolled_from = get_system(system), options.seed_or_new(seed)
        order = Order(players, spares, site, plot, year, options.wishes_from(context), length.value)
        order = replace(order, veto=Veto.of(without or ()))
        if party:
            own = own_party(context, party, rules, order.wishes, rolled_from)
            rules = get_system(own.system)
            order = replace(order, party=own.characters, players=len(own.characters), near_year=own.year)
        given = options.given_options(
            context, rules, *vars(order), *options.SHAPING, "without", "battle_maps", "difficulty", "no_playtest"
        )
        night = make_night(
            rules, rolled_from, order, None if no_playtest else partial(tune, difficulty=difficulty.value)
        )
        # The command is printed in the booklet, which is no place for the GM's folders.
        night.options = given | ({"party": party.name} if party else {})
        night.battle_maps = sorted({night.room_called(room).id for room in battle_maps or ()})
        return night

    publish(make, context)
