"""Quick encounters: situations, with their creatures and what they leave behind."""

from collections.abc import Callable

from generator.errors import UserError, name_among
from generator.model import Model, Words, validate
from generator.rolling.fields import SpanField
from generator.rolling.library import document, folder
from generator.rolling.phrases import Roller
from generator.rolling.streams import Streams
from generator.rolling.veto import NO_VETO, Veto
from generator.rolling.words import number_word
from generator.scenario.figures import Odds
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


Judge = Callable[[Situation, Creature, int], tuple[int, Odds]]
"""Given the count that was rolled: the count to use, and its odds."""


class _Situations(Model):
    situations: list[Situation]


def situations(system: System) -> list[Situation]:
    path = f"{system.name}/encounters"
    return validate(_Situations, folder(path), f"tables/{path}").situations


def foe_facts(creature: Creature, count: int) -> dict[str, str]:
    return {"n": number_word(count), "foes": f"{number_word(count)} {creature.called(count)}"}


def write_encounter(situation: Situation, system: System, roller: Roller, judge: Judge | None = None) -> Encounter:
    bestiary = {creature.name: creature for creature in system.bestiary}
    creature = bestiary[name_among("creature", situation.foes, bestiary)]
    count, odds = situation.count.roll(roller.rng), None
    if judge:
        count, odds = judge(situation, creature, count)
    in_sight = min(count, situation.count.high)
    roller = roller.knowing(foe_facts(creature, in_sight) | {"loot": system.loot(roller).text})
    texts = situation.model_dump(include={"title", "noticed", "text", "ground", "way_round", "leaves"})
    if more := count - in_sight:
        words = document("common/words")["labels"]["more_come" if more > 1 else "one_more_comes"]
        texts["text"] += " " + roller.knowing(foe_facts(creature, more)).say(words)
    return Encounter(
        odds=odds,
        foes=[Foe(name=creature.name, count=count)],
        rolls=system.dread(creature, situation.dark, situation.cramped),
        **{key: roller.say(text) for key, text in texts.items()},
    )


def situations_for(system: System, site: str | None, veto: Veto, sized: bool) -> list[Situation]:
    """If they are to be `sized`, those with a boss are left out: it comes alone."""
    pool = situations(system)
    if site:
        site = name_among("site", site, {site for situation in pool for site in situation.sites})
        pool = [situation for situation in pool if site in situation.sites]
    allowed = {creature.name for creature in veto.allowed(system.bestiary)}
    pool = [situation for situation in veto.allowed(pool) if not veto or situation.foes in allowed]
    if sized:
        bosses = {creature.name for creature in system.playing("boss")}
        pool = [situation for situation in pool if situation.foes not in bosses]
    return pool


def make_encounters(
    system: System,
    seed: str,
    count: int,
    site: str | None,
    year: int | None = None,
    veto: Veto = NO_VETO,
    judge: Judge | None = None,
    sized: bool = False,
) -> Encounters:
    pool = situations_for(system, site, veto, sized)
    if count > len(pool):
        which = f"{site or system.name} without {veto}" if veto else site or system.name
        raise UserError(f"There are only {len(pool)} different encounters for {which}. Lower -n.")
    streams = Streams(seed)
    year = year or system.usual_year(streams.of("year"))
    roller = Roller(streams.of("situations"), {**system.terms, "year": str(year)}, veto=veto)
    roller.rng.shuffle(pool)
    encounters = [
        write_encounter(situation, system, roller.on(streams.of(f"encounter:{number}")), judge)
        for number, situation in enumerate(pool[:count], 1)
    ]
    met = {foe.name for encounter in encounters for foe in encounter.foes}
    creatures = [creature for creature in system.bestiary if creature.name in met]
    return Encounters(system=system.name, seed=seed, encounters=encounters, creatures=creatures)
