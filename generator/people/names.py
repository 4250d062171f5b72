"""Names that suit a year of birth and that nobody at the table will mix up."""

from collections.abc import Collection, Sequence
from functools import cache
from random import Random

from generator.people.person import Person
from generator.rolling.library import document

# Faker's lists are the commonest US names for births in these decades.
_FAKER_DECADES = range(1960, 2000)
_TRIES = 400


@cache
def _faker_names(kind: str) -> tuple[str, ...]:
    from faker.providers.person.en_US import Provider

    names = sorted(getattr(Provider, kind).items(), key=lambda entry: -entry[1])
    # The rarest given names belong to one decade only, and Faker does not say which.
    return tuple(name for name, _ in names[: None if kind == "last_names" else 120])


def given_names(sex: str, born: int) -> Sequence[str]:
    if born in _FAKER_DECADES:
        return _faker_names(f"first_names_{sex}")
    by_decade = document("common/people/names")["first_names"]
    nearest = min(by_decade, key=lambda decade: abs(int(decade) + 4.5 - born))
    return list(by_decade[nearest][sex])


def new_name(rng: Random, sex: str, born: int, beside: Sequence[Person], taken: Collection[str] = ()) -> tuple[str, str]:
    """A first name and surname whose initials nobody in `beside` has, while initials last."""
    used = {part for person in beside for part in (person.first, person.last)}
    firsts = _unlike(given_names(sex, born), used, {person.first[0] for person in beside})
    lasts = _unlike(_faker_names("last_names"), used, {person.last[0] for person in beside})
    for _ in range(_TRIES):
        first, last = rng.choice(firsts), rng.choice(lasts)
        if not last.startswith(first) and f"{first} {last}" not in taken:
            break
    return first, last


def _unlike(names: Sequence[str], used: set[str], initials: set[str]) -> list[str]:
    unused = [name for name in names if name not in used]
    return [name for name in unused if name[0] not in initials] or unused
