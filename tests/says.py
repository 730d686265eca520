"""How cards tell of marks and results. Play tests go through these, so that rewording changes only this file.

Each gives the text to look for: `assert says.hit("Blaze", "Rime", "Stunned") in card`.
"""

from rules.condition import WOUND_LEVELS

_WITH_PENALTY = {"Hurt": "Hurt −1", "Very Hurt": "Very Hurt −2"}


def hit(attacker, target, *marks):
    """With no marks, any hit."""
    return f"{attacker} hits {target}" + (f": {', '.join(marks)}" if marks else "")


def missed(attacker, target):
    return f"{attacker} misses {target}"


def marked(name, *marks):
    """By /damage, or as an undo leaves someone."""
    return f"{name}: {', '.join(marks)}"


def stands(name, *words):
    """A row of the board. With no words, unhurt. Wounds come first, whatever their order here."""
    words = sorted(words, key=lambda word: word not in WOUND_LEVELS)
    return f"{name} · {', '.join(_WITH_PENALTY.get(word, word) for word in words)}" if words else f"{name}\n"


def status(name, *words):
    return f"{name} · {', '.join(words) or 'unhurt'}"


def rolled(name, trait, result=""):
    """`result` is a level, or a verdict where the level is secret."""
    return f"{name} · {trait}" + (f": {result}" if result else "")
