from functools import cache

import pypdfium2
import pytest
from printing import narrowest_margin, pages, squeezed

from generator.people.profile import Wishes
from generator.render.paper import Paper
from generator.scenario.advance import advance_pack
from generator.scenario.encounters import make_encounters
from generator.scenario.pack import blank_pack, make_pack
from generator.scenario.rulebook import make_rulebook
from generator.systems import get_system, system_names

LONG_NAME = "Maximiliana Wolfeschlegelstein Featherstonehaugh-Cholmondeley"
# Enough for every talent, or for every upgrade.
GAMES = {"chance": 100, "threshold": 14}

pytestmark = pytest.mark.parametrize("paper", Paper)


@cache
def fullest_pack(name):
    """The three with the most to print, of 400, each given the longest of every text and a party of eight."""
    system = get_system(name)
    pack = make_pack(system, "full", Wishes(hd=12), 400, 8, 0)
    pack = advance_pack(system, pack, "f", "s", GAMES[name]) if name in GAMES else pack
    everyone = pack.characters
    texts = {key: max((getattr(one, key) for one in everyone), key=len) for key in ("description", "reason", "secret")}
    ties = sorted({tie.text: tie for one in everyone for tie in one.ties}.values(), key=lambda tie: len(tie.text))[-7:]
    ties[0] = ties[0].model_copy(update={"name": LONG_NAME})
    fullest = sorted(everyone, key=lambda one: len(str(system.sheet(one))))[-3:]
    names = [LONG_NAME, "W" * 60, "Wilhelmina Wombwell-Wammow"]
    pack.characters = [
        one.model_copy(update={**texts, "ties": ties, "name": name}) for one, name in zip(fullest, names, strict=True)
    ]
    return pack


@pytest.mark.parametrize("name", system_names())
def test_the_fullest_sheets_fit_one_page_each(printed, name, paper):
    pack = fullest_pack(name).model_copy(update={"blanks": 1})
    pdf = printed(pack, paper)["pregens.pdf"]
    *sheets, blank = pages(pdf)
    for one, sheet in zip(pack.characters, sheets, strict=True):
        texts = [
            one.name,
            one.secret,
            *(tie.text for tie in one.ties),
            *(gear.name for gear in one.gear),
            "how to play",
        ]
        assert all(squeezed(text) in sheet for text in texts)
    assert "howtoplay" in blank and narrowest_margin(pdf) > 6
    bookmarks = [(mark.get_title(), mark.get_dest().get_index()) for mark in pypdfium2.PdfDocument(pdf).get_toc()]
    assert bookmarks == list(zip([*(one.name for one in pack.characters), "Blank sheet"], range(4), strict=True))


def test_the_fullest_compact_sheets_are_four_to_a_page(printed, paper):
    pack = fullest_pack("osr")
    pack = pack.model_copy(update={"compact": True, "characters": pack.characters * 2, "blanks": 2})
    pdf = printed(pack, paper)["pregens.pdf"]
    assert [page.count("hitpointsnow") for page in pages(pdf)] == [4, 4] and narrowest_margin(pdf) > 6


def test_blank_sheets_come_without_a_summary(printed, paper):
    pdfs = printed(blank_pack(get_system("rift"), "s", 2), paper)
    assert {name: len(pages(pdf)) for name, pdf in pdfs.items()} == {"pregens.pdf": 2}


@pytest.mark.parametrize("name", system_names())
def test_each_panel_of_the_rules_is_whole_on_its_page(printed, name, paper):
    book = make_rulebook(get_system(name))
    pdfs = printed(book, paper)
    *panels, creatures = pages(pdfs["player-reference.pdf"]) + pages(pdfs["gm-screen.pdf"])
    for panel, page in zip([book.players, *book.screen], panels, strict=True):
        for part in panel.parts:
            texts = [cell for row in part.rows for cell in row] if hasattr(part, "rows") else [part.text]
            assert all(squeezed(text) in page for text in texts)
    assert all(squeezed(creature.block.line) in creatures for creature in book.creatures)
    assert min(map(narrowest_margin, pdfs.values())) > 6


@pytest.mark.parametrize("name", system_names())
def test_the_six_longest_encounters_fit_two_pages(printed, name, paper):
    pull = make_encounters(get_system(name), "six", 60, None)
    pull.encounters = sorted(pull.encounters, key=lambda one: len(one.model_dump_json()) + 20 * one.foes[0].count)[-6:]
    met = {foe.name for encounter in pull.encounters for foe in encounter.foes}
    pull.creatures = [creature for creature in pull.creatures if creature.name in met]
    found = pages(printed(pull, paper)["encounters.pdf"])
    assert len(found) == 2
    for encounter in pull.encounters:
        texts = [encounter.text, encounter.leaves, *(roll.text for roll in encounter.rolls)]
        assert any(all(squeezed(text) in page for text in texts) for page in found)
