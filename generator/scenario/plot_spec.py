"""A plot as it is written in `tables/SYSTEM/plots/`, with its forks settled."""

from collections.abc import Mapping
from random import Random
from typing import Any

from pydantic import Field, SkipValidation

from generator.model import Model, Words, validate
from generator.people.party import Motives
from generator.people.person import Sex
from generator.rolling.choices import settle
from generator.rolling.fields import SpanField
from generator.rolling.library import folder, plot_path
from generator.rolling.tables import read_table
from generator.rolling.veto import NO_VETO, Veto
from generator.scenario.features import Feature
from generator.scenario.scenario import Clock, Document, Goal, ItemCard, Named
from generator.scenario.site_spec import Scene, Wandering


class Part(Model):
    job: str
    title: str = ""
    sex: Sex | None = None
    kin: str | None = None
    ages: SpanField
    dead_for: int = 0
    """Years. Their age is that at which they died."""
    about: str
    fate: str


class PlotFeature(Feature):
    id: str = ""
    roles: Words = Field(alias="in")
    reveals: Words = []
    gives: dict[str, str] = {}


class Trace(Feature):
    """What the story has left in a room. Nothing depends on it."""

    roles: Words = Field(alias="in")


class SurvivorSpec(Feature):
    who: str
    roles: Words = Field(alias="in")
    mark: str | None = "person"
    wants: str
    voice: str
    knows: str
    hides: str


class ThreatSpec(Feature):
    moves = True
    role: str
    creatures: Words = []
    """Those that the text fits, if it does not fit all that play the role."""
    ignores: Words = []
    """Quirks in the bestiary that its procedure replaces."""
    name: str
    lair: Words
    about: str
    weakness: str
    procedure: str
    signs: list[Feature] = Field(min_length=2)


class HandoutSpec(Document):
    found: str
    roles: Words = Field(alias="in")
    reveals: Words = []
    tags: Words = []


class Code(Model):
    """A `kind` of puzzle and what it is made from, or else a puzzle of the plot's own."""

    handouts: list[str] = Field(min_length=1)
    kind: str = ""
    source: str = ""
    who: Words = []
    things: Words = []
    events: Words = []
    sayings: Words = []
    answer: str = "{puzzle.answer}"
    reasoning: str = "{puzzle.reasoning}"
    hint: str = "{puzzle.hint}"


class ShowdownSpec(Model):
    """The last act in numbers, for the simulation."""

    rounds: int = Field(default=3, ge=0, le=10)
    foes: str = ""
    each: float = Field(default=0, ge=0, le=3)
    cures: bool = False


class PlotSpec(Model):
    summary: str
    years: SpanField
    months: list[int]
    sites: list[str] = []
    """Left out, for all."""
    needs: Words = []
    """Room roles that its text speaks of, besides those that every site has and those that things are `in`."""
    way_out: str = "exit"
    """The role of the room that they leave by."""
    notes: Words = []
    forks: dict[str, list[str]]
    facts: dict[str, str] = {}
    title: str
    blurb: str
    truth: str
    goal: Goal
    opening: str
    clock: Clock
    endings: list[Named]
    advice: list[Named]
    timeline: list[Named] = []
    finale: list[Named] = []
    showdown: ShowdownSpec = Field(default_factory=ShowdownSpec)
    cast: dict[str, Part]
    survivor: SurvivorSpec
    threat: ThreatSpec
    revelations: dict[str, str]
    code: Code
    features: list[PlotFeature]
    cards: dict[str, ItemCard] = {}
    """By the ids of what features give."""
    handouts: list[HandoutSpec]
    traces: list[Trace] = []
    creatures: dict[str, str] = {}
    """What each is in this story, by its name in the bestiary."""
    scenes: list[Scene] = []
    wandering: list[Wandering] = []
    """With `scenes`, these two stand in for the system's."""
    reasons: SkipValidation[Any]
    secrets: SkipValidation[Any]
    entrances: SkipValidation[Any]

    @property
    def motives(self) -> Motives:
        return Motives(*(read_table(key, getattr(self, key), key) for key in ("reasons", "entrances", "secrets")))

    def roles(self) -> list[list[str]]:
        """What it asks of a site. One role of each list must be there."""
        placed = [feature.roles for feature in self.features] + [handout.roles for handout in self.handouts]
        return [*([role] for role in self.needs), self.threat.lair, self.survivor.roles, *placed]


def given_forks(system: str, site: str, length: str) -> dict[str, str]:
    """Those that any plot can take, besides its own."""
    return {"system": system, "site": site, "length": length}


def plot_data(system: str, name: str) -> Any:
    return folder(plot_path(system, name))


def plot_spec(system: str, name: str, forks: Mapping[str, str], rng: Random, veto: Veto = NO_VETO) -> PlotSpec:
    return validate(PlotSpec, settle(plot_data(system, name), rng, forks, veto), f"tables/{plot_path(system, name)}")
