import io
import json
from base64 import b64decode

import pytest
from PIL import Image

from generator.render.pages import Pages
from generator.render.paper import Paper
from generator.render.printer import Printer
from generator.render.style import Style
from generator.render.vtt import tabletop, universal_vtt
from generator.rolling.library import sites_of
from generator.scenario.night import Night
from generator.scenario.order import Order
from generator.systems import get_system, system_names

SITES = {site: system for system in system_names() for site in sites_of(system)}
WALL, DOOR, WINDOW = (20, 20, 20), (154, 91, 43), (168, 212, 234)


@pytest.fixture(scope="module")
def printer():
    with Printer() as one:
        yield one


def along(start, end):
    """Pixels a quarter of the way into each square's side."""
    length = round(abs(end["x"] - start["x"]) + abs(end["y"] - start["y"]))
    shares = [(square + quarter) / length for square in range(length) for quarter in (0.25, 0.75)]
    return [tuple(round(100 * (start[axis] + share * (end[axis] - start[axis]))) for axis in "xy") for share in shares]


@pytest.mark.parametrize("site", SITES)
def test_walls_doors_and_windows_lie_on_those_of_their_picture(printer, site):
    system = get_system(SITES[site])
    night = Night(system, f"vtt {site}", Order(site=site)).make()
    floor = next((room.floor for room in night.rooms if room.hidden), 1)
    table = tabletop(night, floor)
    png = printer.picture(Pages(system, Style(Paper.A4)).page("vtt", table=table)).result().content
    data = json.loads(universal_vtt(table, png))
    picture, size = Image.open(io.BytesIO(b64decode(data["image"]))), data["resolution"]["map_size"]
    assert picture.size == (100 * size["x"], 100 * size["y"]) and data["format"] == 0.3

    walls = {pixel for wall in data["line_of_sight"] for pixel in along(*wall)}
    assert {picture.getpixel(pixel) for pixel in walls} == {WALL}
    seen = []
    for portal in data["portals"]:
        (colour,) = {picture.getpixel(pixel) for pixel in along(*portal["bounds"])}
        assert walls.isdisjoint(along(*portal["bounds"])) and (colour == WINDOW) != portal["closed"]
        seen.append(colour)
    rooms = {room.id: room for room in night.rooms if room.floor == floor}
    doors = [door for door in night.doors if door.edge and door.rooms[0] in rooms]
    assert seen.count(WALL) == sum(door.secret for door in doors)
    assert seen.count(DOOR) >= sum(door.kind == "door" and not door.secret for door in doors)

    lit = {
        room.id
        for light in data["lights"]
        for room in rooms.values()
        for x, y, width, height in room.rects
        if 0 < light["position"]["x"] + table.frame.x - x < width
        and 0 < light["position"]["y"] + table.frame.y - y < height
    }
    assert lit == {room.id for room in rooms.values() if not room.dark}
