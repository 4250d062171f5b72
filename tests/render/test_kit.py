import io

import pikepdf
import pypdfium2
import pytest
from printing import MM, assert_sound, narrowest_margin, pages, read_aloud, squeezed

from generator.render.paper import Paper
from generator.render.spreads import paginate
from generator.scenario.night import Night
from generator.scenario.order import Order
from generator.scenario.scenario import Scenario

LANDSCAPE = ("gm/booklet-print.pdf", "gm/cards.pdf", "players/cards.pdf", "players/map.pdf")


@pytest.fixture(scope="module", params=list(Paper))
def kit(request, chance, printed):
    night = Night(chance, f"quiet-{request.param}-seed", Order()).make()
    return night, request.param, printed(night, request.param)


def test_pages_are_the_right_size_and_text_keeps_off_the_edge(kit):
    _, paper, pdfs = kit
    sizes = {
        "gm/booklet.pdf": paper.half,
    } | dict.fromkeys(LANDSCAPE, paper.size[::-1])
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


def test_a_long_route_keeps_its_labels_legible_and_the_rooms_their_first_page(chance, printed):
    nights = (Night(chance, f"route {seed}", Order(length="long", players=1, spares=0)).make() for seed in range(5))
    night = max(nights, key=lambda night: sum(bool(door.lock) for door in night.doors))
    booklet = pypdfium2.PdfDocument(printed(night, Paper.LETTER)["gm/booklet.pdf"])
    route = booklet[3].get_textpage()
    (label, _), matrix = route.search("can be cut").get_next(), pypdfium2.raw.FS_MATRIX()
    pypdfium2.raw.FPDFText_GetMatrix(route, label, matrix)
    assert pypdfium2.raw.FPDFText_GetFontSize(route, label) * abs(matrix.d) >= 6.95
    assert "THE CAST" in booklet[4].get_textpage().get_text_range()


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
    for name in (name for name in pdfs if name.startswith("players/")):
        with pikepdf.open(io.BytesIO(pdfs[name])) as opened:
            everything = "".join(pages(pdfs[name])) + squeezed(str(dict(opened.docinfo)))
            everything += squeezed(" ".join(text for _, text in read_aloud(opened)))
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
    for pdf in (pdf for name, pdf in pdfs.items() if name != "gm/cards.pdf"):
        assert squeezed(hostile) in "".join(pages(pdf))
    booklet = pages(pdfs["gm/booklet.pdf"])
    everything = "".join(booklet + pages(pdfs["players/pregens.pdf"]))
    assert all(f"{word}{n}" in everything for word in ("word", "note", "sin") for n in range(1500))
    assert f"rulesareonpage{len(booklet)}" in booklet[0]


def test_the_sheets_fold_into_the_booklet(kit):
    _, _, pdfs = kit
    halves = []
    for side in pypdfium2.PdfDocument(pdfs["gm/booklet-print.pdf"]):
        (width, height), text = side.get_size(), side.get_textpage()
        halves.append([text.get_text_bounded(left, 0, left + width / 2, height) for left in (0, width / 2)])
    # Turned on its short edge, a sheet's front right is backed by its back left. Each sheet wraps the later ones.
    folded = []
    for (last, first), (second, last_but_one) in reversed(list(zip(halves[::2], halves[1::2], strict=True))):
        folded = [first, second, *folded, last_but_one, last]
    read = pypdfium2.PdfDocument(pdfs["gm/booklet.pdf"])
    assert 0 <= len(folded) - len(read) < 4 and "flipping on the short edge" in folded[0]
    for number, (page, half) in enumerate(zip(read, folded, strict=False), 1):
        assert squeezed(half).startswith(squeezed(page.get_textpage().get_text_bounded())), number
    for number, filler in list(enumerate(folded, 1))[len(read) :]:
        assert {"KEEPING", "FIGHTS", "NOTES"} & {*filler.split()} and filler.split()[-1] == str(number)
    with pikepdf.open(io.BytesIO(pdfs["gm/booklet-print.pdf"])) as opened:
        assert opened.Root.ViewerPreferences.Duplex == "/DuplexFlipShortEdge"


def test_cards_measure_true_and_have_everything_that_can_be_found(kit, chance):
    night, paper, pdfs = kit
    picture = pypdfium2.PdfDocument(pdfs["players/cards.pdf"])[0].render(scale=10 / MM).to_pil().convert("L")
    left, top = (paper.size[1] - 254) / 2, (paper.size[0] - 177.8) / 2

    def marks(pixels):
        dark = [place for place, shade in enumerate(pixels) if shade < 160]
        return [place / 10 for place in dark if place - 1 not in dark]

    across = marks(picture.getpixel((x, round(10 * (top - 3)))) for x in range(picture.width))
    down = marks(picture.getpixel((round(10 * (left - 3)), y)) for y in range(picture.height))
    assert across == pytest.approx([left + 63.5 * n for n in range(5)], abs=0.25)
    assert down == pytest.approx([top + 88.9 * n for n in range(3)], abs=0.25)
    cards, creatures = ("".join(pages(pdfs[f"{whose}/cards.pdf"])) for whose in ("players", "gm"))
    things = [item for item in night.items if item.card.carried]
    names = [one.name for one in (*things, *night.characters)] + [item.card.looks for item in things]
    names += [supply.name.split()[-1] for room in night.rooms for supply in room.supplies]
    assert all(squeezed(name) in cards for name in names) and "1d6" in cards
    assert all(squeezed(chance.stat_block(one).line) in creatures for one in night.creatures)
    assert squeezed(night.threat.weakness[:40]) in creatures and squeezed(night.threat.weakness[:40]) not in cards


def test_a_screen_reader_gets_the_pages_in_order_and_the_maps_in_words(kit):
    night, _, pdfs = kit
    for name in ("gm/booklet.pdf", "gm/booklet-print.pdf"):
        with pikepdf.open(io.BytesIO(pdfs[name])) as opened:
            said = list(read_aloud(opened))
        headings = [squeezed(text) for tag, text in said if tag == "/H3"]
        starts = [squeezed(f"{room.id}{room.name}") for room in night.rooms]
        places = [next(n for n, one in enumerate(headings) if one.startswith(start)) for start in starts]
        assert places == sorted(places)
        maps = " ".join(text for tag, text in said if tag == "/Figure" and text.startswith("Map"))
        assert all(f"{room.id} {room.name}, " in maps for room in night.rooms)
        assert all(text for tag, text in said if tag == "/Figure")


def test_qpdf_finds_no_fault(kit, tmp_path):
    for pdf in kit[2].values():
        assert_sound(pdf, tmp_path)


def test_entries_are_shared_evenly_over_the_fewest_pages():
    assert paginate([30] * 10, 180, (90, 60), starts_left=True) == [range(2), range(2, 7), range(7, 10)]
    assert paginate([500, 40], 180, (90, 50), starts_left=True) == [range(1), range(1, 2)]
