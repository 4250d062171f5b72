"""The two papers, and which one a user is likely to have."""

import locale
import os
import re
from enum import StrEnum

_LETTER_COUNTRIES = re.compile(
    r"[_-](US|CA|MX|PH|CL|CO|CR|VE|GT|PA|PR|DO|SV|NI|BZ"
    # Windows spells them out.
    r"|United States|Canada|Mexico|Philippines|Chile|Colombia|Costa Rica|Venezuela|Guatemala|Panama|Puerto Rico"
    r"|Dominican Republic|El Salvador|Nicaragua|Belize)\b"
)


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"

    @property
    def label(self) -> str:
        return "A4" if self is Paper.A4 else "US Letter"

    @property
    def size(self) -> tuple[float, float]:
        """In millimetres."""
        return (210, 297) if self is Paper.A4 else (215.9, 279.4)

    @property
    def half(self) -> tuple[float, float]:
        return self.size[1] / 2, self.size[0]


def local_paper() -> Paper:
    settings = [os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG")]
    name = next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    return Paper.LETTER if _LETTER_COUNTRIES.search(name) else Paper.A4
