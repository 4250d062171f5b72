"""GMs' table files. In: YAML, Markdown, plain text, CSV or Foundry's JSON. Out: the one table type."""
