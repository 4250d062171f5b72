"""Filling templates. Everything that a user can edit is escaped on its way in."""

import re
from base64 import b64encode
from typing import Any
from unicodedata import east_asian_width

from markupsafe import Markup, escape

from generator.render import drawing, ink
from generator.render.engine import Page
from generator.render.fonts import families_in
from generator.render.style import Style
from generator.render.templating import blaming, new_environment, our_templates, own_templates
from generator.rolling.phrases import capital
from generator.rolling.words import listed
from generator.scenario.figures import danger_word
from generator.systems.base import System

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


def lines(text: str) -> Markup:
    return Markup("<br>").join(text.strip().split("\n"))


class Pages:
    """Fills the templates for one system, in one style."""

    def __init__(self, system: System, style: Style, web: bool = False) -> None:
        self.style, self._environment = style, new_environment(style.templates)
        self._families: set[str] = set()
        """The fonts that drawings have used."""
        filters = (prose, marked, paragraphs, capital, listed, width, padded, lines)
        self._environment.filters.update({one.__name__: one for one in filters})
        self._environment.filters.update(percent="{:.0%}".format, danger=danger_word)
        names = [*our_templates(), *(own_templates(style.templates) if style.templates else ())]
        self._environment.globals.update(
            picture=self.picture,
            # Not the module, through which a template could reach others.
            draw={
                name: one for name, one in vars(drawing).items() if getattr(one, "__module__", "") == drawing.__name__
            }
            | {"SQUARE": drawing.SQUARE},
            covers=[name.removeprefix("covers/").removesuffix(".svg") for name in names if name.startswith("covers/")],
            system=system,
            face=system.words.face,
            paper=style.paper,
            web=web,
            ink_saver=style.ink_saver,
            fillable=style.fillable,
            field=self.field,
            drawing=self.drawing,
        )

    def fill(self, template: str, **context: Any) -> str:
        with blaming(self.style.templates):
            return _CONTROL.sub("", self._environment.get_template(template).render(context))

    def field(self, label: str, part: str = "whole") -> Markup:
        """Attributes that give an element a form field: over it, `after` its text, `below` it, or as a `tick`."""
        return Markup(' data-field="{}" data-part="{}"').format(label, part) if self.style.fillable else Markup()

    def drawing(self, template: str, **context: Any) -> Markup:
        with blaming(self.style.templates):
            svg = self.fill(template, **context).strip()
            svg = ink.plain_svg(svg, template.startswith("covers/")) if self.style.ink_saver else svg
        self._families |= families_in(svg)
        return Markup(svg)

    def picture(self, template: str, **context: Any) -> str:
        """An SVG template as a URL. In an image, its elements skip the page's style sheet, which is far quicker."""
        return f"data:image/svg+xml;base64,{b64encode(self.drawing(template, **context).encode()).decode()}"

    def page(self, name: str, html: str = "", **context: Any) -> Page:
        """`NAME.html`, or another template, with `css/NAME.css`."""
        # WeasyPrint breaks a line after its first word if a run of text fits but for a final space.
        body = _SPACE_BEFORE_RUN.sub(r"\1 ", self.fill(f"{html or name}.html", **context)).replace(" </p>", "</p>")
        css = self.fill(f"css/{name}.css", **context) + self.fill("css/own.css", document=name)
        css = ink.plain_css(css) if self.style.ink_saver else css
        return Page(body, css, tuple(sorted(self._families | families_in(css + body))), self.style.templates)
