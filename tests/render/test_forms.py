import io

import pikepdf
import pytest
from pikepdf.form import Form
from printing import assert_sound, pages, read_aloud, squeezed

from generator.people.profile import Wishes
from generator.scenario.pack import blank_pack, make_pack
from generator.systems import get_system

TRACKS = {"chance": "damage", "rift": "health", "osr": "rest", "threshold": "hit_and_action_points"}


def fields_of(pdf):
    with pikepdf.open(io.BytesIO(pdf)) as opened:
        for page in opened.pages:
            for left, bottom, right, top in (widget.Rect for widget in page.Annots):
                assert 0 < left < right - 5 < page.mediabox[2] and 0 < bottom < top - 5 < page.mediabox[3]
        return [str(field.T) for field in opened.Root.AcroForm.Fields]


@pytest.mark.parametrize("system", TRACKS)
def test_each_character_has_fields_that_keep_their_own_values(printed, tmp_path, system):
    pack = make_pack(get_system(system), "forms", Wishes(), 3, 3, 0)
    pdf = printed(pack, fillable=True)["pregens.pdf"]
    names = fields_of(pdf)
    assert len(set(names)) == len(names)
    assert {f"sheet_{n}_{name}_1" for n in (1, 2, 3) for name in (TRACKS[system], "notes")} <= set(names)
    with pikepdf.open(io.BytesIO(pdf)) as opened:
        form = Form(opened)
        form["sheet_1_notes_1"].value, form["sheet_3_notes_1"].value = "0417", "the other door"
        form[f"sheet_2_{TRACKS[system]}_1"].checked = True
        opened.save(filled := io.BytesIO())
    with pikepdf.open(filled) as opened:
        values = {
            str(field.T): str(field.V) for field in opened.Root.AcroForm.Fields if str(field.V) not in ("", "/Off")
        }
        # The sheets were laid out apart, and their tags joined.
        assert [squeezed(text) for tag, text in read_aloud(opened) if tag == "/H1"] == [
            squeezed(one.name) for one in pack.characters
        ]
    assert values == {
        "sheet_1_notes_1": "0417",
        "sheet_3_notes_1": "the other door",
        f"sheet_2_{TRACKS[system]}_1": "/Yes",
    }
    # As a viewer that ignores forms shows it.
    assert pages(pdf) == pages(printed(pack)["pregens.pdf"])
    assert_sound(pdf, tmp_path)


@pytest.mark.parametrize(
    ("system", "compact", "wanted"),
    [
        ("chance", False, "name looks score talents ability weapon secret"),
        ("rift", False, "name class strength most_health weapons load_limit"),
        ("osr", False, "name hit_dice str ac climb abilities"),
        ("osr", True, "name str hit_points_now skills"),
        ("threshold", False, "name armour band item weapon alertness"),
    ],
)
def test_on_a_blank_sheet_everything_is_a_field(printed, system, compact, wanted):
    pack = blank_pack(get_system(system), "forms", 2)
    pack.compact = compact
    names = fields_of(printed(pack, fillable=True)["pregens.pdf"])
    assert {f"sheet_{n}_{name}_1" for n in (1, 2) for name in wanted.split()} <= set(names)
