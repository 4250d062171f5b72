"""Stage 1. In: a system and the GM's wishes. Out: a plot with its forks rolled, a site, a date and a cast."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import product
from random import Random

from generator.errors import UserError, name_among, name_meant
from generator.people.names import full_name, new_name
from generator.people.person import SEXES, Person
from generator.rolling.library import document, plot_path, plots_of, sites_of, subfolders
from generator.rolling.spans import Span, to_span
from generator.rolling.streams import Streams
from generator.rolling.words import listed
from generator.scenario.calendar import spellings
from generator.scenario.order import Order
from generator.scenario.plot_spec import PlotSpec, given_forks, plot_data, plot_spec
from generator.scenario.site_spec import SiteSpec, site_spec
from generator.scenario.without import sifted
from generator.systems import system_names

_YEARS_BEFORE = 8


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


def roll_premise(system: str, streams: Streams, order: Order, own_first: bool) -> Premise:
    """With `own_first`, the system's own plots come before those for any system, and otherwise after."""
    site, plot, year, length, veto = order.site, order.plot, order.year, order.length, order.veto
    rng = streams.of("premise")
    plots = [_plot_for(system, plot)] if plot else plots_of(system)
    sites = [_site_for(system, site)] if site else sites_of(system)
    plots.sort(key=lambda name: (plot_path(system, name).startswith("common/") == own_first, rng.random()))
    rng.shuffle(sites)
    misfits = []
    for plot_name, site_name in product(plots, sites):
        suited = document(f"{plot_path(system, plot_name)}/plot").get("sites", sites)
        if site_name not in suited:
            misfits += [f"The plot {plot_name} goes with the site {listed(suited, 'or')}."] * bool(site and plot)
            continue
        rolled = {name: rng.choice(branches) for name, branches in plot_data(system, plot_name)["forks"].items()}
        rolled.update(order.forks)
        given = given_forks(system, site_name, length)
        story = sifted(plot_spec(system, plot_name, rolled | given, streams.of("plot"), veto), veto)
        if veto.found_in({"notes": story.notes}):
            misfits.append(f"The plot {plot_name} cannot do without {veto}.")
        elif year and not story.years.holds(year):
            misfits.append(f"The plot {plot_name} is for the years {story.years.low} to {story.years.high}.")
        elif (place := sifted(site_spec(site_name, streams.of("site"), veto), veto)).since > (year or story.years.high):
            misfits.append(f"The site {site_name} is for {place.since} and later.")
        elif veto.found_in({"tags": place.tags}):
            misfits.append(f"The site {site_name} cannot do without {veto}.")
        else:
            years = Span(max(place.since, story.years.low), story.years.high)
            year = year or (order.near_year and min(max(order.near_year, years.low), years.high))
            night = date(year or _usual_year(system, years, rng), rng.choice(story.months), rng.randint(1, 28))
            return Premise(plot_name, site_name, rolled, story, place, night)
    raise UserError(*dict.fromkeys(misfits))


def _plot_for(system: str, given: str) -> str:
    if not name_meant(given, plots_of(system)):
        for other in system_names():
            if plot := name_meant(given, plots_of(other)):
                raise UserError(f"The plot {plot} goes with --system {other}.")
    return name_among("plot", given, plots_of(system))


def _site_for(system: str, given: str) -> str:
    site = name_among("site", given, subfolders("sites"))
    if site not in sites_of(system):
        users = listed(document(f"sites/{site}/site")["systems"], "or")
        raise UserError(f"The site {site} goes with --system {users}. {system} has {listed(sites_of(system))}.")
    return site


def _usual_year(system: str, years: Span, rng: Random) -> int:
    """In or shortly before the system's own period, if the plot allows."""
    own = to_span(document(f"{system}/rules")["years"])
    both = Span(max(own.low - _YEARS_BEFORE, years.low), min(own.high + 1, years.high))
    return (both if both.low <= both.high else years).roll(rng)


def roll_cast(premise: Premise, party: Sequence[Person], rng: Random, locale: str | None) -> dict[str, Actor]:
    cast: dict[str, Actor] = {}
    # Different birthdays, for puzzles, and none that falls on the night or needs a leap year.
    days_past_birthday = rng.sample(range(2, 363), len(premise.plot.cast))
    for (key, part), days in zip(premise.plot.cast.items(), days_past_birthday, strict=True):
        sex, age = part.sex or rng.choice(SEXES), part.ages.roll(rng)
        birthday = premise.night - timedelta(days=days)
        birthday -= timedelta(days=(birthday.month, birthday.day) == (2, 29))
        born = birthday.replace(year=birthday.year - age - part.dead_for)
        beside = [*party, *(actor.person for actor in cast.values())]
        first, last = new_name(rng, sex, born.year, beside, locale=locale)
        last = cast[part.kin].person.last if part.kin else last
        cast[key] = Actor(Person(first, last, sex, age, full_name(first, last, locale), part.title), born)
    return cast
