"""Fewer tags in a PDF. WeasyPrint writes one for each run of text, which is most of a large pack's memory."""

from typing import Any

_MEANINGLESS = ("/Span", "/NonStruct")
_HOLD_TEXT = {*_MEANINGLESS, "/P", "/TD", "/TH", "/LBody", "/Lbl", "/Link", *(f"/H{level}" for level in range(1, 7))}


def thin_tags(_document: Any, pdf: Any) -> None:
    """A finisher. A run's marks go to the paragraph or cell that it is in, in the same order."""
    dictionaries: list[Any] = [one for one in pdf.objects if isinstance(one, dict)]
    tags = {one.reference: one for one in dictionaries if one.get("Type") == "/StructElem"}
    heirs: dict[Any, Any] = {}
    # A tag always comes after its parent.
    for reference, tag in tags.items():
        tag["P"] = parent = heirs.get(tag["P"], tag["P"])
        if tag["S"] in _MEANINGLESS and tags[parent]["S"] in _HOLD_TEXT:
            heirs[reference] = parent
    for tag in reversed(tags.values()):
        tag["K"][:] = [one for kid in tag["K"] for one in (tags[kid]["K"] if kid in heirs else [kid])]
    (index,) = (one["Nums"] for one in dictionaries if "Nums" in one)
    index[1::2] = [
        heirs.get(one, one) if isinstance(one, bytes) else type(one)([heirs.get(tag, tag) for tag in one])
        for one in index[1::2]
    ]
    # Emptied, since the writer miscounts objects that are marked as free.
    for reference in heirs:
        tags[reference].clear()
