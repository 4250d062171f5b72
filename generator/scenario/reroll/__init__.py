"""Rolling one part of a saved file again. In: the file, with its edits, and the tables. Out: the same, changed."""
