"""Telling the GM what her edits have done to a saved file."""

from generator.cli.terminal import note
from generator.playtest.course import fingerprint
from generator.playtest.measure import measure
from generator.scenario.edits import ignored_sums, outdated
from generator.scenario.files import Opened
from generator.scenario.progress import out_of_reach
from generator.scenario.rewriting import cut_short
from generator.scenario.scenario import Scenario

_MOST_WARNINGS = 30


def tell_of_edits(file: Opened) -> None:
    saved = file.saved
    if isinstance(saved, Scenario) and (lost := out_of_reach(saved)):
        note(
            f"Warning: {file.source} cannot be finished. "
            f"The party cannot reach {', '.join(lost)} without forcing a lock."
        )
    warnings = list(dict.fromkeys(file.located(outdated(saved))))
    warnings += [
        f'{file.source}, line {line}: the # starts a comment. If it is part of the text, put "quotes" round that.'
        for line in cut_short(file.text)
    ]
    for sum_note in file.located(ignored_sums(saved, file.data))[:_MOST_WARNINGS]:
        note(f"Note: {sum_note}")
    for warning in warnings[:_MOST_WARNINGS]:
        note(f"Warning: {warning}")
    if more := warnings[_MOST_WARNINGS:]:
        note(f"… and {len(more)} more.")


def replay(night: Scenario, same_rooms: bool = False) -> None:
    """If its playtest is stale. With the `same_rooms`, it keeps its difficulty, if that is still true."""
    old = night.playtest
    if old and old.of != fingerprint(night):
        new = measure(night)
        tuned = new.model_copy(update={key: getattr(old, key) for key in ("difficulty", "one_more", "one_fewer")})
        night.playtest = tuned if same_rooms and not tuned.off_target else new
        note(
            "Its numbers have changed, so its playtest was stale. It has been played again: "
            f"{new.survival:.0%} get out, where {old.survival:.0%} did."
        )
