import pypdfium2
import pytest
from PIL import ImageChops
from printing import most_ink, pages, squeezed

from generator.render.ink import plain_svg
from generator.scenario.encounters import make_encounters
from generator.scenario.night import Night
from generator.scenario.order import Order
from generator.scenario.rulebook import make_rulebook
from generator.systems import get_system


def assert_sparing(pdfs):
    for name, pdf in pdfs.items():
        for page in pypdfium2.PdfDocument(pdf):
            red, green, blue = page.render().to_pil().convert("RGB").split()
            assert not (ImageChops.difference(red, green).getbbox() or ImageChops.difference(red, blue).getbbox()), name
        assert most_ink(pdf) <= 6, name


def test_a_kit_has_no_colour_little_ink_and_all_its_words(printed):
    night = Night(get_system("threshold"), "ink", Order(length="short", players=2, spares=0)).make()
    night.battle_maps = [1]
    pdfs = printed(night, ink_saver=True)
    assert_sparing(pdfs)
    booklet = "".join(pages(pdfs["gm/booklet.pdf"]))
    assert all(squeezed(text) in booklet for room in night.rooms for text in (room.text, *room.details))


@pytest.mark.parametrize("system", ["chance", "rift", "osr"])
def test_so_have_the_rules_and_encounters(printed, system):
    for made in (make_rulebook(get_system(system)), make_encounters(get_system(system), "ink", 2, None)):
        assert_sparing(printed(made, ink_saver=True))


def test_what_was_white_on_a_dark_shape_can_still_be_read_and_told_from_an_open_one():
    shapes = '<rect fill="#a3161c" stroke="#a3161c"/><rect fill="white" stroke="#a3161c"/><text fill="white">A</text>'
    plain = plain_svg(f'<svg xmlns="http://www.w3.org/2000/svg">{shapes}</svg>', scene=False)
    assert plain.count('fill="white"') == 2 and plain.count("stroke-width") == 1 and '<text fill="#000000">' in plain
