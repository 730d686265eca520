"""The parts of a sentence that take care: quotations, lists and counts."""

from collections.abc import Iterable


def quoted(text: str) -> str:
    """A user's words in quotation marks, cut to 80 characters so that they fit in a sentence."""
    text = " ".join(text.split())
    return f"“{text if len(text) <= 80 else text[:79] + '…'}”"


def listed(items: Iterable[str], joiner: str = "and", most: int = 12) -> str:
    """Join names as a sentence does: "a, b and c"."""
    names = list(items)
    if len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1} more"]
    return f"{', '.join(names[:-1])} {joiner} {names[-1]}" if len(names) > 1 else "".join(names)


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun: "1 wound", "3 wounds"."""
    digits = f"{number:,}".replace("-", "−")
    if abs(number) == 1:
        return f"{digits} {noun}"
    return f"{digits} {plural or noun + 's'}"
