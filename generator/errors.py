"""Mistakes that a user can mend. Any other exception is a bug."""

from collections.abc import Iterable
from difflib import get_close_matches


class UserError(ValueError):
    """One or more problems, each a line of the message. As a ValueError, it can be raised in a validator."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


def suggestion(given: str, known: Iterable[str]) -> str:
    """The nearest valid name, or all of them if they are few."""
    names = sorted(known)
    if nearest := get_close_matches(given.casefold(), names, n=1):
        return f" Did you mean '{nearest[0]}'?"
    return f" Choose from: {', '.join(names)}." if 0 < len(names) <= 20 else ""


def name_among(what: str, given: str, known: Iterable[str]) -> str:
    """The known name that `given` means, whatever its case and separators."""
    names = {_plain(name): name for name in known}
    if _plain(given) not in names:
        raise UserError(f"There is no {what} '{given}'.{suggestion(given, names.values())}")
    return names[_plain(given)]


def _plain(name: str) -> str:
    return " ".join(name.casefold().replace("-", " ").replace("_", " ").split())
