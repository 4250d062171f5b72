"""Filling templates. Everything that a user can edit is escaped on its way in."""

import re
from base64 import b64encode
from functools import cache
from typing import Any
from unicodedata import east_asian_width

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from generator.render import drawing
from generator.render.engine import Page
from generator.rolling.phrases import capital
from generator.rolling.words import listed
from generator.scenario.figures import danger_word

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_BOLD = re.compile(r"\*\*(.+?)\*\*", re.DOTALL)
_BY_A_NUMBER = re.compile(r"(?<=[a-z]) (?=[+−]\d)|(?<=DC) |(?<=\d) (?=(?:ft|m|AP|HP|hp)\b)")
_SPACE_BEFORE_RUN = re.compile(r" (<(?:a|b|i)\b[^>]*>)")
_REFERENCE = re.compile(r"\b([Rr]oom|Handout) (\d+)\b")


def prose(text: str, anchors: frozenset[str] = frozenset()) -> Markup:
    """Saved text as HTML: **bold**, and a link for each "room 7" or "Handout 2" that is among `anchors`."""

    def link(match: re.Match[str]) -> str:
        kind, number = match[1].lower(), match[2]
        known = f"{kind}-{number}" in anchors
        return f'<a class="{kind}" href="#{kind}-{number}">{match[1]}\u00a0{number}</a>' if known else match[0]

    html = _REFERENCE.sub(link, _BOLD.sub(r"<b>\1</b>", str(escape(text))))
    return Markup(html.strip().replace("\n", "<br>"))


def marked(text: str) -> Markup:
    """Rules, with numbers kept by their words, and the house rule's sign in a font where it cannot pass for a t."""
    return Markup(str(escape(_BY_A_NUMBER.sub("\u00a0", text))).replace("†", '<span class="house">†</span>'))


def paragraphs(text: str) -> list[str]:
    return re.split(r"\n\s*\n", text.strip())


def width(text: str) -> float:
    """Roughly, in ordinary Latin letters."""
    return sum(2 if east_asian_width(letter) in "WF" else 1.5 if letter in "MWmw" else 1 for letter in text)


def padded(number: int) -> str:
    """As wide as two figures."""
    return str(number).replace("-", "−").rjust(2, "\u2007")


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("generator.templates", ""),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        prose=prose, marked=marked, paragraphs=paragraphs, capital=capital, listed=listed, width=width, padded=padded
    )
    covers = [
        name.removeprefix("covers/").removesuffix(".svg") for name in environment.list_templates() if "covers/" in name
    ]
    environment.filters.update(percent="{:.0%}".format, danger=danger_word)
    environment.globals.update(picture=picture, draw=drawing, covers=covers)
    return environment


def fill(template: str, **context: Any) -> str:
    return _CONTROL.sub("", _environment().get_template(template).render(context))


def picture(template: str, **context: Any) -> str:
    """An SVG template as a URL. In an image, its elements skip the page's style sheet, which is far quicker."""
    return f"data:image/svg+xml;base64,{b64encode(fill(template, **context).strip().encode()).decode()}"


def page(name: str, html: str = "", **context: Any) -> Page:
    """`NAME.html`, or another template, with `css/NAME.css`, in the face of the context's system."""
    context["face"] = context["system"].words["face"]
    # WeasyPrint breaks a line after its first word if a run of text fits but for a final space.
    body = _SPACE_BEFORE_RUN.sub(r"\1 ", fill(f"{html or name}.html", **context)).replace(" </p>", "</p>")
    return Page(body, fill(f"css/{name}.css", **context))
