"""Dates round the night of the game, as slots."""

import re
from datetime import date, timedelta

from generator.rolling.library import document

_DAY = re.compile(r"day([-+]\d{1,5})?(?:\.(\w+))?")


def spellings(day: date) -> dict[str, str]:
    words = document("common/words")
    weekday, month = words["weekdays"][day.weekday()], words["months"][day.month - 1]
    return {
        "": f"{weekday} {day.day} {month}",
        "weekday": weekday,
        "month": month,
        "date": f"{day.day} {month}",
        "short": f"{day.day} {month[:3]}",
        "full": f"{weekday} {day.day} {month} {day.year}",
    }


class DatedFacts(dict[str, str]):
    """Facts that also answer `day`, `day-3.weekday` and the like."""

    def __init__(self, night: date) -> None:
        super().__init__()
        self.night = night

    def __missing__(self, slot: str) -> str:
        match = _DAY.fullmatch(slot)
        if not match:
            raise KeyError(slot)
        return spellings(self.night + timedelta(days=int(match[1] or 0)))[match[2] or ""]
