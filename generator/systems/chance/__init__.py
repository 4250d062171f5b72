"""`chance`: roll a d6 at or under your Chance, in the Somnus outbreak."""
