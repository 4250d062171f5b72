"""Which files each kind of saved file makes."""

from generator.render.cards import encounter_cards
from generator.render.engine import Printed
from generator.render.press import Jobs, Press
from generator.render.printer import Printer
from generator.render.style import Style
from generator.scenario.rulebook import Rulebook
from generator.scenario.saved import Encounters, Pack, Saved
from generator.scenario.scenario import Scenario
from generator.scenario.table_book import TableBook
from generator.systems import get_system

_NAMES = {
    "pack": ["pregens.pdf", "gm-summary.pdf"],
    "encounters": ["encounters.pdf", "cards.pdf"],
    "tables": ["tables.pdf"],
    "rules": ["player-reference.pdf", "gm-screen.pdf"],
}

Printable = Saved | Rulebook | TableBook


def file_names(saved: Printable) -> list[str]:
    if isinstance(saved, Scenario):
        from generator.render.night_kit import night_names

        return night_names(saved)
    names = _NAMES[saved.kind]
    return names[:1] if isinstance(saved, Pack) and not saved.characters else names


def print_kit(saved: Printable, style: Style, printer: Printer) -> dict[str, Printed]:
    """Each file by its name in the kit."""
    press = Press(get_system(saved.system), style, printer)
    if isinstance(saved, Scenario):
        from generator.render.night_kit import print_night

        return print_night(saved, press)
    documents = _jobs(saved, press)
    # Imported now, while the workers are busy.
    from generator.render.merge import merged

    names = file_names(saved)
    return {name: merged(jobs, style.ink_saver) for name, jobs in zip(names, documents, strict=True)}


def _jobs(saved: Printable, press: Press) -> list[Jobs]:
    if isinstance(saved, Pack):
        # It goes first, since collecting what the sheets leave behind would take longer than it does.
        summary = [press.summary(saved)] if saved.characters else []
        workers = press.printer.workers
        return [press.sheets(saved.characters, str(saved.year), workers, saved.blanks, saved.compact), *summary]
    if isinstance(saved, Rulebook):
        return [[press.print(name, book=saved)] for name in ("player-reference", "gm-screen")]
    if isinstance(saved, TableBook):
        return [[press.print("tables", book=saved)]]
    assert isinstance(saved, Encounters)
    cards = encounter_cards(saved, press.system)
    return [[press.print("encounters", pull=saved)], [press.print("cards", pages=cards, title="Encounter cards")]]
