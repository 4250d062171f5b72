"""Reading printed pages back."""

import re

import pypdfium2

MM = 72 / 25.4


def squeezed(text):
    """Letters and digits only, so that line breaks, hyphens and capitals do not matter."""
    return re.sub(r"[\W_]", "", text).lower()


def pages(pdf):
    return [squeezed(page.get_textpage().get_text_range()) for page in pypdfium2.PdfDocument(pdf)]


def narrowest_margin(pdf):
    """Between any text and the edge of its page, in millimetres."""
    margins = []
    for page in pypdfium2.PdfDocument(pdf):
        (width, height), text = page.get_size(), page.get_textpage()
        for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
            margins += [left, bottom, width - right, height - top]
    return min(margins) / MM


def text_of(path):
    return "".join(pages(path.read_bytes()))
