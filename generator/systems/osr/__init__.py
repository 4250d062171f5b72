"""`osr`: six attributes and a few hit dice, in the horror films of three decades."""
