"""Names that suit a year of birth and that nobody at the table will mix up."""

import re
from collections.abc import Collection, Sequence
from functools import cache
from random import Random

from generator.people.person import Person
from generator.rolling.library import document

_TRIES = 400
_PREFIX = re.compile(r"^(Mc|O(?=brien|conn|donn|nea|nei))(.)")


@cache
def _surnames() -> tuple[str, ...]:
    from faker.providers.person.en_US import Provider

    # Faker writes Mcgee and Obrien.
    return tuple(_PREFIX.sub(_respelt, name) for name in Provider.last_names)


def _respelt(match: re.Match[str]) -> str:
    return ("O’" if match[1] == "O" else match[1]) + match[2].upper()


def given_names(sex: str, born: int) -> Sequence[str]:
    """From our own lists: Faker's do not say which decade a name belongs to."""
    by_decade = document("common/people/names")["first_names"]
    nearest = min(by_decade, key=lambda decade: abs(int(decade) + 4.5 - born))
    return list(by_decade[nearest][sex])


def new_name(
    rng: Random, sex: str, born: int, beside: Sequence[Person], taken: Collection[str] = ()
) -> tuple[str, str]:
    """A first name and surname whose initials nobody in `beside` has, while initials last."""
    used = {part for person in beside for part in (person.first, person.last)}
    firsts = _unlike(given_names(sex, born), used, {person.first[0] for person in beside})
    lasts = _unlike(_surnames(), used, {person.last[0] for person in beside})
    for _ in range(_TRIES):
        first, last = rng.choice(firsts), rng.choice(lasts)
        if not last.startswith(first) and f"{first} {last}" not in taken:
            break
    return first, last


def _unlike(names: Sequence[str], used: set[str], initials: set[str]) -> list[str]:
    unused = [name for name in names if name not in used]
    return [name for name in unused if name[0] not in initials] or unused
