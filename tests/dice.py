"""Dice that fall as a test tells them to."""

FACES = {"-": 1, "0": 2, "+": 3}


class LoadedDice:
    """Each die takes the next face queued, and its middle face (a blank) once the queue is empty."""

    def __init__(self, faces=""):
        self.load(faces)

    def load(self, faces):
        self.queue = [FACES[face] for face in faces if face != " "] if isinstance(faces, str) else list(faces)
        self.drawn = 0

    def __call__(self, sides):
        self.drawn += 1
        return self.queue.pop(0) if self.queue else (sides + 1) // 2
