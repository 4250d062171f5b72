import io

import pikepdf
import pypdfium2
import pytest
from printing import MM, narrowest_margin, pages, squeezed

from generator.render.paper import Paper
from generator.render.spreads import paginate
from generator.scenario.night import Night
from generator.scenario.order import Order
from generator.scenario.scenario import Scenario


@pytest.fixture(scope="module", params=list(Paper))
def kit(request, chance, printed):
    night = Night(chance, f"quiet-{request.param}-seed", Order()).make()
    return night, request.param, printed(night, request.param)


def test_pages_are_the_right_size_and_text_keeps_off_the_edge(kit):
    _, paper, pdfs = kit
    sizes = {"gm/booklet.pdf": paper.half, "players/map.pdf": paper.size[::-1]}
    for name, pdf in pdfs.items():
        for page in pypdfium2.PdfDocument(pdf):
            width, height = page.get_size()
            assert (width / MM, height / MM) == pytest.approx(sizes.get(name, paper.size), abs=0.1)
        assert narrowest_margin(pdf) > 6


def test_pdfs_have_a_title_a_language_and_bookmarks(kit):
    for pdf in kit[2].values():
        with pikepdf.open(io.BytesIO(pdf)) as opened:
            assert str(opened.docinfo.Title) and opened.Root.Lang == "en" and opened.open_outline().root


@pytest.mark.parametrize("paper", Paper)
def test_the_longest_overview_and_threat_keep_to_their_pages(chance, nights, printed, paper):
    data = dict(nights[0])
    for key in ("truth", "opening", "endings", "advice"):
        data[key] = max((night[key] for night in nights), key=lambda value: len(str(value)))
    for key in ("weakness", "procedure"):
        data["threat"] = data["threat"] | {key: max((night["threat"][key] for night in nights), key=len)}
    night = Scenario.model_validate(data, context=chance.context)
    _, second, third, *_ = pages(printed(night, paper)["gm/booklet.pdf"])
    for text in (night.truth, night.goal.text, night.opening, *night.clock.steps, *(end.text for end in night.endings)):
        assert squeezed(text) in second
    assert all(squeezed(text) in third for text in (night.threat.weakness, *(advice.text for advice in night.advice)))


def test_each_entry_is_whole_on_a_spread_with_its_map_and_the_index_gives_its_page(kit):
    night, _, pdfs = kit
    booklet = pages(pdfs["gm/booklet.pdf"])
    for room in night.rooms:
        (index,) = [index for index, page in enumerate(booklet) if squeezed(room.text) in page]
        assert all(squeezed(detail) in booklet[index] for detail in room.details)
        spread = "".join(booklet[index - 1 : index + 1] if index % 2 == 0 else booklet[index : index + 1])
        assert all(squeezed(other.name) in spread for other in night.rooms if other.floor == room.floor)
        if room.finds:
            assert squeezed(f"{room.id}{room.name}{index + 1}") in booklet[-2]


def test_players_get_their_sheets_and_handouts_and_nothing_of_the_gms(kit):
    night, _, pdfs = kit
    sheets = pages(pdfs["players/pregens.pdf"])
    for character, sheet in zip(night.characters, sheets, strict=True):
        for text in (character.name, character.description, character.secret, *(tie.text for tie in character.ties)):
            assert squeezed(text) in sheet
    handouts = "".join(pages(pdfs["players/handouts.pdf"]))
    assert all(squeezed(handout.text) in handouts for handout in night.handouts)
    (plan,) = pages(pdfs["players/map.pdf"])
    # Word by word, since a label's two lines can be read out with a neighbour's between them.
    named = [all(squeezed(word) in plan for word in room.name.split()) for room in night.rooms]
    assert named == [room.floor == 1 and not room.hidden for room in night.rooms]
    private = [night.seed, night.truth, *(moment.text for room in night.rooms for moment in room.moments)]
    for name in ("players/pregens.pdf", "players/handouts.pdf", "players/map.pdf"):
        with pikepdf.open(io.BytesIO(pdfs[name])) as opened:
            everything = "".join(pages(pdfs[name])) + squeezed(str(dict(opened.docinfo)))
        assert not any(squeezed(text) in everything for text in private)
    assert squeezed(night.command) in pages(pdfs["gm/booklet.pdf"])[-1]


def test_edits_stay_text_and_long_ones_flow_on_with_page_numbers_right(chance, printed):
    night = Night(chance, "edited", Order(site="clinic")).make()
    hostile = '<b>x</b> {{ 7*7 }} <img src="file:///nothing"> & \x1b[31m'
    night.title = night.characters[0].name = night.rooms[0].name = night.handouts[0].text = hostile
    night.truth = " ".join(f"word{n}" for n in range(1500))
    night.rooms[2].details.append(" ".join(f"note{n}" for n in range(1500)))
    night.characters[1].secret = " ".join(f"sin{n}" for n in range(1500))
    pdfs = printed(night)
    for pdf in pdfs.values():
        assert squeezed(hostile) in "".join(pages(pdf))
    booklet = pages(pdfs["gm/booklet.pdf"])
    everything = "".join(booklet + pages(pdfs["players/pregens.pdf"]))
    assert all(f"{word}{n}" in everything for word in ("word", "note", "sin") for n in range(1500))
    assert f"rulesareonpage{len(booklet)}" in booklet[0]


def test_entries_are_shared_evenly_over_the_fewest_pages():
    assert paginate([30] * 10, 180, (90, 60), starts_left=True) == [range(2), range(2, 7), range(7, 10)]
    assert paginate([500, 40], 180, (90, 50), starts_left=True) == [range(1), range(1, 2)]
