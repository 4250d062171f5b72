"""Cards and name tents: what goes on each, and where each lies on its page. Lengths are in millimetres."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from math import ceil

from generator.people.character import Character
from generator.render.pages import width
from generator.rolling.phrases import capital
from generator.scenario.saved import Encounter, Encounters
from generator.scenario.scenario import MOST_TICKS, Item, Scenario
from generator.systems.base import Creature, Supply, System
from generator.systems.printed import Box, Rule

# Poker size, four by two. Three by three would leave no room for cut marks on US Letter.
WIDTH, HEIGHT, ACROSS, DOWN = 63.5, 88.9, 4, 2
# What the templates' type allows.
_LETTERS_A_LINE, _LINES, _TITLE_LETTERS = 44, 21.3, 19
_LINES_OF_A_PICTURE, _LINES_OF_A_TITLE, _LINES_OF_A_TRACK, _BETWEEN = 13, 1.3, 1.7, 0.28
_NUMBERS = re.compile(r"(.*?) \(([^()]*)\)")
_LOADED = re.compile(r"(\d+) of \d+|(?:holds )(\d+)|(\d+) (?:uses|shots|rounds)")


@dataclass(frozen=True)
class Card:
    kind: str
    title: str
    lines: Sequence[Rule] = ()
    icon: str = ""
    """Words by which the template finds its picture."""
    figure: str = ""
    """Its main number."""
    ticks: int = 0
    crowded: bool = False
    boxes: Sequence[Box] | None = None
    person: Character | None = None
    """For a name tent, which is two cards wide."""


@dataclass
class CardPage:
    cards: list[tuple[int, int, Card]] = field(default_factory=list)
    """Each with its column and row."""


def players_cards(night: Scenario, system: System) -> list[CardPage]:
    """In an order that says nothing of where things are."""
    supplies = [_supply(supply, system) for room in night.rooms for supply in room.supplies]
    carried = [item for item in night.items if item.card.carried]
    keys = [_key_item(item, night.as_rolled.finds.get(item.id, ("", ""))[1]) for item in carried]
    things = sorted([*supplies, *keys], key=lambda card: (card.kind, card.title))
    return _laid_out([*_continued(things), *(Card("tent", one.name, person=one) for one in night.characters)])


def creature_cards(night: Scenario, system: System) -> list[CardPage]:
    threat = [Rule("Weakness", night.threat.weakness), Rule("Movements", night.threat.procedure)]
    cards = [_creature(one, system, threat * (one.name == night.boss)) for one in night.creatures]
    return _laid_out(_continued(cards))


def encounter_cards(pull: Encounters, system: System) -> list[CardPage]:
    creatures = {creature.name: creature for creature in pull.creatures}
    cards = [_encounter(one, creatures) for one in pull.encounters]
    return _laid_out(_continued([*cards, *(_creature(creature, system) for creature in pull.creatures)]))


def _unarticled(name: str) -> str:
    return capital(re.sub(r"^(?:an?|the) (?:\w+ of )?", "", name))


def _key_item(item: Item, found: str) -> Card:
    """The words with which it was hidden no longer fit if it has been renamed."""
    looks = item.card.looks or f"{capital(found)}." * (item.name.rpartition(" ")[2] in found)
    icon = f"{item.card.icon or item.name} key item"
    return Card("key item", capital(item.name), [Rule("aloud", looks)], icon, ticks=item.card.uses)


def _supply(supply: Supply, system: System) -> Card:
    split = _NUMBERS.fullmatch(supply.text)
    text, numbers = split.groups() if split else (supply.text, "")
    title = _unarticled(text if supply.name == supply.text or supply.heals else supply.name)
    title = (
        re.split(r",| (?:with|in|that|and|from|on) ", title)[0] if supply.heals or supply.name == supply.text else title
    )
    rules = system.card_rules(supply)
    explained = {rule.name for rule in rules}
    numbers = ", ".join(part for part in numbers.split(", ") if part not in explained)
    first, rest, *_ = *re.split(r"[;,] ", numbers, maxsplit=1), ""
    figure, rest = (first, rest) if len(first) <= _TITLE_LETTERS and re.search(r"\d", first) else ("", numbers)
    loaded = _LOADED.search(numbers) if supply.kind == "weapon" else None
    ticks = int(next(filter(None, loaded.groups()))) if loaded else int(bool(supply.heals))
    if supply.kind == "ammunition":
        ticks, figure = supply.count * (supply.count > 1), figure or f"× {supply.count}" * (supply.count > 1)
    lines = [Rule("", f"{capital(rest)}.")] * bool(rest) + rules
    lines += [Rule("aloud", f"{capital(text)}.")] * (_unarticled(text).lower() != title.lower())
    icon = supply.kind if supply.kind in ("ammunition", "armour") else f"{title} {supply.kind}"
    return Card(supply.kind, title, lines, icon, capital(figure), ticks if ticks <= MOST_TICKS else 0)


def _creature(creature: Creature, system: System, plot_rules: Sequence[Rule] = ()) -> Card:
    block = system.stat_block(creature)
    lines = [Rule("numbers", f"{block.line} · {block.track}"), *block.traits, *plot_rules]
    bare = Card(creature.kind or "creature", capital(creature.name), lines, boxes=block.boxes)
    # What it looks like is not worth another card.
    return min(
        replace(bare, lines=[*lines, Rule("aloud", creature.about)]), bare, key=lambda one: len([*_continued([one])])
    )


def _encounter(encounter: Encounter, creatures: dict[str, Creature]) -> Card:
    foes = ", ".join(f"{foe.count} {creatures[foe.name].called(foe.count)}" for foe in encounter.foes)
    lines = [Rule("aloud", encounter.noticed), Rule("", encounter.text), Rule("numbers", foes)]
    lines += [Rule(key, getattr(encounter, key)) for key in ("ground", "way_round", "leaves")]
    lines += encounter.rolls
    return Card("encounter", encounter.title, lines)


def _continued(cards: Iterable[Card]) -> Iterator[Card]:
    """What does not fit goes on to another card."""
    for card in cards:
        lines = [line for line in card.lines if line.text]
        if width(card.title) > 4 * _TITLE_LETTERS:
            lines, card = [Rule("numbers", card.title), *lines], replace(card, title=f"{card.title[:_TITLE_LETTERS]}…")
        heading = ceil(width(card.title) / _TITLE_LETTERS) * _LINES_OF_A_TITLE
        while True:
            # Over a whole card of prose, the estimate can be a line short.
            room = _LINES - heading - 2 * bool(card.figure) - 1.5 * (card.kind == "continued")
            room -= _LINES_OF_A_TRACK * (card.boxes is not None) + ceil(card.ticks / 12) * 1.3
            # The picture is large if that leaves room for the words.
            small = bool(card.icon and _taken(lines, room - _LINES_OF_A_PICTURE)[1])
            own, lines = _taken(lines, room - _LINES_OF_A_PICTURE * bool(card.icon) / (1 + small))
            yield replace(card, lines=own, crowded=small)
            if not lines:
                break
            card = Card("continued", card.title)


def _taken(lines: list[Rule], room: float) -> tuple[list[Rule], list[Rule]]:
    """Whole paragraphs, unless one is longer than a card."""
    for index, line in enumerate(lines):
        letters = width(f"{line.name}. {line.text}") * (1.2 if line.name in ("aloud", "numbers") else 1)
        needed = ceil(letters / _LETTERS_A_LINE) + line.text.count("\n") + _BETWEEN
        if needed > room and (index or needed < _LINES / 2 > room):
            return lines[:index], lines[index:]
        if needed > room:
            most = max(1, int(len(line.text) * (room - 2) / needed))
            cut = line.text.rfind(" ", 0, most) + 1 or most
            return [Rule(line.name, line.text[:cut])], [Rule("", line.text[cut:]), *lines[1:]]
        room -= needed
    return lines, []


def _laid_out(cards: Iterable[Card]) -> list[CardPage]:
    """Any gap is filled with a card to write on."""
    slots: list[Card | None] = []
    for card in cards:
        slots += [*[Card("blank", "")] * (len(slots) % 2), card, None] if card.person else [card]
    slots += [Card("blank", "")] * (-len(slots) % ACROSS)
    pages = [CardPage() for _ in range(ceil(len(slots) / (ACROSS * DOWN)))]
    for index, slot in enumerate(slots):
        if slot:
            pages[index // (ACROSS * DOWN)].cards.append((index % ACROSS, index // ACROSS % DOWN, slot))
    return pages
