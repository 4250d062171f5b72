"""`rift`: roll a d20 and keep your nerve, down a skyscraper and out through the subway."""
