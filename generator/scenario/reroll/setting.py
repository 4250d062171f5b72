"""What a part is rolled among: the file's own plot, site and facts, and what has been used already."""

import re
from collections.abc import Iterable
from functools import cached_property
from random import Random

from generator.errors import UserError
from generator.rolling.library import plots_of, sites_of
from generator.rolling.phrases import Roller
from generator.rolling.streams import Streams
from generator.rolling.veto import Veto
from generator.scenario.as_rolled import check_of
from generator.scenario.plot_spec import PlotSpec, given_forks, plot_spec
from generator.scenario.saved import Saved
from generator.scenario.scenario import Scenario
from generator.scenario.site_spec import Anywhere, SiteSpec, site_spec, words_for_anywhere
from generator.scenario.without import sifted
from generator.systems import get_system

_SLOT = re.compile(r"\{[^{}]*\}")
_SHARE_ALIKE = 0.8


class Setting:
    def __init__(self, saved: Saved, part: str) -> None:
        """It counts the reroll, so that the next one has other dice."""
        saved.rerolls[part] = saved.rerolls.get(part, 0) + 1
        self.saved, self.system = saved, get_system(saved.system)
        self.rng: Random = Streams(saved.seed, saved.rerolls).of(part)
        without = saved.options.get("without", [])
        self.veto = Veto.of([without] if isinstance(without, str) else without)
        self.kept: list[str] = []
        """The edited texts that depended on the part."""
        self.replaced: list[str] = []
        """Those that were the part itself."""
        self._rolled = saved.as_rolled.checked()

    def has_come(self, text: str) -> bool:
        """Whether it has ever been rolled for this file, and so is no edit."""
        return check_of(text) in self._rolled

    def option(self, name: str) -> str:
        return value if isinstance(value := self.saved.options.get(name, ""), str) else ""

    def roller(self) -> Roller:
        year = {"year": str(year)} if (year := getattr(self.saved, "year", None)) else {}
        return Roller(self.rng, self.system.terms | self.saved.as_rolled.slots | year, veto=self.veto)

    @cached_property
    def night(self) -> Scenario:
        night = self.saved
        assert isinstance(night, Scenario)
        if night.plot not in plots_of(night.system) or night.site not in sites_of(night.system):
            raise UserError(f"The plot {night.plot} or the site {night.site} is not built in. Name its --tables again.")
        if not night.as_rolled.rooms:
            raise UserError("This file has lost its `as_rolled`, which a reroll needs.")
        return night

    @property
    def forks(self) -> dict[str, str]:
        return self.night.forks | given_forks(self.night.system, self.night.site, self.night.length)

    @cached_property
    def plot(self) -> PlotSpec:
        night = self.night
        return sifted(plot_spec(night.system, night.plot, self.forks, self.rng, self.veto), self.veto)

    @cached_property
    def site(self) -> SiteSpec:
        return sifted(site_spec(self.night.site, self.rng, self.veto), self.veto)

    @cached_property
    def anywhere(self) -> Anywhere:
        return sifted(words_for_anywhere(self.system.name), self.veto)

    def warn_of(self, tags: Iterable[str]) -> None:
        self.night.content_notes += sorted(set(tags) - set(self.night.content_notes))


def words_in(texts: Iterable[str]) -> list[set[str]]:
    return [set(re.findall(r"\w+", text.lower())) for text in texts]


def is_among(row: str, texts: list[set[str]]) -> bool:
    """Whether one of these came from this row, whatever filled its slots, and though it was edited a little."""
    (words,) = words_in([_SLOT.sub(" ", row)])
    return bool(words) and any(len(words & text) >= _SHARE_ALIKE * len(words) for text in texts)
