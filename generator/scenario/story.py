"""Stage 6, for everything that is not in a room: the plot's own pages, handouts and wandering encounters."""

import re
from collections.abc import Collection, Sequence
from typing import Any

from generator.errors import name_among
from generator.model import M, Model
from generator.rolling.library import document
from generator.rolling.phrases import Roller
from generator.scenario.calendar import spellings
from generator.scenario.encounters import foe_facts
from generator.scenario.entries import handout_id
from generator.scenario.leeway import Dials
from generator.scenario.plot_spec import HandoutSpec, PlotSpec
from generator.scenario.premise import Actor
from generator.scenario.saved import Foe
from generator.scenario.scenario import CastMember, Document, Item, ItemCard, Revelation, Showdown, Wanderer
from generator.scenario.site_spec import Wandering
from generator.scenario.stock import Stock
from generator.systems.base import Creature, System

WANDERING, WANDERING_FOES = 6, 4


def written(model: type[M], source: Model, roller: Roller, **known: Any) -> M:
    """A `model` from the fields of the same names in `source`, with their slots filled."""
    fields = source.model_dump(include=set(model.model_fields) - set(known))
    return model(**_filled(fields, roller), **known)


def _filled(value: Any, roller: Roller) -> Any:
    if isinstance(value, dict):
        return {key: _filled(inner, roller) for key, inner in value.items()}
    if isinstance(value, list):
        return [_filled(inner, roller) for inner in value]
    return roller.say(value) if isinstance(value, str) else value


def write_cast(plot: PlotSpec, cast: dict[str, Actor], year: int, roller: Roller) -> list[CastMember]:
    return [
        written(
            CastMember,
            plot.cast[key],
            roller,
            name=f"{actor.person.title} {actor.person.name}".strip(),
            age=actor.person.age,
            born=f"{spellings(actor.born)['date']} {actor.born.year}",
            died=year - plot.cast[key].dead_for if plot.cast[key].dead_for else None,
        )
        for key, actor in cast.items()
    ]


def write_items(plot: PlotSpec, roller: Roller) -> list[Item]:
    return [
        Item(id=key, name=roller.say(name), card=written(ItemCard, plot.cards.get(key, ItemCard()), roller))
        for feature in plot.features
        for key, name in feature.gives.items()
    ]


def write_handouts(plot: PlotSpec, numbers: dict[str, int], roller: Roller) -> list[Document]:
    in_order = sorted(plot.handouts, key=lambda handout: numbers[handout.id])
    return [written(Document, handout, roller, id=handout_id(numbers[handout.id])) for handout in in_order]


def write_revelations(plot: PlotSpec, stock: Stock, roller: Roller) -> list[Revelation]:
    revelations = []
    for key, text in plot.revelations.items():
        clues = [(space, clue) for space, held in stock.rooms.items() for clue in held.clues if key in clue.reveals]
        via = [f"{{handout.{clue.id}}}" if isinstance(clue, HandoutSpec) else clue.label for _, clue in clues]
        revelations.append(
            Revelation(
                text=roller.say(text), clues=[space.number for space, _ in clues], via=list(map(roller.say, via))
            )
        )
    return revelations


def choose_wandering(
    rows: Sequence[Wandering], spare: Sequence[Wandering], met: Collection[str], players: int, roller: Roller
) -> list[Wandering]:
    """More of the creatures that are here already, and omens to fill the die. One omen may be from `spare`."""
    foes, omens = (
        [row for row in rows if row.foes in met and row.count.low <= players],
        [row for row in rows if not row.foes],
    )
    foes = roller.rng.sample(foes, min(len(foes), WANDERING_FOES))
    others = [row for row in spare if not row.foes and row not in omens]
    omens += roller.rng.sample(others, min(len(others), max(1, WANDERING - len(foes) - len(omens))))
    return roller.rng.sample(omens, min(len(omens), WANDERING - len(foes))) + foes


def write_wanderer(row: Wandering, system: System, players: int, roller: Roller) -> Wanderer:
    if not row.foes:
        return Wanderer(text=roller.say(row.text))
    creature, count = (
        next(one for one in system.bestiary if one.name == row.foes),
        min(players, row.count.roll(roller.rng)),
    )
    return Wanderer(
        text=roller.knowing(foe_facts(creature, count)).say(row.text), foes=[Foe(name=creature.name, count=count)]
    )


def main_threat(plot: PlotSpec, system: System, roller: Roller) -> Creature:
    kinds = system.playing(plot.threat.role)
    kinds = [kind for kind in kinds if kind.name in plot.threat.creatures] or kinds
    kind, name = roller.rng.choice(kinds), roller.say(plot.threat.name)
    own = {"name": name, "plural": name, "kind": kind.name, "about": roller.say(plot.creatures.get(kind.name, ""))}
    quirks = [quirk for quirk in kind.quirks if quirk.name not in plot.threat.ignores]
    return kind.model_copy(update=own | {"stats": system.boss_stats(kind), "quirks": quirks})


def called_for(plot: PlotSpec, system: System, payoffs: Sequence[str]) -> set[str]:
    """The lesser creatures that the plot's own pages bring in. Advice that only says what they are brings none."""
    acts = " ".join([*plot.clock.steps, plot.threat.procedure, *payoffs, *(beat.text for beat in plot.finale)])
    advice, counted = " ".join(part.text for part in plot.advice), "|".join(document("common/words")["numbers"][2:])
    return {
        creature.name
        for creature in system.bestiary
        if any(scene.foes == creature.name for scene in plot.scenes)
        for names in [rf"({creature.name}|{creature.plural})\b"]
        if re.search(rf"(?i)\b{names}", acts) or re.search(rf"(?i)\b(\d+|{counted}) {names}", advice)
    }


def lesser_creatures(plot: PlotSpec, system: System, met: Collection[str], roller: Roller) -> list[Creature]:
    return [
        creature.model_copy(update={"about": roller.say(plot.creatures.get(creature.name, creature.about))})
        for creature in system.bestiary
        if creature.name in met
    ]


def write_showdown(plot: PlotSpec, system: System, players: int, dials: Dials) -> Showdown:
    spec, count = plot.showdown, dials.counts.get(0)
    brought = name_among("creature", spec.foes, [creature.name for creature in system.bestiary]) if spec.foes else ""
    return Showdown(
        in_the_way=[Foe(name=dials.in_the_way.name, count=count)] if dials.in_the_way and count else [],
        rounds=dials.rounds or spec.rounds,
        eased=dials.rounds is not None,
        foes=[Foe(name=brought, count=max(1, int(spec.each * players)))] if brought else [],
        cures=spec.cures,
    )
