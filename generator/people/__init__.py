"""People, in no particular system. In: the common tables. Out: named, described parties with ties and secrets."""
