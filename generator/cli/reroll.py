import re
import shlex
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli import folder as folders
from generator.cli import options
from generator.cli.publish import publish
from generator.cli.terminal import note, print_json, say
from generator.errors import UserError
from generator.limits import LARGEST_PARTY, MOST_HIT_DICE

if TYPE_CHECKING:
    from generator.scenario.encounters import Judge
    from generator.scenario.files import Opened
    from generator.scenario.saved import Saved


def reroll(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="A scenario.yaml, pack.yaml or encounters.yaml, or the same as JSON.")],
    parts: Annotated[list[str], typer.Argument(help="room:7, character:2, secret:2, title or encounter:3.")],
    tables: options.Tables = None,
    as_json: options.AsJson = False,
    folder: Annotated[
        Path | None, typer.Option("-o", "--output", help="Print the changed kit into this folder, with its own file.")
    ] = None,
    force: options.Force = False,
    paper: options.PaperSize = None,
    ink_saver: options.InkSaver = False,
    fillable: options.Fillable = False,
    templates: options.Templates = None,
    open_it: options.Open = False,
) -> None:
    """Roll parts of a saved file again. Your other edits and comments stay, and so does a copy of the old file."""
    from generator.cli.edited import tell_of_edits

    # `room 7` is one part, though the shell makes it two words.
    after, news, kept = _rerolled(file, re.split(r"\n(?!\d)", "\n".join(parts)))
    for line in news:
        (note if as_json else say)(line)
    for text in kept:
        note(f"Kept, since you edited it, but it may no longer fit: {text}")
    tell_of_edits(after)
    if as_json:
        print_json(after.saved.model_dump(mode="json"))
    elif folder and folder.resolve() != file.parent.resolve():
        publish(lambda: after.saved, context, lambda: {f"{after.saved.kind}{file.suffix}": after.text.encode()})
    elif folder:
        copy = _copy_name(file)
        publish(lambda: after.saved, context, lambda: {file.name: after.text.encode(), copy: file.read_bytes()})
        say(f"The file as it was is {file.with_name(copy)}.")
    else:
        _replace(file, after.text)


def _rerolled(file: Path, parts: list[str]) -> tuple["Opened", list[str], list[str]]:
    from generator.cli.edited import replay
    from generator.scenario.files import opened, read_saved
    from generator.scenario.reroll.parts import reroll as reroll_part
    from generator.scenario.rewriting import rewritten
    from generator.scenario.scenario import Scenario

    before = opened(file)
    saved, old = before.saved, before.saved.model_dump(mode="json")
    if "tables" in saved.options and not options.own_tables():
        note(f"It was made with --tables {saved.options['tables']}. Without that, only built-in tables are rolled on.")
    results = [reroll_part(saved, part, _judge(saved)) for part in parts]
    if isinstance(saved, Scenario) and any(one.lower().startswith("char") for one in parts):
        replay(saved, same_rooms=True)
    new = saved.model_dump(mode="json")
    try:
        after = read_saved(rewritten(before.text, old, new), str(file))
    except UserError:
        after = before
    if after is before or after.saved.model_dump(mode="json") != new:
        raise UserError(f"{file} cannot be changed there without harm: write out any YAML anchors or aliases in it.")
    return after, [came for came, _ in results], [text for _, kept in results for text in kept]


def _judge(saved: "Saved") -> "Judge | None":
    """Encounters that had odds get them again, unless those were for a party that the file does not hold."""
    if not any(one.odds for one in getattr(saved, "encounters", ())) or "party" in saved.options:
        return None
    from generator.people.profile import Wishes
    from generator.playtest.one_fight import Arena, typical_parties
    from generator.scenario.figures import TARGETS
    from generator.scenario.order import ADULT
    from generator.systems import get_system

    system = get_system(saved.system)
    numbers = {key: int(str(value)[:4]) for key, value in saved.options.items() if str(value).isdecimal()}
    wishes = Wishes(year=numbers.get("year", 0), min_age=ADULT, hd=min(MOST_HIT_DICE, numbers.get("hd", 0)) or None)
    parties = typical_parties(system, saved.seed, min(LARGEST_PARTY, numbers.get("players") or 4), wishes)
    difficulty = next((name for name in TARGETS if name == saved.options.get("difficulty")), None)
    return partial(Arena(system, parties, saved.seed).judge, difficulty)


def _copy_name(file: Path) -> str:
    names = (f"{file.stem}.before-{number}{file.suffix}" for number in count(1))
    return next(name for name in names if not file.with_name(name).exists())


def _replace(file: Path, text: str) -> None:
    file = file.resolve() if file.is_symlink() else file
    copy = _copy_name(file)
    try:
        folders.write_all(file.parent, {copy: file.read_bytes(), file.name: text.encode()}, force=True)
    except OSError as error:
        raise folders.explained(error, file.parent) from None
    say(f"{file} is changed. The file as it was is {file.with_name(copy)}.")
    again = shlex.join(["saferoom", "render", str(file), "-o", str(file.parent), "--force"])
    say(f"To print it, with any --paper, --ink-saver or --fillable that you want: {again}")
