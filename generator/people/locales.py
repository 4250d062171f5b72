"""Other countries' names, from Faker."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from generator.errors import UserError, name_among
from generator.people.person import SEXES
from generator.rolling.library import document

# Faker is asked through its methods, since some locales build their surnames and list none.
_SAMPLE = 600


def _provider(locale: str) -> Any:
    return import_module(f"faker.providers.person.{locale}").Provider


def _tells_sexes(locale: str) -> bool:
    return all(hasattr(_provider(locale), f"first_names_{sex}") for sex in SEXES)


@cache
def _locales() -> list[str]:
    return [module.name for module in iter_modules(import_module("faker.providers.person").__path__)]


def locale_named(given: str) -> str:
    """`pl`, `pl-pl` and `pl_PL.UTF-8` are all `pl_PL`."""
    asked = given.partition(".")[0].strip().casefold()
    of_language = [locale for locale in _locales() if locale.startswith(f"{asked}_")]
    if of_language:
        home = f"{asked}_{asked.upper()}"
        usual = home if home in of_language else of_language[0]
        asked = document("common/people/names")["usual_locales"].get(asked, usual)
    locale = name_among("locale", asked, _locales())
    if not _tells_sexes(locale):
        raise UserError(f"The names of {locale} are not sorted by sex, so they cannot be used. Give names with --name.")
    return locale


@cache
def local_names(locale: str, part: str, sex: str) -> list[str]:
    """`part` is `first` or `last`."""
    from faker import Generator

    generator = Generator()
    generator.seed_instance(0)
    draw = getattr(_provider(locale)(generator), f"{part}_name_{sex}")
    return sorted({name.replace("'", "’") for _ in range(_SAMPLE) if (name := draw().strip())})


def sexes_called(first: str, locale: str | None = None) -> list[str]:
    """One entry for each list that has this given name: the locale's own lists, or every locale's."""
    locales = [locale] if locale else filter(_tells_sexes, _locales())
    return [sex for one in locales for sex in SEXES if first in getattr(_provider(one), f"first_names_{sex}")]
