from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli import options
from generator.cli.publish import Delivery, publish
from generator.cli.terminal import labelled, note, say
from generator.systems import DEFAULT_SYSTEM, get_system

if TYPE_CHECKING:
    from generator.scenario.saved import Encounters


def encounter(
    context: typer.Context,
    count: Annotated[int, typer.Option("-n", min=1, help="How many, all different.")] = 1,
    site: options.Site = None,
    year: options.Year = None,
    without: options.Without = None,
    pdf: Annotated[bool, typer.Option("--pdf", help="Make a PDF instead. -o and --open mean this too.")] = False,
    system: options.SystemName = DEFAULT_SYSTEM,
    seed: options.Seed = None,
    as_json: options.AsJson = False,
    folder: options.Folder = None,
    force: options.Force = False,
    paper: options.PaperSize = None,
    open_it: options.Open = False,
) -> None:
    """Roll situations to run at once, with their stat blocks."""

    def make() -> "Encounters":
        from generator.rolling.veto import Veto
        from generator.scenario.encounters import make_encounters

        rules = get_system(system)
        pull = make_encounters(rules, options.seed_or_new(seed), count, site, year, Veto.of(without or ()))
        pull.options = options.given_options(context, rules, "count", "site", "year", "without")
        return pull

    if pdf or as_json or folder or open_it:
        publish(make, Delivery(as_json, folder, force, paper, open_it))
    else:
        _show(make())


def _show(pull: "Encounters") -> None:
    system = get_system(pull.system)
    creatures = {creature.name: creature for creature in pull.creatures}
    for situation in pull.encounters:
        say(situation.title.upper(), bold=True)
        labelled("First", situation.noticed)
        labelled("Then", situation.text)
        labelled("Ground", situation.ground)
        labelled("Way round", situation.way_round)
        labelled("Afterwards", situation.leaves)
        for foe in situation.foes:
            creature = creatures[foe.name]
            block = system.stat_block(creature)
            labelled(f"{foe.count} {creature.called(foe.count)}{'†' * creature.house} ", block.line)
            for line in (block.track, *(f"{trait.name}. {trait.text}" for trait in block.traits)):
                labelled("", line)
        for roll in situation.rolls:
            labelled("Roll", f"{roll.name}. {roll.text}")
        say()
    note(f"† is a house rule. To roll the same again: {pull.command}")
