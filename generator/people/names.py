"""Names that suit a year of birth and that nobody at the table will mix up."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from random import Random
from unicodedata import category

from generator.errors import UserError
from generator.people.character import LONGEST_NAME
from generator.people.locales import local_names, sexes_called
from generator.people.person import SEXES, Person
from generator.rolling.library import document, remembered

_TRIES = 400
# Of the lists that have a given name, this share must agree on its sex.
_AGREEMENT = 0.85
# A longer first name is an initial in sentences, which would otherwise outgrow the sheet.
_LONGEST_IN_PROSE = 20
_PREFIX = re.compile(r"^(Mc|O(?=brien|conn|donn|nea|nei))(.)")


@remembered
def _surnames() -> tuple[str, ...]:
    from faker.providers.person.en_US import Provider

    never = set(document("common/people/names")["never_last"])
    # Faker writes Mcgee and Obrien.
    return tuple(_PREFIX.sub(_respelt, name) for name in Provider.last_names if name not in never)


def _respelt(match: re.Match[str]) -> str:
    return ("O’" if match[1] == "O" else match[1]) + match[2].upper()


def given_names(sex: str, born: int) -> Sequence[str]:
    """From our own lists: Faker's do not say which decade a name belongs to."""
    by_decade = document("common/people/names")["first_names"]
    nearest = min(by_decade, key=lambda decade: abs(int(decade) + 4.5 - born))
    return list(by_decade[nearest][sex])


def full_name(first: str, last: str, locale: str | None = None) -> str:
    between = _between_surname_and_first(locale)
    return f"{first} {last}" if between is None else f"{last}{between}{first}"


def _between_surname_and_first(locale: str | None) -> str | None:
    between: str | None = document("common/people/names")["surname_first"].get((locale or "").partition("_")[0])
    return between


def new_name(
    rng: Random, sex: str, born: int, beside: Sequence[Person], taken: Collection[str] = (), locale: str | None = None
) -> tuple[str, str]:
    """A first name and surname whose initials nobody in `beside` has, while initials last."""
    own = not locale or locale in document("common/people/names")["own_first_names"]
    firsts = given_names(sex, born) if own else local_names(str(locale), "first", sex)
    lasts: Sequence[str] = local_names(locale, "last", sex) if locale and locale != "en_US" else _surnames()
    used = {part for person in beside for part in (person.first, person.last)}
    firsts = _unlike(firsts, used, {person.first[0] for person in beside})
    lasts = _unlike(lasts, used, {person.last[0] for person in beside})
    never = document("common/people/names")["never"]
    for _ in range(_TRIES):
        first, last = rng.choice(firsts), rng.choice(lasts)
        if (
            not last.startswith(first)
            and full_name(first, last, locale) not in taken
            and f"{first} {last}" not in never
        ):
            break
    return first, last


def _unlike(names: Sequence[str], used: set[str], initials: set[str]) -> Sequence[str]:
    unused = [name for name in names if name not in used]
    return [name for name in unused if name[0] not in initials] or unused or names


def tidy_names(typed: Sequence[str]) -> tuple[str, ...]:
    names = tuple(" ".join(name.split()) for name in typed)
    for name in names:
        if not name or len(name) > LONGEST_NAME or any(category(letter) in ("Cc", "Cs") for letter in name):
            raise UserError(f"A name is 1 to {LONGEST_NAME} printable characters.")
    if twice := [name for name, times in Counter(names).items() if times > 1]:
        raise UserError(f"The name '{twice[0]}' is given twice. The sheets could not tell the two apart.")
    return names


def _title(word: str) -> str | None:
    """The sex that it tells, or None if it is no title."""
    titles: dict[str, str] = document("common/people/names")["titles"]
    return titles.get(word.casefold().strip(".,"))


def without_titles(name: str) -> list[str]:
    return [word.strip(",") or word for word in name.split() if _title(word) is None] or [name]


def named_person(name: str, age: int, locale: str | None) -> Person:
    """Someone whose name was typed. Where it does not tell their sex, their first name stands in for pronouns."""
    words = without_titles(name)
    first, last = (words[0], words[-1]) if _between_surname_and_first(locale) is None else (words[-1], words[0])
    sex = next(filter(None, map(_title, name.split())), "") or _sex_of(first.title(), locale)
    return Person(first if len(first) <= _LONGEST_IN_PROSE else first[0], last, sex, age, name)


def _sex_of(first: str, locale: str | None) -> str:
    decades = document("common/people/names")["first_names"].values()
    sexes = (
        (sexes_called(first, locale) if locale else [])
        or [sex for decade in decades for sex in SEXES if first in decade[sex]]
        or sexes_called(first)
    )
    return next((sex for sex in SEXES if sexes and sexes.count(sex) >= _AGREEMENT * len(sexes)), "")
