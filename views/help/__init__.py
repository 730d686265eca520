"""/help: one screen a topic, each a Markdown file whose first line is its title."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from importlib.resources import files
from importlib.resources.abc import Traversable

from rules.ladder import WORDS
from rules.names import pick
from views.components import Button
from views.controls.declared import ShowHelp
from views.message import Message
from views.text import aside

_BUTTONS_A_ROW = 4


@dataclass(frozen=True)
class HelpPage:
    topic: str
    label: str  # on its button
    file: Traversable


def help_pages(added: Iterable[HelpPage]) -> dict[str, HelpPage]:
    """By topic: the core's pages in this folder, with the supplements' before the last."""
    labels = ("Start", "Rolls", "Sheets", "Attacks", "Tactics", "Fights", "GM", "Table", "Powers", "Privacy")
    *first, last = (
        HelpPage(label.lower(), label, files(__name__) / f"{label.lower()}.md") for label in labels
    )
    return {page.topic: page for page in (*first, *added, last)}


def help_message(pages: Mapping[str, HelpPage], topic: str | None) -> Message:
    shown = pick("help topic", topic or "start", pages)
    title, *lines = shown.file.read_text(encoding="utf-8").splitlines()
    if any(word in line for line in lines for word in WORDS):
        lines += ["", aside(f"Levels, from −3 to +4: {', '.join(WORDS)}.")]
    buttons = [
        Button(page.label, ShowHelp(page.topic), disabled=page == shown, group=index // _BUTTONS_A_ROW)
        for index, page in enumerate(pages.values())
    ]
    return Message(title.removeprefix("# "), lines, buttons=buttons)
