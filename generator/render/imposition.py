"""The booklet's pages, two to a side, in the order that folds into a book."""

from pikepdf import Array, Dictionary, Name, OutlineItem, Page

from generator.render.engine import Printed
from generator.render.merge import opened, saved
from generator.render.tags import ParentTree, Place, move_tags


def sides(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each, from 0: the outermost sheet's front, its back, and so on inwards."""
    return [(side, pages - 1 - side) if side % 2 else (pages - 1 - side, side) for side in range(pages // 2)]


def imposed(booklet: Printed, filler: Printed) -> Printed:
    """`filler` brings it to a multiple of four, and then has a line on how to print it, for the foot of the cover."""
    with opened(booklet) as pdf, opened(filler) as more:
        ParentTree(pdf).append(more)
        *pages, advice = pdf.pages
        width, height = (float(length) for length in pages[0].mediabox.as_list()[2:])
        places: dict[tuple[int, int], Place] = {}
        for left, right in sides(len(pages)):
            sheet = pdf.add_blank_page(page_size=(2 * width, height))
            laid: list[tuple[Page, float]] = [
                (pages[left], 0),
                (pages[right], width),
                *[(advice, width)] * (right == 0),
            ]
            forms, drawing = Dictionary(), ""
            for number, (page, x) in enumerate(laid):
                form = forms[f"/Page{number}"] = pdf.make_indirect(page.as_form_xobject())
                # It reads its content from the page only when asked, and the page is about to go.
                form.write(form.read_bytes())
                form.StructParents = page.StructParents
                places[page.obj.objgen] = sheet.obj, form
                drawing += f"q 1 0 0 1 {x:.3f} 0 cm /Page{number} Do Q\n"
            sheet.Resources, sheet.Contents = Dictionary(XObject=forms), pdf.make_stream(drawing.encode())
        move_tags(pdf, places)
        tree = pdf.Root.StructTreeRoot.ParentTree
        entries = list(tree.Nums.as_list())
        of_pages = [pair for pair in zip(entries[::2], entries[1::2], strict=True) if isinstance(pair[1], Array)]
        tree.Nums = [entry for pair in of_pages for entry in pair]
        del pdf.pages[: len(pages) + 1]
        for name in (Name.Names, Name.Outlines):
            if name in pdf.Root:
                del pdf.Root[name]
        with pdf.open_outline() as outline:
            outline.root.extend(
                OutlineItem(f"Pages {left + 1} and {right + 1}", side)
                for side, (left, right) in enumerate(sides(len(pages)))
            )
        wishes = pdf.Root.ViewerPreferences
        wishes.Duplex, wishes.PrintScaling = Name.DuplexFlipShortEdge, Name("/None")
        return saved(pdf, [filler])
