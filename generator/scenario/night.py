"""A whole one-shot. Each stage reads what the earlier ones decided."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import count, islice
from typing import Any

from generator.errors import UserError
from generator.people.character import Character
from generator.people.party import Member, as_brought, flesh_out, roll_profiles
from generator.people.profile import profile_of
from generator.rolling.phrases import Roller
from generator.rolling.streams import Streams
from generator.scenario import story
from generator.scenario.building import Building, Misfit
from generator.scenario.calendar import DatedFacts, spellings
from generator.scenario.doors import write_doors
from generator.scenario.edits import noted
from generator.scenario.entries import RoomWriter
from generator.scenario.facts import learn_people, learn_places, worth_keeping
from generator.scenario.floorplan import lay_out
from generator.scenario.leeway import Dials, Leeway
from generator.scenario.locks import lock_kinds
from generator.scenario.moments import add_payoffs, add_spotlights
from generator.scenario.order import Order
from generator.scenario.premise import roll_cast, roll_premise
from generator.scenario.puzzles import set_puzzle
from generator.scenario.scenario import Clock, Goal, Item, Living, Named, PlayersMap, Scenario, Threat
from generator.scenario.site_spec import SCALES, words_for_anywhere
from generator.scenario.stock import Stock, stock_plot, stock_supplies, stock_traces
from generator.scenario.threats import could_bar_the_way, plan_fights, set_fights, stock_hazards
from generator.scenario.without import forbidden_in, sifted
from generator.systems.base import System

_TRIES, _TRIES_WITHOUT, _TRIES_OF_OWN_PLOTS, _WORDINGS = 200, 60, 10, 6


class Night:
    """The premise and its people, which stay the same however many buildings are tried."""

    def __init__(self, system: System, seed: str, order: Order, attempt: int = 0) -> None:
        self.system, self.seed, self.order, veto = system, seed, order, order.veto
        self.streams = Streams(f"{seed}\nattempt {attempt}" if attempt else seed)
        self.premise = roll_premise(system.name, self.streams, order, own_first=attempt < _TRIES_OF_OWN_PLOTS)
        self.length, self.anywhere = order.length, sifted(words_for_anywhere(system.name), veto)
        names = (*(character.name for character in order.party), *order.wishes.names)
        self.wishes = replace(order.wishes, year=self.premise.night.year, names=names, on_foot=True)
        self.profiles = roll_profiles(
            self.streams, self.wishes, system, order.players, order.players, order.spares, veto
        )
        self.profiles[0][: len(order.party)] = [profile_of(own, self.wishes.locale) for own in order.party]
        party = [profile.person for group in self.profiles for profile in group]
        self.cast = roll_cast(self.premise, party, self.streams.of("cast"), self.wishes.locale)
        self.facts = DatedFacts(self.premise.night)
        self._stagings = count()

    def make(self) -> Scenario:
        """With the usual creatures and supplies. A second call gives another building."""
        for attempt in islice(self._stagings, _TRIES):
            try:
                self._staging = Streams(f"{self.streams.seed}\nstaging {attempt}")
                return self.staged(self._staging)
            except Misfit as misfit:
                last = misfit
        raise UserError(f"The plot {self.premise.plot_name} does not fit the site {self.premise.site_name}: {last}.")

    def again(self, dials: Dials) -> Scenario:
        """What was last made, with other numbers of creatures and supplies. It may be a `Misfit`."""
        for wording in range(_WORDINGS - 1):
            with suppress(Misfit):
                return self.staged(self._staging, dials, wording)
        return self.staged(self._staging, dials, _WORDINGS)

    def roller(self, building: Building, stock: Stock, handouts: dict[str, int]) -> Roller:
        """One that can fill every slot of the site and the plot."""
        premise, facts = self.premise, self.facts
        roller = Roller(self.streams.of("facts"), facts, veto=self.order.veto)
        learn_people(roller, self.system, premise, self.cast)
        learn_places(roller, building, stock, premise.site.code_lock, handouts)
        for key, text in premise.plot.facts.items():
            facts[key] = roller.say(text)
        if premise.plot.code.kind:
            facts.update(set_puzzle(premise.plot.code, self.cast, premise.night, roller.on(self.streams.of("puzzle"))))
        return roller

    def _members(self, roller: Roller) -> list[Member]:
        plot, brought = self.premise.plot, self.order.party
        members = flesh_out(self.profiles, roller, self.streams, self.wishes, self.system, plot.motives)
        for index, own in enumerate(brought):
            members[index] = replace(members[index], character=as_brought(members[index].character, own, brought))
        return members

    def _stock_the_rest(
        self, stock: Stock, building: Building, players: list[Character], streams: Streams, dials: Dials | None
    ) -> Dials:
        """What the plot does not depend on: first as much as there could be, and then what the dials leave of it."""
        system, plot, site, veto = self.system, self.premise.plot, self.premise.site, self.order.veto
        scenes = plot.scenes or site.scenes + self.anywhere.scenes
        cast = [one for one in veto.allowed(system.bestiary) if any(scene.foes == one.name for scene in scenes)]
        fights = plan_fights(stock, building, cast, scenes, len(players), streams.of("foes"))
        stock_hazards(stock, site.hazards, SCALES[self.length].hazards, streams.of("hazards"))
        finder = Roller(self.streams.of("supplies"), {"year": self.facts["year"]}, veto=veto)
        # A second crowbar would open its lock too soon.
        keys = {key.name for contents in stock.rooms.values() for key, _ in contents.keys}
        supplies = [supply for supply in system.supplies(finder, players) if supply.name not in keys]
        placed = stock_supplies(stock, supplies, streams.of("supplies"))
        barring = could_bar_the_way(cast, building.playing("exit")[0].haunt)
        self.leeway = Leeway(fights, [(space.number, supply) for space, supply in placed], barring)

        dials = dials or self.leeway.usual
        set_fights(stock, self.leeway, dials)
        for index, (space, supply) in enumerate(placed):
            if index not in dials.supplies:
                stock.rooms[space].supplies.remove(supply)
        stock_traces(stock, plot.traces, streams.of("traces"))
        return dials

    def staged(self, streams: Streams, dials: Dials | None = None, wording: int = 0) -> Scenario:
        system, premise, plot, site = self.system, self.premise, self.premise.plot, self.premise.site
        veto = self.order.veto
        locks = sifted(lock_kinds(streams.of("locks"), veto), veto)
        site = site.model_copy(update={"locks": [name for name in site.locks if not veto.found_in(locks.locks[name])]})
        building = lay_out(site, self.length, locks, streams.of("map"), plot.roles())
        if word := veto.found_in([space.kind.name for space in building.spaces]):
            raise Misfit(f"it has a room called {word}")
        stock = stock_plot(building, plot, locks, streams.of("stock"))
        found = [handout.id for contents in stock.rooms.values() for handout in contents.handouts]
        handouts = {key: number for number, key in enumerate(found, 1)}

        roller = self.roller(building, stock, handouts)
        members = self._members(roller)
        keys = [key for contents in stock.rooms.values() for key, _ in contents.keys]
        players = [member.character for member in members if not member.character.spare]
        dials = self._stock_the_rest(stock, building, players, streams, dials)

        streams = Streams(f"{streams.seed}\nwording {wording}")
        writer = RoomWriter(site, not plot.scenes, building, handouts)
        rooms = [
            writer.write(space, contents, roller.on(streams.of(f"room:{space.number}")))
            for space, contents in stock.rooms.items()
        ]
        roller = roller.on(streams.of("moments"))
        add_payoffs(rooms, writer.notes.rooms, members, roller)
        spotlights = add_spotlights(rooms, members, site.spotlights + self.anywhere.spotlights, system, roller)
        roller = roller.on(self.streams.of("story"))
        # The same wanderers however the fights are tuned, with any that a handout warns of.
        strays = roller.on(self.streams.of("wandering"))
        planned = {fight.creature.name for fight in self.leeway.fights if not fight.spare}
        papers = " ".join(handout.text for handout in plot.handouts).lower()
        planned |= {creature.name for creature in veto.allowed(system.bestiary) if creature.name in papers}
        rows = plot.wandering or site.wandering + self.anywhere.wandering
        wandering = story.choose_wandering(rows, site.wandering, planned, len(players), strays)
        wanderers = [story.write_wanderer(row, system, len(players), strays) for row in wandering]
        met = {foe.name for room in rooms for foe in room.foes} | {row.foes for row in wandering if row.foes}
        showdown = story.write_showdown(plot, system, len(players), dials)
        met |= {foe.name for foe in showdown.foes + showdown.in_the_way}
        met |= story.called_for(plot, system, [member.character.payoff for member in members])
        creatures = [story.main_threat(plot, system, roller), *story.lesser_creatures(plot, system, met, roller)]
        tagged: list[Any] = [*writer.describer.used, *plot.handouts, *spotlights, *wandering, *creatures, *roller.drawn]
        tagged += [locks.locks[link.lock] for link in building.links if link.lock]

        return Scenario(
            system=system.name,
            seed=self.seed,
            locale=self.wishes.locale,
            title=roller.say(plot.title),
            site=premise.site_name,
            site_name=roller.facts["site"],
            cover="" if veto.found_in({"tags": site.cover_tags}) else site.cover,
            plot=premise.plot_name,
            length=self.length,
            forks=premise.forks,
            year=premise.night.year,
            date=spellings(premise.night)["full"],
            blurb=roller.say(plot.blurb),
            content_notes=sorted({*plot.notes, *(tag for thing in tagged for tag in thing.tags)}),
            truth=roller.say(plot.truth),
            goal=story.written(Goal, plot.goal, roller),
            opening=roller.say(plot.opening),
            clock=story.written(Clock, plot.clock, roller),
            endings=[story.written(Named, ending, roller) for ending in plot.endings],
            threat=story.written(
                Threat, plot.threat, roller, room=stock.lair.number, signs=[space.number for space in stock.signs]
            ),
            advice=[story.written(Named, advice, roller) for advice in plot.advice],
            timeline=[story.written(Named, event, roller) for event in plot.timeline],
            finale=[story.written(Named, beat, roller) for beat in plot.finale],
            showdown=showdown,
            cast=story.write_cast(plot, self.cast, premise.night.year, roller),
            living=story.written(
                Living, plot.survivor, roller, name=self.cast[plot.survivor.who].person.name, room=stock.hideout.number
            ),
            characters=[member.character.model_copy(update={"payoff": ""}) for member in members],
            start=building.start.number,
            exit=building.playing(plot.way_out)[0].number,
            floors=building.floors,
            rooms=rooms,
            doors=write_doors(building, locks, plot.code, handouts, roller),
            items=[*(Item(id=key.id, name=key.name) for key in keys), *story.write_items(plot, roller)],
            handouts=story.write_handouts(plot, handouts, roller),
            revelations=story.write_revelations(plot, stock, roller),
            wandering=wanderers,
            creatures=creatures,
            players_map=PlayersMap(
                style=site.map_style, name=roller.say(site.map_title), text="\n".join(map(roller.say, site.map_notes))
            ),
            as_rolled=writer.notes,
        )


def make_night(
    system: System, seed: str, order: Order, tune: Callable[[Night, Scenario], Scenario] | None = None
) -> Scenario:
    """Rolled again from the premise, until nothing forbidden is left in it."""
    for attempt in range(_TRIES_WITHOUT):
        rolling = Night(system, seed, order, attempt)
        night = rolling.make()
        if tune and not forbidden_in(night, order.veto, len(order.party)):
            night = tune(rolling, night)
        if not (word := forbidden_in(night, order.veto, len(order.party))):
            night.as_rolled.slots = worth_keeping(rolling.facts, system, rolling.premise)
            return noted(night)
    raise UserError(
        f"No night could be rolled without {order.veto}: the last still had “{word}”. "
        "Allow another plot, site or system, or leave out less."
    )
