"""Stage 1. In: a system and the GM's wishes. Out: a plot with its forks rolled, a site, a date and a cast."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from generator.errors import UserError, name_among
from generator.people.names import full_name, new_name
from generator.people.person import SEXES, Person
from generator.rolling.library import plots_of, sites_of
from generator.rolling.streams import Streams
from generator.scenario.calendar import spellings
from generator.scenario.plot_spec import PlotSpec, plot_data, plot_spec
from generator.scenario.site_spec import SiteSpec, site_spec
from generator.systems import system_names

FLOOR_ROLES = ("early", "late")


@dataclass(frozen=True)
class Premise:
    plot_name: str
    site_name: str
    forks: dict[str, str]
    plot: PlotSpec
    site: SiteSpec
    night: date


@dataclass(frozen=True)
class Actor:
    person: Person
    born: date

    def facts(self, key: str) -> dict[str, str]:
        born = self.born
        return self.person.facts(
            key,
            birthday=spellings(born)["date"],
            born=str(born.year),
            birth_day=str(born.day),
            birth_month=spellings(born)["month"],
            dd=f"{born.day:02}",
            mm=f"{born.month:02}",
        )


def can_stage(site: SiteSpec, plot: PlotSpec) -> bool:
    kinds = [kind for floor in site.floors for kind in (floor.corridor, *floor.rooms)]
    roles = {*FLOOR_ROLES, *(role for kind in kinds for role in site.kinds[kind].roles)}
    return all(roles.intersection(options) for options in plot.roles())


def roll_premise(
    system: str, streams: Streams, site: str | None, plot: str | None, year: int | None, forks: Mapping[str, str]
) -> Premise:
    """`forks` fixes some or all of the plot's forks."""
    if not plots_of(system):
        plotted = ", ".join(filter(plots_of, system_names()))
        raise UserError(f"There are no plots for {system}, only for {plotted}. It has pregens, encounter and rules.")
    rng = streams.of("premise")
    plots = [name_among(f"{system} plot", plot, plots_of(system))] if plot else plots_of(system)
    sites = [name_among(f"{system} site", site, sites_of(system))] if site else sites_of(system)
    pairs = [(one, other) for one in plots for other in sites]
    misfits = []
    for plot_name, site_name in rng.sample(pairs, len(pairs)):
        rolled = {name: rng.choice(branches) for name, branches in plot_data(system, plot_name)["forks"].items()}
        rolled.update(forks)
        story = plot_spec(system, plot_name, rolled, streams.of("plot"))
        place = site_spec(site_name, streams.of("site"))
        if year and not story.years.holds(year):
            misfits.append(f"The plot {plot_name} is for the years {story.years.low} to {story.years.high}.")
        elif not can_stage(place, story):
            misfits.append(f"The site {site_name} lacks rooms that the plot {plot_name} needs.")
        else:
            usual_year = story.years.roll(rng)
            night = date(year or usual_year, rng.choice(story.months), rng.randint(1, 28))
            return Premise(plot_name, site_name, rolled, story, place, night)
    raise UserError(*dict.fromkeys(misfits))


def roll_cast(premise: Premise, party: Sequence[Person], rng: Random, locale: str | None) -> dict[str, Actor]:
    cast: dict[str, Actor] = {}
    # Different birthdays, for puzzles, and none that falls on the night or needs a leap year.
    days_past_birthday = rng.sample(range(2, 363), len(premise.plot.cast))
    for (key, part), days in zip(premise.plot.cast.items(), days_past_birthday, strict=True):
        sex, age = part.sex or rng.choice(SEXES), part.ages.roll(rng)
        birthday = premise.night - timedelta(days=days)
        birthday -= timedelta(days=(birthday.month, birthday.day) == (2, 29))
        born = birthday.replace(year=birthday.year - age)
        beside = [*party, *(actor.person for actor in cast.values())]
        first, last = new_name(rng, sex, born.year, beside, locale=locale)
        last = cast[part.kin].person.last if part.kin else last
        cast[key] = Actor(Person(first, last, sex, age, full_name(first, last, locale), part.title), born)
    return cast
