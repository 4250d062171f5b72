"""The booklet as one web page, which needs no other file."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path

import uharfbuzz
from markupsafe import Markup

from generator.render.booklet import Booklet
from generator.render.fonts import families_in, font_faces
from generator.render.maps import FloorMap
from generator.render.pages import Pages

_FONTS_GO_HERE = "/* fonts */"


def web_booklet(
    booklet: Booklet, pages: Pages, numbers: Mapping[str, int], plans: Sequence[tuple[str, FloorMap]]
) -> bytes:
    """Its page numbers are those of the printed booklet, and are links."""
    night = booklet.night
    context = booklet.whole(numbers) | {"plans": plans, "fonts": Markup(_FONTS_GO_HERE)}
    # Ticks are kept under this, so they outlast an edit and never show in another night.
    context["night_key"] = sha256(f"{night.system} {night.seed} {night.site} {night.plot}".encode()).hexdigest()[:16]
    html = pages.fill("booklet-web.html", **context)
    letters = {ord(letter) for one in set(html) for letter in one + one.upper()} | {*range(32, 127)}
    return html.replace(
        _FONTS_GO_HERE, font_faces(families_in(html), lambda path: _subset_url(path, letters)), 1
    ).encode()


def _subset_url(path: Path, letters: set[int]) -> str:
    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update(letters)
    font = uharfbuzz.subset(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(path))), wanted)
    return f"data:font/ttf;base64,{b64encode(font.blob.data).decode()}"
