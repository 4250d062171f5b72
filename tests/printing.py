"""Reading printed pages back."""

import io
import re
import shutil
import subprocess

import pikepdf
import pypdfium2
from PIL import ImageStat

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


def most_ink(pdf):
    """On any one page, in per cent."""
    greys = (page.render().to_pil().convert("L") for page in pypdfium2.PdfDocument(pdf))
    return max(100 - ImageStat.Stat(grey).mean[0] / 2.55 for grey in greys)


def text_of(path):
    return "".join(pages(path.read_bytes()))


def assert_sound(pdf, scratch):
    """By the qpdf command, if it is installed, and in any case by its library."""
    with pikepdf.open(io.BytesIO(pdf)) as opened:
        assert opened.check_pdf_syntax() == []
    if shutil.which("qpdf"):
        (scratch / "checked.pdf").write_bytes(pdf)
        subprocess.run(["qpdf", "--check", scratch / "checked.pdf"], check=True, capture_output=True)


def read_aloud(pdf):
    """Each heading, paragraph and picture with its words, in the order of the tags. Each must be in the index too."""
    numbers = list(pdf.Root.StructTreeRoot.ParentTree.Nums)
    index, texts = dict(zip(numbers[::2], numbers[1::2], strict=True)), {}

    def words(tag):
        found = []
        for kid in tag.K if isinstance(tag.K, pikepdf.Array) else []:
            if isinstance(kid, int) or "/MCID" in kid:
                holder, mark = (tag.Pg, kid) if isinstance(kid, int) else (kid.Stm, kid.MCID)
                assert index[holder.StructParents][mark].objgen == tag.objgen
                if holder.objgen not in texts:
                    texts[holder.objgen] = _marked_texts(holder)
                found.append(texts[holder.objgen].get(mark, ""))
            elif "/S" in kid:
                found.append(words(kid))
        return " ".join(found)

    def walk(tag):
        if tag.S == "/Figure":
            yield "/Figure", str(tag.get("/Alt", ""))
            return
        if tag.S in ("/H1", "/H2", "/H3", "/P"):
            yield str(tag.S), words(tag)
        for kid in tag.K if isinstance(tag.K, pikepdf.Array) else []:
            if not isinstance(kid, int) and "/S" in kid:
                yield from walk(kid)

    return walk(pdf.Root.StructTreeRoot.K[0])


def _marked_texts(holder):
    texts, mark, letters = {}, None, {}
    fonts = {
        name: dict(re.findall(r"<(\w{4})> <(\w+)>", font.ToUnicode.read_bytes().decode()))
        for name, font in holder.Resources.Font.items()
    }
    for operands, operator in pikepdf.parse_content_stream(holder, "BDC Tf TJ"):
        if str(operator) == "BDC":
            mark = operands[1].get("/MCID")
        elif str(operator) == "Tf":
            letters = fonts[str(operands[0])]
        else:
            glyphs = "".join(bytes(part).hex() for part in operands[0] if isinstance(part, pikepdf.String))
            codes = "".join(letters.get(glyph, "") for glyph in re.findall("....", glyphs))
            texts[mark] = texts.get(mark, "") + bytes.fromhex(codes).decode("utf-16-be")
    return texts
