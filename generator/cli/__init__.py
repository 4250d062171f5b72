"""The `saferoom` command. Each subcommand reads its options, calls down and reports. Imports wait until needed."""
