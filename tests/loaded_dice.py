from random import Random


class LoadedDice(Random):
    """Shows the given faces in order, and fails if more are asked for."""

    def __init__(self, *faces):
        super().__init__(0)
        self.faces = list(faces)

    def randint(self, low, high):
        return self.choice(range(low, high + 1))

    def choice(self, options):
        if not isinstance(options, range):
            return options[0]
        face = self.faces.pop(0)
        assert face in options
        return face
