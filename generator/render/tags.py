"""Keeping a PDF's tags true, so that a screen reader can follow it, when its pages are joined, moved or added to."""

from collections.abc import Mapping

from pikepdf import Array, Dictionary, Name, Object, Pdf

Place = tuple[Object, Object]
"""A sheet, and the form on it that draws a page."""


class ParentTree:
    """The index from each page and annotation to its tags."""

    def __init__(self, pdf: Pdf) -> None:
        self.pdf, root = pdf, pdf.Root.StructTreeRoot
        self.document, self.numbers = root.K[0], root.ParentTree.Nums
        self.next = int(self.numbers[-2]) + 1

    def add_widget(self, widget: Object, page: Object) -> None:
        reference = Dictionary(Type=Name.OBJR, Obj=widget, Pg=page)
        tag = self.pdf.make_indirect(
            Dictionary(Type=Name.StructElem, S=Name.Form, P=self.document, Pg=page, K=reference)
        )
        self.document.K.append(tag)
        self.numbers.append(self.next)
        self.numbers.append(tag)
        widget.StructParent, self.next = self.next, self.next + 1

    def append(self, other: Pdf) -> None:
        """Adds its pages, with their tags."""
        first = len(self.pdf.pages)
        self.pdf.pages.extend(other.pages)
        root = self.pdf.copy_foreign(other.Root.StructTreeRoot)
        for page in self.pdf.pages[first:]:
            page.StructParents = int(page.StructParents) + self.next
            for annotation in page.get(Name.Annots, Array()).as_list():
                annotation.StructParent = int(annotation.StructParent) + self.next
        for tag in root.K[0].K.as_list():
            tag.P = self.document
            self.document.K.append(tag)
        numbers = list(root.ParentTree.Nums.as_list())
        for key, tags in zip(numbers[::2], numbers[1::2], strict=True):
            self.numbers.append(int(key) + self.next)
            self.numbers.append(tags)
        self.next = int(self.numbers[-2]) + 1


def move_tags(pdf: Pdf, places: Mapping[tuple[int, int], Place]) -> None:
    """For pages that have become forms, by their old object numbers. Their links are gone."""
    waiting = list(pdf.Root.StructTreeRoot.K[0].K.as_list())
    while waiting:
        tag = waiting.pop()
        sheet, form = places[tag.Pg.objgen]
        tag.Pg, kids = sheet, []
        for kid in tag.K.as_list():
            if isinstance(kid, int):
                kids.append(Dictionary(Type=Name.MCR, Stm=form, MCID=kid))
            elif Name.S in kid:
                kids.append(kid)
                waiting.append(kid)
        tag.K = kids
