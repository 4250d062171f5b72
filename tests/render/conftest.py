import pytest

from generator.render.kit import print_kit
from generator.render.paper import Paper
from generator.render.printer import Printer
from generator.render.style import Style


@pytest.fixture(scope="session")
def printed():
    """Prints a saved file, failing on anything that the engine logs."""
    with Printer() as printer:

        def run(saved, paper=Paper.A4, everything=False, **style):
            pdfs = print_kit(saved, Style(paper, **style), printer)
            assert [(pdf.complaints, pdf.missing_glyphs) for pdf in pdfs.values()] == [((), frozenset())] * len(pdfs)
            return {name: pdf.content for name, pdf in pdfs.items() if everything or pdf.pages}

        yield run
