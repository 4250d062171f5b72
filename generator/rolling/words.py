"""Counts, modifiers and lists as they are said."""

from collections.abc import Sequence

from generator.rolling.library import document


def number_word(number: int) -> str:
    words = document("common/words")["numbers"]
    return str(words[number]) if number < len(words) else str(number)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def listed(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)
