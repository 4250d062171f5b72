from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli import options
from generator.cli.publish import publish
from generator.errors import UserError
from generator.limits import LARGEST_PARTY, MOST_CHARACTERS
from generator.systems import DEFAULT_SYSTEM, get_system

if TYPE_CHECKING:
    from generator.scenario.saved import Saved

USUAL_COUNT = 6


def pregens(
    context: typer.Context,
    count: Annotated[
        int | None,
        typer.Option(
            "-n", min=1, max=MOST_CHARACTERS, help="How many, not counting spares.", show_default=str(USUAL_COUNT)
        ),
    ] = None,
    party_size: Annotated[int, typer.Option(min=1, max=LARGEST_PARTY, help="How many know each other.")] = 6,
    spares: Annotated[int, typer.Option(min=0, max=MOST_CHARACTERS, help="Extra characters, who know nobody.")] = 0,
    names: options.Names = None,
    locale: options.Locale = None,
    background: options.Background = None,
    year: options.Year = None,
    min_age: options.MinAge = 0,
    default_scores: options.DefaultScores = False,
    hd: options.HitDice = None,
    compact: Annotated[bool, typer.Option("--compact", help="In osr, print four small sheets to a page.")] = False,
    blank: Annotated[bool, typer.Option("--blank", help="Print -n empty sheets to fill in by hand.")] = False,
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
    """Make a pack of character sheets, and a summary for the GM."""

    def make() -> "Saved":
        from generator.scenario.pack import blank_pack, make_pack

        rules, own_seed = get_system(system), options.seed_or_new(seed)
        people = options.given_options(context, rules, "party_size", "spares", "year", *options.SHAPING)
        sheets = options.given_options(context, rules, "count", "compact", "blank")
        # The locale may be a standing choice.
        if blank and (needless := people.keys() - {"locale"}):
            raise UserError(f"A blank sheet has nobody on it, so it takes no --{min(needless)}.")
        if blank:
            pack = blank_pack(rules, own_seed, count or USUAL_COUNT)
        else:
            enough = count or max(USUAL_COUNT, len(names or ()) - spares)
            pack = make_pack(rules, own_seed, options.wishes_from(context), enough, party_size, spares)
        pack.compact, pack.options = compact, sheets | people
        return pack

    publish(make, context)
