"""A scenario's files, in the order that keeps every worker busy."""

from concurrent.futures import Future
from dataclasses import replace

from generator.render import cards, vtt
from generator.render.battle import tiles
from generator.render.booklet import Booklet, RoomsPage
from generator.render.engine import Printed
from generator.render.imposition import imposed
from generator.render.isometric import Isometric
from generator.render.maps import FloorMap, foe_letters
from generator.render.merge import merged
from generator.render.pages import Pages
from generator.render.press import Jobs, Press
from generator.render.web import web_booklet
from generator.scenario.scenario import Scenario
from generator.systems import get_system


def _floors(night: Scenario) -> list[int]:
    return sorted({room.floor for room in night.rooms})


def night_names(night: Scenario) -> list[str]:
    return [
        *("gm/booklet.pdf", "gm/booklet-print.pdf", "gm/booklet.html", "gm/cards.pdf"),
        *["gm/isometric.pdf"] * get_system(night.system).words.face.isometric,
        *("players/pregens.pdf", "players/handouts.pdf", "players/cards.pdf", "players/map.pdf"),
        *["players/battle-maps.pdf"] * bool(night.battle_maps),
        *(f"vtt/floor-{floor}.{ending}" for floor in _floors(night) for ending in ("uvtt", "png")),
    ]


def print_night(night: Scenario, press: Press) -> dict[str, Printed]:
    booklet, printer = Booklet(night, press.pages), press.printer
    measuring = [printer.measure(floor) for floor in booklet.to_measure()]
    jobs = {"players/handouts.pdf": [press.print("handouts", handouts=night.handouts)]}
    heights = {name: height for job in measuring for name, height in job.result().items()}
    booklet.fit_type(heights)
    pages = booklet.room_pages(heights)
    expected = booklet.expected_numbers(pages, heights)
    draft = printer.print(booklet.to_print(pages, expected))

    plans = _players_plans(night, press)
    jobs |= _others(night, press, booklet, plans)
    on_screen = Pages(press.system, replace(press.style, ink_saver=False, fillable=False), web=True)
    tables = {floor: vtt.tabletop(night, floor) for floor in _floors(night)}
    pictures = {floor: printer.picture(on_screen.page("vtt", table=table)) for floor, table in tables.items()}
    main = _settled(draft, booklet, pages, expected, press)
    filler = press.print("booklet", html="booklet/filler", **booklet.whole(main.anchors), printed=main.pages)

    files = {"gm/booklet.pdf": main, "gm/booklet.html": Printed(web_booklet(booklet, on_screen, main.anchors, plans))}
    files["gm/booklet-print.pdf"] = imposed(main, filler.result())
    files |= {name: merged(parts, press.style.ink_saver) for name, parts in jobs.items()}
    for floor, picture in pictures.items():
        files[f"vtt/floor-{floor}.png"] = png = picture.result()
        files[f"vtt/floor-{floor}.uvtt"] = Printed(vtt.universal_vtt(tables[floor], png.content))
    return {name: files[name] for name in night_names(night)}


def _settled(
    draft: Future[Printed], booklet: Booklet, pages: list[RoomsPage], expected: dict[str, int], press: Press
) -> Printed:
    """A part that ran over is set smaller, and then the page numbers are made true."""
    main = draft.result()
    if tight := booklet.overrun(expected, main.anchors):
        main = press.printer.print(booklet.to_print(pages, expected, tight)).result()
    if not expected.items() <= main.anchors.items():
        main = press.printer.print(booklet.to_print(pages, main.anchors, tight)).result()
    return main


def _players_plans(night: Scenario, press: Press) -> list[tuple[str, FloorMap]]:
    short, long = press.style.paper.size
    shown = {room.floor for room in night.rooms if room.id not in night.hidden_rooms()}
    return [
        (floor.name, FloorMap(night, number, public=True).fit(long - 36, short - 68, largest_square=12))
        for number, floor in enumerate(night.floors, 1)
        if floor.public and number in shown
    ]


def _others(night: Scenario, press: Press, booklet: Booklet, plans: list[tuple[str, FloorMap]]) -> dict[str, Jobs]:
    system, paper = press.system, press.style.paper
    jobs = {
        "players/pregens.pdf": press.sheets(night.characters, f"{night.site_name}, {night.date}"),
        "players/map.pdf": [
            press.print("players-map", floors=plans, site_name=night.site_name, notice=night.players_map)
        ],
        "players/cards.pdf": [
            press.print("cards", pages=cards.players_cards(night, system), title="Cards and name tents")
        ],
        "gm/cards.pdf": [press.print("cards", pages=cards.creature_cards(night, system), title="Creature cards")],
    }
    if system.words.face.isometric:
        views = [Isometric(FloorMap(night, floor), paper.size[1] - 60, paper.size[0] - 24) for floor in booklet.maps]
        letters = foe_letters(night)
        jobs["gm/isometric.pdf"] = [
            press.print("isometric", night=night, views=[one], letters=letters) for one in views
        ]
    if rooms := [room for room in night.rooms if room.id in night.battle_maps]:
        jobs["players/battle-maps.pdf"] = [
            press.print("battle-maps", tiles=tiles(night, room, paper)) for room in rooms
        ]
    return jobs
