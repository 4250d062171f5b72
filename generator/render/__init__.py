"""Pages. In: a saved file's data. Out: HTML and SVG from the templates, and PDFs from those. Nothing is rolled."""
