"""How cards tell of marks and results. Play tests go through these, so that rewording changes only this file.

Each gives the text to look for: `assert says.hit("Blaze", "Rime", "Stunned") in card`.
"""


def hit(attacker, target, *marks):
    """With no marks, any hit."""
    return f"{attacker} hits {target}" + (f": {', '.join(marks)}" if marks else "")


def missed(attacker, target):
    return f"{attacker} misses {target}"


def marked(name, *marks):
    """By /damage, or as an undo leaves someone."""
    return f"{name}: {', '.join(marks)}"


def stands(name, *words):
    """On the board, or at the head of a status. With no words, unhurt."""
    return f"{name} · {', '.join(words) or 'unhurt'}"


def rolled(name, trait, result=""):
    """`result` is a level, or a verdict where the level is secret."""
    return f"{name} · {trait}" + (f": {result}" if result else "")
