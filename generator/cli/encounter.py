from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli import options
from generator.cli.own_party import own_party
from generator.cli.publish import publish
from generator.cli.terminal import labelled, note, say
from generator.errors import UserError
from generator.systems import DEFAULT_SYSTEM, get_system

if TYPE_CHECKING:
    from generator.playtest.one_fight import Arena
    from generator.scenario.saved import Encounters
    from generator.systems.base import System

_ASK_FOR_ODDS = ("foes", "difficulty", "players", "hd", "party")


def encounter(
    context: typer.Context,
    count: Annotated[int, typer.Option("-n", min=1, help="How many, all different.")] = 1,
    site: options.Site = None,
    year: options.Year = None,
    foes: Annotated[str | None, typer.Option(help='A fight of your own, such as "2 zombies, 1 ghoul".')] = None,
    difficulty: Annotated[
        options.Difficulty | None,
        typer.Option(case_sensitive=False, help="Size each fight so that 80%, 55% or 30% get away."),
    ] = None,
    players: options.Players = 4,
    hd: options.HitDice = None,
    party: options.Party = None,
    without: options.Without = None,
    pdf: Annotated[bool, typer.Option("--pdf", help="Make a PDF instead. -o and --open mean this too.")] = False,
    system: options.SystemName = DEFAULT_SYSTEM,
    seed: options.Seed = None,
    tables: options.Tables = None,
    as_json: options.AsJson = False,
    folder: options.Folder = None,
    force: options.Force = False,
    paper: options.PaperSize = None,
    ink_saver: options.InkSaver = False,
    templates: options.Templates = None,
    open_it: options.Open = False,
) -> None:
    """Roll situations to run at once, with their stat blocks.

    --foes, --difficulty, --players, --hd and --party each add simulated odds.
    """
    if foes is not None and (
        clash := [name for name in ("count", "site", "difficulty", "without") if options.was_typed(context, name)]
    ):
        raise UserError(f"--foes says what is met, so leave out {'-n' if clash[0] == 'count' else '--' + clash[0]}.")

    def make() -> "Encounters":
        from generator.rolling.veto import Veto
        from generator.scenario.encounters import make_encounters
        from generator.scenario.named_foes import named_encounter

        rules, rolled_from, veto = get_system(system), options.seed_or_new(seed), Veto.of(without or ())
        if any(options.was_typed(context, name) for name in _ASK_FOR_ODDS):
            rules, arena = _arena(context, rules, rolled_from)
            if foes is None:
                judge = partial(arena.judge, difficulty.value if difficulty else None)
                pull = make_encounters(rules, rolled_from, count, site, year, veto, judge, sized=bool(difficulty))
            else:
                pull = arena.judged(named_encounter(rules, rolled_from, foes))
        else:
            pull = make_encounters(rules, rolled_from, count, site, year, veto)
        pull.options = options.given_options(context, rules, "count", "site", "year", "without", *_ASK_FOR_ODDS)
        pull.options |= {"party": party.name} if party else {}
        return pull

    if pdf or as_json or folder or open_it:
        publish(make, context)
    else:
        _show(pull := make())
        note(f"† is a house rule. To roll the same again: {options.command_again(context, pull)}")


def _arena(context: typer.Context, system: "System", seed: str) -> tuple["System", "Arena"]:
    from generator.people.profile import Wishes
    from generator.playtest.one_fight import Arena, typical_parties
    from generator.scenario.order import ADULT

    given = context.params
    wishes = Wishes(year=given["year"] or 0, min_age=ADULT, hd=given["hd"])
    if not given["party"]:
        return system, Arena(system, typical_parties(system, seed, given["players"], wishes), seed)
    own = own_party(context, Path(given["party"]), system, wishes, seed)
    return get_system(own.system), Arena(get_system(own.system), [own.characters], seed)


def _show(pull: "Encounters") -> None:
    system = get_system(pull.system)
    creatures = {creature.name: creature for creature in pull.creatures}
    for situation in pull.encounters:
        say(situation.title.upper(), bold=True)
        texts = (situation.noticed, situation.text, situation.ground, situation.way_round, situation.leaves)
        for label, text in zip(("First", "Then", "Ground", "Way round", "Afterwards"), texts, strict=True):
            if text:
                labelled(label, text)
        for foe in situation.foes:
            creature = creatures[foe.name]
            block = system.stat_block(creature)
            labelled(f"{foe.count} {creature.called(foe.count)}{'†' * creature.house} ", block.line)
            for line in (block.track, *(f"{trait.name}. {trait.text}" for trait in block.traits)):
                labelled("", line)
        for roll in situation.rolls:
            labelled("Roll", f"{roll.name}. {roll.text}")
        if situation.odds:
            labelled("Odds", situation.odds.told)
        say()
