from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli import options
from generator.cli.publish import Delivery, publish
from generator.systems import DEFAULT_SYSTEM, get_system

if TYPE_CHECKING:
    from generator.scenario.saved import Saved

MOST_CHARACTERS = 2_000


def pregens(
    context: typer.Context,
    count: Annotated[int, typer.Option("-n", min=1, max=MOST_CHARACTERS, help="How many, not counting spares.")] = 6,
    party_size: Annotated[int, typer.Option(min=1, max=options.LARGEST_PARTY, help="How many know each other.")] = 6,
    spares: Annotated[int, typer.Option(min=0, max=MOST_CHARACTERS, help="Extra characters, who know nobody.")] = 0,
    background: options.Background = None,
    year: Annotated[
        int, typer.Option(min=1950, max=2030, help="The year, which shapes names and lives.")
    ] = options.USUAL_YEAR,
    min_age: options.MinAge = 0,
    default_scores: options.DefaultScores = False,
    system: options.SystemName = DEFAULT_SYSTEM,
    seed: options.Seed = None,
    as_json: options.AsJson = False,
    folder: options.Folder = None,
    force: options.Force = False,
    paper: options.PaperSize = None,
    open_it: options.Open = False,
) -> None:
    """Make a pack of character sheets, and a summary for the GM."""

    def make() -> "Saved":
        from generator.people.profile import Wishes
        from generator.scenario.pack import make_pack

        wishes = Wishes(year, min_age, background, default_scores)
        pack = make_pack(get_system(system), options.seed_or_new(seed), wishes, count, party_size, spares)
        pack.options = options.given_options(context, "count", "party_size", "spares", *vars(wishes))
        return pack

    publish(make, Delivery(as_json, folder, force, paper, open_it))
