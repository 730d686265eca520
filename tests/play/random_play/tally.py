"""What the runs have reached, so that one which tried little can't pass for one that tried much."""

from collections import Counter


class Tally:
    def __init__(self):
        self.tried, self.accepted = Counter(), Counter()  # by command or by kind of control
        self.suggestions = self.restarts = 0

    def count(self, kind, refused):
        self.tried[kind] += 1
        self.accepted[kind] += not refused

    def add(self, other):
        self.tried.update(other.tried)
        self.accepted.update(other.accepted)
        self.suggestions += other.suggestions
        self.restarts += other.restarts

    def summary(self, commands, controls):
        steps = self.tried.total()
        yield f"{steps} steps, {1 - self.accepted.total() / steps:.0%} of them refused"
        yield f"{self.suggestions} lists of suggestions, {self.restarts} restarts"
        for name, kinds in {"commands": commands, "kinds of control": controls}.items():
            missed = sorted(kind for kind in kinds if not self.accepted[kind])
            yield f"{len(kinds) - len(missed)} of {len(kinds)} {name} were carried out. Not: {missed}"
