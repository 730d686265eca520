"""Showing users' text literally, so that it never pings, formats or links."""

import re

from rules.ladder import figure, signed
from rules.mods import Mod

GAP = "\u200b"
_MARKUP = re.compile(
    r"[\\*_~|`]|(?<=\])\(|<(?=\S)|^(?:>|#|-(?=[ #]))|(?<=^\d)\.(?= )|(?<=^\d\d)\.(?= )", re.M
)
_LINK_OR_PING = re.compile(
    r":(?=//)|@(?=everyone|here|[!&]?\d)|#(?=\d{15})|discord(?=\.gg|(?:app)?\.com)|www(?=\.)", re.I
)


def escape(text: str) -> str:
    """Text that shows as it is: its Markdown is escaped, and its links and mentions are broken."""
    return _LINK_OR_PING.sub(rf"\g<0>{GAP}", _MARKUP.sub(r"\\\g<0>", text))


def bold(text: str) -> str:
    return f"**{escape(text)}**"


def aside(text: str) -> str:
    """Small print."""
    return f"*{escape(text)}*"


def unformatted(markup: str) -> str:
    """Our own markup as plain text, for a file."""
    return re.sub(rf"\\(.)|\*+|~~|`+|^-# |{GAP}", lambda found: found[1] or "", markup, flags=re.M)


def block(lines: list[str]) -> str:
    """Columns that line up. Never for users' text."""
    return "```\n" + "\n".join(lines) + "\n```"


def width(text: str) -> int:
    """Length as Discord may count it, with an emoji as two."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "replace")) // 2


def clip(text: str, most: int) -> str:
    """At most `most` characters as Discord counts them, ending in an ellipsis if it was cut."""
    if width(text) <= most:
        return text
    return (
        text.encode("utf-16-le", "replace")[: 2 * (most - 1)].decode("utf-16-le", "ignore").rstrip("\\") + "…"
    )


def modifiers(mods: tuple[Mod, ...]) -> str:
    """After dice: "modifier +1, Hurt −1". One that was typed has no label of its own."""
    return ", ".join(f"{escape(mod.label or 'modifier')} {signed(mod.value)}" for mod in mods)


def sum_of(terms: list[Mod]) -> str:
    """As arithmetic: "7 rolled + 4 margin − 4 armour"."""
    first, *rest = terms
    parts = [f"{figure(first.value)} {escape(first.label)}".strip()]
    parts += [
        f"{'−' if term.value < 0 else '+'} {abs(term.value)} {escape(term.label)}".strip() for term in rest
    ]
    return " ".join(parts)


def mention(member_id: int) -> str:
    """In a message's lines, this shows the member's name and pings nobody."""
    return f"<@{member_id}>"


def role_mention(role_id: int) -> str:
    return f"<@&{role_id}>"
