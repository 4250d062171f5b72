"""A whole one-shot. Each stage reads what the earlier ones decided."""

from dataclasses import replace
from typing import Any

from generator.errors import UserError
from generator.people.character import Character
from generator.people.party import Member, Motives, as_brought, flesh_out, roll_profiles
from generator.people.profile import profile_of
from generator.rolling.phrases import Roller
from generator.rolling.streams import Streams
from generator.rolling.tables import read_table
from generator.scenario import story
from generator.scenario.building import Building, Misfit
from generator.scenario.calendar import DatedFacts, spellings
from generator.scenario.doors import write_doors
from generator.scenario.entries import RoomWriter, label, room_facts
from generator.scenario.floorplan import lay_out
from generator.scenario.locks import Key, lock_kinds
from generator.scenario.moments import add_moments
from generator.scenario.order import Order
from generator.scenario.premise import roll_cast, roll_premise
from generator.scenario.puzzles import set_puzzle
from generator.scenario.scenario import Clock, Goal, Item, Living, Named, PlayersMap, Scenario, Threat
from generator.scenario.site_spec import SCALES, words_for_anywhere
from generator.scenario.stock import Stock, stock_plot, stock_supplies, stock_traces
from generator.scenario.threats import stock_foes, stock_hazards
from generator.scenario.without import forbidden_in, sifted
from generator.systems.base import System

_TRIES, _TRIES_WITHOUT = 200, 60


class Night:
    """The premise and its people, which stay the same however many buildings are tried."""

    def __init__(self, system: System, seed: str, order: Order, attempt: int = 0) -> None:
        self.system, self.seed, self.order, veto = system, seed, order, order.veto
        self.streams = Streams(f"{seed}\nattempt {attempt}" if attempt else seed)
        self.premise = roll_premise(system.name, self.streams, order, own_first=attempt < _TRIES_WITHOUT / 2)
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

    def make(self) -> Scenario:
        for attempt in range(_TRIES):
            try:
                return self.staged(Streams(f"{self.streams.seed}\nstaging {attempt}"))
            except Misfit as misfit:
                last = misfit
        raise UserError(f"The plot {self.premise.plot_name} does not fit the site {self.premise.site_name}: {last}.")

    def roller(self, building: Building, stock: Stock, handouts: dict[str, int]) -> Roller:
        """One that can fill every slot of the site and the plot."""
        premise, facts = self.premise, self.facts
        roller = Roller(self.streams.of("facts"), facts, veto=self.order.veto)
        facts.update(self.system.terms, year=str(premise.night.year), place=premise.site.place)
        facts["site"] = roller.say(premise.site.name)
        for key, actor in self.cast.items():
            facts.update(actor.facts(key))
        for creature in reversed(self.order.veto.allowed(self.system.bestiary) + self.system.bestiary):
            for role in creature.roles:
                facts.update({role: creature.name, f"{role}.many": creature.plural})
        for space in reversed(building.spaces):
            for role in (*space.kind.roles, f"room.{space.key}"):
                facts.update(room_facts(role, space, roller))
            for clue in stock.rooms[space].clues:
                for key in filter(None, (clue.id, *getattr(clue, "gives", ()))):
                    facts.update(room_facts(f"at.{key}", space, roller))
        facts.update(room_facts("lair", stock.lair, roller) | room_facts("hideout", stock.hideout, roller))
        coded = next(link.inner for link in building.links if link.lock == premise.site.code_lock)
        facts.update(room_facts("keypad", coded, roller))
        facts.update(
            {f"handout.{key}": label("handout", roller, number=str(number)) for key, number in handouts.items()}
        )
        for key, text in premise.plot.facts.items():
            facts[key] = roller.say(text)
        if premise.plot.code.kind:
            facts.update(set_puzzle(premise.plot.code, self.cast, premise.night, roller.on(self.streams.of("puzzle"))))
        return roller

    def _members(self, roller: Roller) -> list[Member]:
        plot, brought = self.premise.plot, self.order.party
        tables = (
            read_table(key, getattr(plot, key), self.premise.plot_name) for key in ("reasons", "entrances", "secrets")
        )
        members = flesh_out(self.profiles, roller, self.streams, self.wishes, self.system, Motives(*tables))
        for index, own in enumerate(brought):
            members[index] = replace(members[index], character=as_brought(members[index].character, own, brought))
        return members

    def _stock_the_rest(
        self, stock: Stock, building: Building, players: list[Character], keys: list[Key], streams: Streams
    ) -> None:
        """What the plot does not depend on."""
        system, plot, site, veto = self.system, self.premise.plot, self.premise.site, self.order.veto
        allowed = {creature.name for creature in veto.allowed(system.bestiary)}
        scenes = [scene for scene in plot.scenes or site.scenes + self.anywhere.scenes if scene.foes in allowed]
        stock_foes(stock, building, system, scenes, len(players), streams.of("foes"))
        stock_hazards(stock, site.hazards, SCALES[self.length].hazards, streams.of("hazards"))
        finder = Roller(self.streams.of("supplies"), {"year": self.facts["year"]}, veto=veto)
        # A second crowbar would open its lock too soon.
        supplies = [one for one in system.supplies(finder, players) if all(key.name != one.name for key in keys)]
        stock_supplies(stock, supplies, streams.of("supplies"))
        stock_traces(stock, plot.traces, streams.of("traces"))

    def staged(self, streams: Streams) -> Scenario:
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
        self._stock_the_rest(
            stock, building, [one.character for one in members if not one.character.spare], keys, streams
        )

        # No room has been put into words yet, so foes and supplies can be tuned here.
        writer = RoomWriter(site, not plot.scenes, building, handouts, [])
        rooms = {
            space: writer.write(space, contents, roller.on(streams.of(f"room:{space.number}")))
            for space, contents in stock.rooms.items()
        }
        spotlights = add_moments(
            rooms, members, site.spotlights + self.anywhere.spotlights, system, roller.on(streams.of("moments"))
        )
        roller = roller.on(self.streams.of("story"))
        met = {foe.name for room in rooms.values() for foe in room.foes}
        wandering = story.choose_wandering(
            plot.wandering or site.wandering + self.anywhere.wandering, site.wandering, met, roller
        )
        wanderers = [story.write_wanderer(row, system, roller) for row in wandering]
        met |= story.called_for(plot, system, [member.character.payoff for member in members])
        creatures = [story.main_threat(plot, system, roller), *story.lesser_creatures(plot, system, met, roller)]
        tagged: list[Any] = [*writer.used, *plot.handouts, *spotlights, *wandering, *creatures, *roller.drawn]
        tagged += [locks.locks[link.lock] for link in building.links if link.lock]

        return Scenario(
            system=system.name,
            seed=self.seed,
            locale=self.wishes.locale,
            title=roller.say(plot.title),
            site=premise.site_name,
            site_name=roller.facts["site"],
            cover=site.cover,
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
            cast=story.write_cast(plot, self.cast, premise.night.year, roller),
            living=story.written(
                Living, plot.survivor, roller, name=self.cast[plot.survivor.who].person.name, room=stock.hideout.number
            ),
            characters=[member.character.model_copy(update={"payoff": ""}) for member in members],
            start=building.start.number,
            exit=building.playing("exit")[0].number,
            floors=building.floors,
            rooms=list(rooms.values()),
            doors=write_doors(building, locks, plot.code, handouts, roller),
            items=[
                *(Item(id=key.id, name=key.name) for key in keys),
                *(
                    Item(id=key, name=roller.say(name))
                    for feature in plot.features
                    for key, name in feature.gives.items()
                ),
            ],
            handouts=story.write_handouts(plot, handouts, roller),
            revelations=story.write_revelations(plot, stock, roller),
            wandering=wanderers,
            creatures=creatures,
            players_map=PlayersMap(
                style=site.map_style, name=roller.say(site.map_title), text="\n".join(map(roller.say, site.map_notes))
            ),
        )


def make_night(system: System, seed: str, order: Order) -> Scenario:
    """Rolled again from the premise, until nothing forbidden is left in it."""
    for attempt in range(_TRIES_WITHOUT):
        night = Night(system, seed, order, attempt).make()
        if not (word := forbidden_in(night, order.veto, len(order.party))):
            return night
    raise UserError(
        f"No night could be rolled without {order.veto}: the last still had “{word}”. "
        "Allow another plot, site or system, or leave out less."
    )
