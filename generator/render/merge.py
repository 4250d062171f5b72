"""Joining the parts of a large pack, which were laid out side by side."""

import io
from collections.abc import Sequence
from contextlib import ExitStack

import pikepdf

from generator.render.engine import Printed


def merged(parts: Sequence[Printed]) -> Printed:
    if len(parts) == 1:
        return parts[0]
    with ExitStack() as stack:
        whole, *rest = (stack.enter_context(pikepdf.open(io.BytesIO(part.pdf))) for part in parts)
        with whole.open_outline() as outline:
            for pdf in rest:
                for item in pdf.open_outline().root:
                    assert isinstance(item.destination, pikepdf.Array)
                    outline.root.append(
                        pikepdf.OutlineItem(item.title, len(whole.pages) + pikepdf.Page(item.destination[0]).index)
                    )
                whole.pages.extend(pdf.pages)
        whole.save(output := io.BytesIO(), object_stream_mode=pikepdf.ObjectStreamMode.generate, deterministic_id=True)
    return Printed(
        output.getvalue(),
        sum(part.pages for part in parts),
        {},
        frozenset(glyph for part in parts for glyph in part.missing_glyphs),
        tuple(complaint for part in parts for complaint in part.complaints),
    )
