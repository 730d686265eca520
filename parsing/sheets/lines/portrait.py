"""A sheet's portrait. It is taken out first, as later stages would read the marks in an address as layout."""

import re
from urllib.parse import quote

from rules.sheet_limits import is_portrait

_MARKS = r"(?:[^\w\n;]|_){0,12}"
_LINE = re.compile(
    rf"(?:^|(?<=;)){_MARKS}portrait(?: url| link)?{_MARKS}(?:\n{_MARKS})?"
    r"(?:!?\[[^\]\n]{0,999}\]\()?"  # the text of a Markdown link
    r"(?P<address>(?:\w{1,9}://|www\.)(?:[^\s<>\"“”`|*;]|;(?=\S))+)"
    r"(?P<rest>[^\n;]*)",
    re.I | re.M,
)


def take_portrait(text: str) -> tuple[str, str | None]:
    """The text without it, and its address. That is empty if there is none, and None if it is of no use."""
    addresses: list[str | None] = [""]

    def taken(found: re.Match[str]) -> str:
        address = as_address(_without_punctuation(found["address"]))
        addresses.append(address if is_portrait(address) else None)
        left_over = found["rest"] if addresses[-1] else found[0]
        return f"Note: {left_over.strip()}" if re.search(r"[^\W_]", left_over) else ""

    return _LINE.sub(taken, text), addresses[-1]


def _without_punctuation(address: str) -> str:
    """A closing bracket belongs to the address only if it opened there."""
    address = address.rstrip(".,")
    return address.removesuffix(")") if address.count(")") > address.count("(") else address


def as_address(typed: str) -> str:
    """A phone gives it a capital, and an address may hold letters that must be sent escaped."""
    return quote(re.sub(r"^https", "https", typed.strip(), flags=re.I), safe="%/:?#[]@!$&'()*+,;=")
