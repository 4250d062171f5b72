"""WeasyPrint, as it runs in a worker process. This module stays light, so that the engine starts loading at once."""

import gc
import io
import logging
import signal
import tempfile
import zlib
from collections.abc import Mapping
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from generator.render.boxes import PT_PER_PX, Field, fields_in, put_asides_last
from generator.render.fonts import font_faces
from generator.render.thinning import thin_tags

MM_PER_PX = 25.4 / 96
_MOST_UNCOLLECTED = 300_000


class NoEngine(Exception):
    """WeasyPrint cannot load Pango."""


class Page(NamedTuple):
    """A document's source."""

    html: str
    css: str
    fonts: tuple[str, ...]
    folder: Path | None = None
    """The GM's templates, from which alone it may take pictures and fonts."""


class Printed(NamedTuple):
    content: bytes
    pages: int = 0
    """0, for what is no PDF."""
    anchors: Mapping[str, int] = {}
    """The page that each element with an id is on."""
    missing_glyphs: frozenset[str] = frozenset()
    complaints: tuple[str, ...] = ()
    """Anything else that the engine logged, which means a fault in a template."""
    fields: tuple[Field, ...] = ()
    """Those that are still to be added."""


class _Log(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.records: list[logging.LogRecord] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.records.append(record)


def start_worker(scratch: str) -> None:
    # The engine copies fonts to a temporary folder, which a worker never gets to remove.
    tempfile.tempdir = scratch
    # The parent decides what Ctrl-C does. Collecting during layout costs a fifth of the time and frees little.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.disable()


def import_engine() -> Any:
    try:
        with redirect_stdout(io.StringIO()):
            import weasyprint
            import weasyprint.text.fonts
    except OSError as error:
        raise NoEngine(str(error)) from None
    return weasyprint


@cache
def _engine() -> tuple[Any, Any, _Log]:
    weasyprint = import_engine()
    log, fonts = _Log(), weasyprint.text.fonts.FontConfiguration()
    logging.getLogger("weasyprint").addHandler(log)
    gc.freeze()
    return weasyprint, fonts, log


def load() -> None:
    _engine()


@cache
def _add_font(family: str) -> None:
    weasyprint, fonts, _ = _engine()
    fetcher = weasyprint.URLFetcher(allowed_protocols=["file"])
    weasyprint.CSS(string=font_faces([family], Path.as_uri), font_config=fonts, url_fetcher=fetcher)


@cache
def _fetching(folder: Path | None) -> dict[str, Any]:
    from generator.render.fetching import Fetcher

    fetcher = Fetcher(folder)
    return {"url_fetcher": fetcher, "base_url": fetcher.base_url}


@cache
def _stylesheet(css: str, folder: Path | None) -> Any:
    weasyprint, fonts, _ = _engine()
    return weasyprint.CSS(string=css, font_config=fonts, **_fetching(folder))


def _lay_out(page: Page) -> Any:
    weasyprint, fonts, _ = _engine()
    for family in page.fonts:
        _add_font(family)
    if gc.get_count()[0] > _MOST_UNCOLLECTED:
        gc.collect()
    html = weasyprint.HTML(string=page.html, **_fetching(page.folder))
    return html.render(font_config=fonts, stylesheets=[_stylesheet(page.css, page.folder)])


def print_pdf(page: Page) -> Printed:
    records = _engine()[2].records
    records.clear()
    document = _lay_out(page)
    fields = fields_in(document) if "data-field=" in page.html else []
    put_asides_last(document)
    pdf = document.write_pdf(pdf_tags=True, finisher=thin_tags)
    glyphs, complaints = set(), []
    for record in records:
        if str(record.msg).startswith(".notdef") and isinstance(record.args, tuple):
            glyphs.add(str(record.args[0]))
        else:
            complaints.append(record.getMessage())
    anchors = {
        name: number for number, laid_out in reversed([*enumerate(document.pages, 1)]) for name in laid_out.anchors
    }
    return Printed(pdf, len(document.pages), anchors, frozenset(glyphs), tuple(complaints), tuple(fields))


def print_png(page: Page) -> Printed:
    """Its first page, with a pixel for each CSS pixel."""
    import pypdfium2

    printed = print_pdf(page)
    with pypdfium2.PdfDocument(printed.content) as pdf:
        picture = pdf[0].render(scale=1 / PT_PER_PX, rev_byteorder=True).to_pil()
    # Flat colour packs almost as small this way, in a third of the time.
    picture.save(png := io.BytesIO(), "PNG", compress_level=1, compress_type=zlib.Z_RLE)
    return printed._replace(content=png.getvalue(), pages=0)


def measure(page: Page) -> dict[str, float]:
    """The height in millimetres of each element that has an id."""
    return {
        name: (bottom - top) * MM_PER_PX
        for laid_out in _lay_out(page).pages
        for name, (_, top, _, bottom) in laid_out.anchors.items()
    }
