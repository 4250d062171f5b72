"""Reading a user's file as text."""

from pathlib import Path

from generator.errors import UserError

MOST_BYTES = 20_000_000
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def read_text(path: Path) -> str:
    """A user's file, however their editor saved it."""
    from charset_normalizer import from_bytes

    try:
        with path.open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    if len(raw) > MOST_BYTES:
        raise UserError(f"{path} is too large: the most is {MOST_BYTES // 1_000_000} MB.")
    # The first that fits, not the likeliest: a short file in UTF-8 can look more like another encoding.
    fitting = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=1)
    text = min(fitting, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if text is None:
        raise UserError(f"{path} is not a text file. If it is meant to be one, save it as UTF-8.")
    return str(text)
