"""Finishing a PDF: joining parts that were laid out side by side, and adding form fields."""

import io
from collections.abc import Iterator, Sequence
from concurrent.futures import Future

import pikepdf

from generator.render.engine import Printed
from generator.render.forms import add_fields
from generator.render.tags import ParentTree


def opened(part: Printed) -> pikepdf.Pdf:
    return pikepdf.open(io.BytesIO(part.content))


def saved(pdf: pikepdf.Pdf, parts: Sequence[Printed]) -> Printed:
    pdf.save(output := io.BytesIO(), object_stream_mode=pikepdf.ObjectStreamMode.generate, deterministic_id=True)
    return Printed(
        output.getvalue(),
        len(pdf.pages),
        missing_glyphs=frozenset(glyph for part in parts for glyph in part.missing_glyphs),
        complaints=tuple(complaint for part in parts for complaint in part.complaints),
    )


def merged(jobs: Sequence[Future[Printed]], black: bool) -> Printed:
    """Each part is added while the later ones are still being laid out."""
    first = jobs[0].result()
    if not (jobs[1:] or first.fields):
        return first
    with opened(first) as whole:
        fields, tags = list(first.fields), ParentTree(whole)
        with whole.open_outline() as outline:
            for part in (job.result() for job in jobs[1:]):
                before = len(whole.pages)
                fields += [field._replace(page=before + field.page) for field in part.fields]
                with opened(part) as pdf:
                    tags.append(pdf)
                    outline.root.extend(_bookmarks(pdf, before))
        if fields:
            add_fields(whole, fields, black)
        return saved(whole, [job.result() for job in jobs])


def _bookmarks(pdf: pikepdf.Pdf, before: int) -> Iterator[pikepdf.OutlineItem]:
    for item in pdf.open_outline().root:
        assert isinstance(item.destination, pikepdf.Array)
        yield pikepdf.OutlineItem(item.title, before + pikepdf.Page(item.destination[0]).index)
