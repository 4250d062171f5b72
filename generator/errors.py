"""Mistakes that a user can mend. Any other exception is a bug."""

from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from unicodedata import normalize

MOST_PROBLEMS = 100


class UserError(ValueError):
    """One or more problems, each a line of the message. As a ValueError, it can be raised in a validator."""

    def __init__(self, *problems: str) -> None:
        if len(problems) > MOST_PROBLEMS + 1:
            problems = (*problems[:MOST_PROBLEMS], f"… and {len(problems) - MOST_PROBLEMS} more.")
        super().__init__("\n".join(problems))
        self.problems = problems


def suggestion(given: str, known: Iterable[str]) -> str:
    """The nearest valid name, or all of them if they are few."""
    names = {name.casefold(): name for name in sorted(known)}
    if nearest := get_close_matches(given.casefold()[:100], list(names)[:2000], n=1):
        return f" Did you mean '{names[nearest[0]]}'?"
    return f" Choose from: {', '.join(names.values())}." if 0 < len(names) <= 20 else ""


def name_among(what: str, given: str, known: Iterable[str]) -> str:
    """The known name that `given` means, whatever its case and separators."""
    names = list(known)
    if (meant := name_meant(given, names)) is None:
        raise UserError(f"There is no {what} '{given}'.{suggestion(given, names)}")
    return meant


def index_among(what: str, which: str, names: list[str]) -> int:
    """By its number, its name, or one word of that."""
    if which.isdecimal() and len(which) < 9 and 1 <= int(which) <= len(names):
        return int(which) - 1
    if whole := name_meant(which, names):
        return names.index(whole)
    wanted = f" {which.casefold()} "
    if len(matches := [index for index, name in enumerate(names) if wanted in f" {name.casefold()} "]) == 1:
        return matches[0]
    known = ", ".join(f"{number} {name}" for number, name in enumerate(names[:20], 1)) or "none"
    raise UserError(f"Which {what}? '{which}' does not name one. There are: {known}{', …' * (len(names) > 20)}.")


def name_meant(given: str, known: Iterable[str]) -> str | None:
    return next((name for name in known if plain_name(name) == plain_name(given)), None)


@lru_cache(maxsize=4096)
def plain_name(name: str) -> str:
    """Without its case and separators."""
    spaced = normalize("NFC", name).casefold().replace("-", " ").replace("_", " ").replace(",", " ")
    return " ".join(spaced.replace("armor", "armour").split())
