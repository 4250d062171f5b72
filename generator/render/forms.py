"""Form fields, laid over a finished PDF. They start empty, so what is printed is always the page's own text."""

from collections import Counter
from collections.abc import Iterable

from pikepdf import Array, Dictionary, Name, Object, Pdf

from generator.render.boxes import Field
from generator.render.tags import ParentTree

_PRINTS, _MANY_LINES = 1 << 2, 1 << 12
# In points.
_TWO_LINES, _NARROW, _TYPE = 34, 100, 10
_INK = "0.1 0.18 0.42"


def add_fields(pdf: Pdf, fields: Iterable[Field], black: bool) -> None:
    ink, counts, widgets, parents = "0 0 0" if black else _INK, Counter[str](), [], ParentTree(pdf)
    on, off = (
        pdf.make_stream(drawing.encode(), Type=Name.XObject, Subtype=Name.Form, BBox=[0, 0, 10, 10])
        for drawing in (f"{ink} RG 1.3 w 1 J 2 2 m 8 8 l 2 8 m 8 2 l S", "")
    )
    pages = list(pdf.pages)
    for field in fields:
        counts[name := f"sheet {field.sheet} {field.label}"] += 1
        page, name = pages[field.page].obj, f"{name} {counts[name]}"
        widget = Dictionary(
            Type=Name.Annot, Subtype=Name.Widget, Rect=field.rect, F=_PRINTS, P=page, TU=name.capitalize()
        )
        widget.T = name.replace(" ", "_").replace(".", "")
        if field.is_tick:
            widget.FT, widget.V, widget.AS = Name.Btn, Name.Off, Name.Off
            # 8 is a cross, for a viewer that draws its own.
            widget.AP, widget.MK = Dictionary(N=Dictionary(Yes=on, Off=off)), Dictionary(CA="8")
            widget.DA = f"/ZaDb 0 Tf {ink} rg"
        else:
            _make_text(widget, field, ink, off)
        widgets.append(widget := pdf.make_indirect(widget))
        page.Tabs = Name.S
        page.Annots = page.get(Name.Annots) or Array()
        page.Annots.append(widget)
        parents.add_widget(widget, page)
    fonts = {
        "/Helv": Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica, Encoding=Name.WinAnsiEncoding),
        "/ZaDb": Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.ZapfDingbats),
    }
    resources = Dictionary(Font=Dictionary({name: pdf.make_indirect(font) for name, font in fonts.items()}))
    pdf.Root.AcroForm = Dictionary(Fields=widgets, DR=resources, DA=f"/Helv {_TYPE} Tf {ink} rg", NeedAppearances=True)


def _make_text(widget: Object, field: Field, ink: str, nothing: Object) -> None:
    left, bottom, right, top = field.rect
    is_number = right - left < _NARROW and field.label not in ("item", "class")
    many_lines = top - bottom > _TWO_LINES and not is_number
    size = 0 if is_number else _TYPE
    widget.FT, widget.V, widget.DA, widget.AP = Name.Tx, "", f"/Helv {size} Tf {ink} rg", Dictionary(N=nothing)
    widget.Q, widget.Ff = int(is_number), _MANY_LINES * many_lines
    if many_lines:
        # Or the page's ruled lines would run through what is typed.
        widget.MK = Dictionary(BG=[1, 1, 1])
