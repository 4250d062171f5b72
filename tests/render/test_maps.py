from functools import cache
from itertools import count
from statistics import mean

import pypdfium2
import pytest
from checker import squares
from printing import narrowest_margin, pages, squeezed

from generator.render.battle import tiles
from generator.render.maps import FloorMap
from generator.render.pages import Pages
from generator.render.paper import Paper
from generator.render.style import Style
from generator.render.walls import walls_of
from generator.scenario.geometry import Rect
from generator.scenario.night import Night
from generator.scenario.order import Order
from generator.scenario.scenario import Door, Room
from generator.scenario.spots import shapes
from generator.systems import get_system

fill = Pages(get_system("chance"), Style(Paper.A4)).fill


@cache
def night_with_secrets():
    """One with a hidden room on a floor that the players' map shows, and another secret door."""
    for seed in count():
        night = Night(get_system("threshold"), str(seed), Order(site="mansion", length="long")).make()
        hidden = [room for room in night.rooms if room.hidden and night.floors[room.floor - 1].public]
        if hidden and sum(door.secret for door in night.doors) > 1:
            return night, hidden[0]
    return None


@pytest.mark.parametrize("style", ["notice", "guide", "sketch"])
def test_the_players_map_is_the_same_without_the_secrets(style):
    night, hidden = night_with_secrets()
    bare = Room(id=hidden.id, name="", floor=hidden.floor, text="", rects=hidden.rects, hidden=True)
    rooms = [bare if room is hidden else room for room in night.rooms]
    plain = night.model_copy(update={"rooms": rooms, "doors": [door for door in night.doors if not door.secret]})

    def drawn(template, one, public):
        plans = [FloorMap(one, floor, public).fit(250, 140, 12) for floor in range(1, len(one.floors) + 1)]
        return [fill(template, map=plan, style=style, marked=[], small=False, accent="red") for plan in plans]

    assert drawn("maps/players.svg", night, True) == drawn("maps/players.svg", plain, True)
    assert drawn("maps/gm.svg", night, False) != drawn("maps/gm.svg", plain, False)


def test_a_room_whose_doors_are_all_made_secret_leaves_the_players_map():
    night = night_with_secrets()[0].model_copy(deep=True)
    room = next(room for room in night.rooms if room.floor == 1 and room.cuttable and not room.hidden)
    assert room in FloorMap(night, 1, public=True).rooms
    for door in night.doors:
        door.secret |= room.id in door.rooms
    assert room not in FloorMap(night, 1, public=True).rooms


def test_every_symbol_has_a_drawing_of_its_own(chance):
    night = Night(chance, "symbols", Order()).make()
    room = night.rooms[0]
    piece = room.plan.furniture[0]

    def drawn(layer, symbol):
        setattr(room.plan, layer, [piece.model_copy(update={"symbol": symbol})])
        return fill("maps/gm.svg", map=FloorMap(night, 1, only=room), marked=[], small=False, accent="red")

    assert len(shapes().furniture) >= 50
    for layer, symbols in shapes():
        assert len({drawn(layer, symbol) for symbol in [*symbols, "unknown"]}) == len(symbols) + 1


def test_what_stands_between_two_squares():
    def room(number, **more):
        return Room(id=number, name="", floor=1, text="", rects=[(number, 0, 1, 1)], **more)

    rooms = [room(1, passage=True), room(2), *(room(number, outdoors="grass") for number in (3, 4, 5))]
    walls = walls_of(rooms, {"void": [Rect(0, 0, 1, 1)]}, [Door(rooms=(3, 4), kind="path")], 0)
    between = [next(kind for kind, found in walls.items() if ((x, 0), (x, 1)) in found) for x in range(7)]
    assert between == ["outer", "rail", "inner", "outer", "verge", "fence", "fence"]


@pytest.mark.parametrize("paper", Paper)
def test_tiles_cover_each_room_once_and_name_each_other(paper):
    night, _ = night_with_secrets()
    for room in night.rooms:
        parts = {tile.name: tile for tile in tiles(night, room, paper)}
        assert sum(len(squares([tile.squares]) & squares(room.rects)) for tile in parts.values()) == len(
            squares(room.rects)
        )
        for tile in parts.values():
            if east := parts.get(tile.neighbours.get("east")):
                assert (east.neighbours["west"], east.squares.x, east.squares.y) == (
                    tile.name,
                    tile.squares.right,
                    tile.squares.y,
                )


@pytest.mark.parametrize("paper", Paper)
def test_a_long_kit_prints_with_isometric_maps_and_inch_squares(printed, paper):
    night = night_with_secrets()[0].model_copy(deep=True)
    small = next(
        room for room in night.rooms if len(room.rects) == 1 and max(room.rects[0][2:]) < 7 and not room.outdoors
    )
    largest = max(night.rooms, key=lambda room: len(squares(room.rects)))
    night.battle_maps = [small.id, largest.id]
    small.plan.furniture, small.plan.marks = [], []
    pdfs = printed(night, paper)
    assert min(map(narrowest_margin, pdfs.values())) > 6
    assert all(squeezed(room.text) in "".join(pages(pdfs["gm/booklet.pdf"])) for room in night.rooms)
    views = pages(pdfs["gm/isometric.pdf"])
    assert all(squeezed(f"{room.id}{room.name}") in views[room.floor - 1] for room in night.rooms)

    sheets = pages(pdfs["players/battle-maps.pdf"])
    assert len(sheets) > 2 and any("joins" in sheet for sheet in sheets)
    page = pypdfium2.PdfDocument(pdfs["players/battle-maps.pdf"])[0 if small.id < largest.id else len(sheets) - 1]
    bitmap = page.render(scale=100 / 72, grayscale=True)
    pixels = bytes(bitmap.buffer)
    # Below the heading, the columns that are mostly black are the side walls.
    inked = [
        x
        for x in range(bitmap.width)
        if sum(pixel < 60 for pixel in pixels[70 * bitmap.stride + x :: bitmap.stride]) > 90
    ]
    west, east = ([x for x in inked if abs(x - end) < 20] for end in (inked[0], inked[-1]))
    assert mean(east) - mean(west) == pytest.approx(100 * small.rects[0].width, abs=1.5)
