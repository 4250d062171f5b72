"""Taking the colour and the fills out of style sheets and drawings."""

import re
from xml.etree import ElementTree

# Black ink alone. At full strength, a page of the lightest type that reads well would still cover 7% of it.
BLACK, INK, _SKETCHED = "#000000", "#484848", "#787878"
_UNSET = ""
_SVG = "http://www.w3.org/2000/svg"
_HEX = re.compile(r"#(?:[0-9a-f]{6}|[0-9a-f]{3})\b", re.IGNORECASE)
_TEXT_COLOUR = re.compile(r"(?<![-\w])color:\s*[#\w]+")
_TINT = re.compile(r"(background(?:-color)?:\s*)#\w+")
_BORDER = re.compile(r"(border[-\w]*: )([\d.]+)mm solid")
_FAMILY = re.compile(r"(?<=[\"'])Saferoom (?:(Mono)|Sans|Serif|Stencil|Poster|Panel)(?=[\"'])")
_STRONG = f"b, strong, th, h1, h2, h3, h4, .label, .name, .trained, a.handout {{ color: {BLACK} !important; }}"
_SHAPES = {"path", "rect", "circle", "ellipse", "polygon", "polyline", "line"}
_OUTLINE_MM, _THICKEST_BORDER, _HEAVIER, _DARK = 0.22, 0.25, 1.9, 0.5

ElementTree.register_namespace("", _SVG)


def _channels(colour: str) -> list[float]:
    """A colour that is not in hex counts as black, unless it is white."""
    if not _HEX.fullmatch(colour):
        return [float(colour == "white")] * 3
    digits = colour[1:] if len(colour) == 7 else "".join(2 * digit for digit in colour[1:])
    return [int(digits[start : start + 2], 16) / 255 for start in (0, 2, 4)]


def _as_a_line(colour: str) -> str:
    """Pale grey lines stay pale, which takes less of the black ink."""
    channels = _channels(colour)
    return colour if colour == "none" or (len(set(channels)) == 1 and channels[0] > _DARK) else INK


def _lighter(text: str) -> str:
    return _FAMILY.sub(lambda name: f"Saferoom Light {name[1] or 'Sans'}", text)


def plain_css(css: str) -> str:
    css = _TINT.sub(r"\1transparent", _TEXT_COLOUR.sub(f"color: {INK}", css))
    css = _BORDER.sub(lambda border: f"{border[1]}{min(float(border[2]), _THICKEST_BORDER)}mm solid", css)
    return _lighter(_HEX.sub(lambda colour: _as_a_line(colour[0]), css)) + _STRONG


def plain_svg(svg: str, scene: bool) -> str:
    """A dark shape becomes a heavy outline, so that it still differs from an open one."""
    root = ElementTree.fromstring(_lighter(svg))
    width, across = root.get("width", ""), float(root.get("viewBox", "0 0 100").split()[2])
    line = _OUTLINE_MM * across / float(width.removesuffix("mm")) if width.endswith("mm") else 2
    _unfill(root, {"fill": _UNSET, "stroke": "none", "stroke-width": "1"}, line, scene)
    return ElementTree.tostring(root, encoding="unicode")


def _unfill(node: ElementTree.Element, inherited: dict[str, str], line: float, scene: bool) -> None:
    """In a `scene`, white lines were drawn on dark shapes. On a map they rub out."""
    paint = {key: node.get(key, value) for key, value in inherited.items()}
    fill, stroke, kind = paint["fill"], paint["stroke"], node.tag.rpartition("}")[2]
    for child in node:
        _unfill(child, paint, line, scene)
    if kind in ("text", "tspan"):
        node.set("fill", BLACK)
    if kind not in _SHAPES:
        return
    outline = {"stroke": _SKETCHED if scene else INK, "stroke-width": f"{line:.2f}"}
    lightness = min(1, sum(_channels(fill)) / 3 + 1 - float(node.attrib.pop("fill-opacity", 1)))
    node.set("stroke", _as_a_line(stroke))
    if scene and stroke != "none":
        node.set("stroke", _SKETCHED if stroke == "white" or _as_a_line(stroke) == INK else stroke)
        node.set("stroke-width", f"{float(paint['stroke-width']) * 0.6:.2f}")
    if fill in ("none", _UNSET):
        # A path with no fill of its own is a line, or else a shape that is black by default.
        node.attrib.update({"fill": "none"} if stroke != "none" else {"fill": "none", **outline})
        return
    node.set("fill", "white" if stroke != "none" or lightness == 1 or lightness < _DARK else "none")
    if lightness < _DARK and stroke == "none":
        node.attrib.update(outline)
    elif lightness < _DARK and not scene:
        node.set("stroke-width", f"{float(paint['stroke-width']) * _HEAVIER:.2f}")
