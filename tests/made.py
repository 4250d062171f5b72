"""Characters and creatures for tests, from a few numbers."""

from generator.people.character import Character
from generator.systems import get_system

LOOKS = {"height": "tall", "weight": "thin", "age": "adult", "feature": "scar", "clothing": "casual"}


def character(system, stats, *gear):
    """Each piece of gear is a name, or its fields."""
    data = {
        "name": "Ada Test",
        "age": 30,
        "background": "driver",
        "persona": "brave",
        "appearance": LOOKS,
        "description": "",
        "stats": stats,
        "gear": [{"name": item} if isinstance(item, str) else item for item in gear],
    }
    return Character.model_validate(data, context=get_system(system).context)


def creature_stats(system, name, **changes):
    return next(one.stats for one in get_system(system).bestiary if one.name == name).model_copy(update=changes)


def printed_rules(system):
    """Every rule's text and every grid's row on the reference pages."""
    players, screen = get_system(system).panels()
    parts = [part for panel in (players, *screen) for part in panel.parts]
    return [line for part in parts for line in (map(" | ".join, part.rows) if hasattr(part, "rows") else [part.text])]
