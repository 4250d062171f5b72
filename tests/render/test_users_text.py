"""What a GM types into a saved file prints as she typed it, in any script and at any length."""

import re
import shutil
import subprocess
import unicodedata
from pathlib import Path

import pypdfium2
import pytest
from printing import narrowest_margin, squeezed

from generator.scenario.files import load, read_saved

FORMAT_1 = Path(__file__).parents[1] / "scenario/format-1"
SYSTEMS = ["chance", "rift", "osr", "threshold"]
MARKUP = "<b>{{ 7*7 }}[red]../x&amp;\"'</svg>"
NAMES = ["Łukasz Żółć", "Иван", "Nguyễn Thị Lệ", "Ελένη", "山田", "ليلى"]


def text_of(pdf):
    return "".join("".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(pdf)).lower()


def test_codes_names_and_times_need_no_quotes(printed):
    text = (FORMAT_1 / "chance-scenario.yaml").read_text("utf-8")
    text = re.sub(r"code: '\d+'", "code: 0417", re.sub(r"(?m)^(characters:\n- name:).*", r"\1 No", text))
    pdfs = printed(read_saved(re.sub(r"(?m)^(timeline:\n- name:).*", r"\1 12:30", text), "x").saved)
    assert "is0417" in text_of(pdfs["gm/booklet.pdf"]) and "12:30" in text_of(pdfs["gm/booklet.pdf"])
    assert next(pypdfium2.PdfDocument(pdfs["players/pregens.pdf"]).get_toc()).get_title().lower() == "no"


def test_markup_in_any_text_stays_text(printed):
    night = load(FORMAT_1 / "threshold-scenario.yaml")
    night.title, night.floors[0].name, night.site_name = (f"{MARKUP}\x1b{n}" for n in range(3))
    night.rooms[0].name, night.rooms[0].text, night.handouts[0].text = (f"{MARKUP}{n}" for n in range(3, 6))
    night.characters[0].name, night.items[0].name = f"{MARKUP}6", f"{MARKUP}7"
    texts = {name: text_of(pdf) for name, pdf in printed(night).items()}
    plain = MARKUP.replace(" ", "")
    assert all(f"{plain}{n}" in texts["gm/booklet.pdf"] for n in (0, 1, 2, 3, 4, 6, 7))
    assert f"{plain}5" in texts["players/handouts.pdf"] and f"{plain}6" in texts["players/pregens.pdf"]


def has_fonts():
    return shutil.which("fc-list") and all(subprocess.check_output(["fc-list", f":lang={one}"]) for one in ("ja", "ar"))


@pytest.mark.skipif(not has_fonts(), reason="needs fonts for Japanese and Arabic")
@pytest.mark.parametrize("system", SYSTEMS)
def test_names_in_any_script_print_whole(printed, system):
    pack = load(FORMAT_1 / f"{system}-pack.yaml")
    pack.characters = [pack.characters[0].model_copy(update={"name": name}) for name in NAMES]
    for pdf in printed(pack).values():
        text = unicodedata.normalize("NFKD", text_of(pdf))
        for name in NAMES:
            letters = [one for one in unicodedata.normalize("NFKD", name.lower()) if one.isalpha()]
            assert set(letters) <= set(text), name


def test_a_long_note_flows_onto_more_pages(printed):
    def note(letter):
        return " ".join(f"{letter}{number}x" for number in range(2_000))

    night = load(FORMAT_1 / "chance-scenario.yaml")
    night.truth, night.handouts[0].text, night.characters[0].secret = note("t"), note("h"), note("s")
    night.rooms[1].details.append(note("r"))
    night.rooms[2].notes = [note("n")]
    pdfs = printed(night)
    for name, letters in {"gm/booklet.pdf": "trns", "players/handouts.pdf": "h", "players/pregens.pdf": "s"}.items():
        words = set(re.findall(r"[a-z]\d+x", squeezed(text_of(pdfs[name]))))
        assert {word for letter in letters for word in note(letter).split()} <= words
        assert narrowest_margin(pdfs[name]) >= 6
