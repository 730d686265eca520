"""/help: one screen a topic, each a Markdown file in this folder whose first line is its title."""

from importlib.resources import files

from rules.names import pick_name
from views.message import Button, Message, custom_id

TOPICS = {
    "start": "Start", "rolls": "Rolls", "sheets": "Sheets", "attacks": "Attacks", "fights": "Fights",
    "gm": "GM", "table": "Table", "powers": "Powers", "fadad": "FADAD", "privacy": "Privacy",
}  # fmt: skip


def help_message(topic: str | None) -> Message:
    topic = pick_name("help topic", topic or "start", TOPICS)
    title, *lines = files(__name__).joinpath(f"{topic}.md").read_text(encoding="utf-8").splitlines()
    topics = [
        Button(label, custom_id("help", name), disabled=name == topic, group=n // 4)
        for n, (name, label) in enumerate(TOPICS.items())
    ]
    return Message(title.removeprefix("# "), lines, buttons=topics)
