from pathlib import Path
from typing import Annotated

import typer

from generator.cli import options
from generator.cli.terminal import columns, note, print_json, say, working
from generator.errors import UserError


def playtest(
    file: Annotated[Path, typer.Argument(help="A scenario.yaml, or the same as JSON.")],
    runs: Annotated[int, typer.Option(min=1, max=100_000, help="How many nights to play.")] = 500,
    seed: Annotated[str | None, typer.Option(help="For the dice.", show_default="the scenario’s")] = None,
    tables: options.Tables = None,
    as_json: options.AsJson = False,
) -> None:
    """Simulate a saved scenario, with your edits. The file is not changed."""
    from generator.playtest.measure import measure
    from generator.scenario.figures import danger_word
    from generator.scenario.files import load
    from generator.scenario.progress import out_of_reach
    from generator.scenario.scenario import Scenario

    night = load(file)
    if not isinstance(night, Scenario):
        raise UserError(f"{file} is not a scenario. For a party's odds in a fight: saferoom encounter --party FILE")
    if lost := out_of_reach(night):
        note(f"Warning: the party cannot reach {', '.join(lost)} without forcing a lock, which is not simulated.")
    with working("Playing"):
        figures = measure(night, runs, options.seed_or_new(seed) if seed is not None else "")
    if as_json:
        print_json(figures.model_dump(mode="json"))
        return
    say(f"{night.title}: {figures.survival:.0%} get out, in {runs:,} simulated night{'s' * (runs != 1)}.", bold=True)
    rows = [
        (
            night.place_of(point),
            f"{point.health:.0%}",
            f"{point.rounds:.0f}",
            "" if point.danger is None else f"{point.danger:.0%}, {danger_word(point.danger)}",
        )
        for point in figures.route
    ]
    columns([("After", "Health", "Rounds", "Someone falls"), *rows], indent="  ")
    if figures.deadliest:
        say(f"The deadliest room: {night.place_of(figures.deadliest)}.")
