"""Quick encounters: situations, with their creatures and what they leave behind."""

from generator.errors import UserError, name_among
from generator.model import Model, Words, validate
from generator.rolling.fields import SpanField
from generator.rolling.library import folder
from generator.rolling.phrases import Roller
from generator.rolling.streams import Streams
from generator.rolling.veto import NO_VETO, Veto
from generator.rolling.words import number_word
from generator.scenario.saved import Encounter, Encounters, Foe
from generator.systems.base import Creature, System


class Situation(Model):
    title: str
    sites: Words = []
    foes: str
    count: SpanField
    noticed: str
    text: str
    ground: str
    way_round: str
    leaves: str
    dark: bool = False
    cramped: bool = False
    tags: Words = []


class _Situations(Model):
    situations: list[Situation]


def situations(system: System) -> list[Situation]:
    path = f"{system.name}/encounters"
    return validate(_Situations, folder(path), f"tables/{path}").situations


def foe_facts(creature: Creature, count: int) -> dict[str, str]:
    return {"n": number_word(count), "foes": f"{number_word(count)} {creature.called(count)}"}


def write_encounter(situation: Situation, system: System, roller: Roller) -> Encounter:
    bestiary = {creature.name: creature for creature in system.bestiary}
    creature = bestiary[name_among("creature", situation.foes, bestiary)]
    count = situation.count.roll(roller.rng)
    roller = roller.knowing(foe_facts(creature, count) | {"loot": system.loot(roller).text})
    texts = situation.model_dump(include={"title", "noticed", "text", "ground", "way_round", "leaves"})
    return Encounter(
        foes=[Foe(name=creature.name, count=count)],
        rolls=system.dread(creature, situation.dark, situation.cramped),
        **{key: roller.say(text) for key, text in texts.items()},
    )


def make_encounters(
    system: System, seed: str, count: int, site: str | None, year: int | None = None, veto: Veto = NO_VETO
) -> Encounters:
    pool = situations(system)
    if site:
        site = name_among("site", site, {site for situation in pool for site in situation.sites})
        pool = [situation for situation in pool if site in situation.sites]
    allowed = {creature.name for creature in veto.allowed(system.bestiary)}
    pool = [situation for situation in veto.allowed(pool) if not veto or situation.foes in allowed]
    if count > len(pool):
        which = f"{site or system.name} without {veto}" if veto else site or system.name
        raise UserError(f"There are only {len(pool)} different encounters for {which}. Lower -n.")
    streams = Streams(seed)
    year = year or system.usual_year(streams.of("year"))
    roller = Roller(streams.of("situations"), {**system.terms, "year": str(year)}, veto=veto)
    roller.rng.shuffle(pool)
    encounters = [
        write_encounter(situation, system, roller.on(streams.of(f"encounter:{number}")))
        for number, situation in enumerate(pool[:count], 1)
    ]
    met = {foe.name for encounter in encounters for foe in encounter.foes}
    creatures = [creature for creature in system.bestiary if creature.name in met]
    return Encounters(system=system.name, seed=seed, encounters=encounters, creatures=creatures)
