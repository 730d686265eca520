"""Reading a message as a member sees it."""

from tests.dice import dice_as_text
from tests.process.limits import text_of, walk
from views.text import unformatted


class Seen:
    """A message, which shows its latest edit whenever it is read."""

    def __init__(self, env, stored):
        self._env, self.stored = env, stored
        self.id, self.private = stored.id, bool(stored.flags & 64)

    @property
    def raw(self):
        return {key: getattr(self.stored, key) for key in ("content", "embeds", "components")}

    @property
    def markup(self):
        texts = [{"content": part["content"]} for part in walk(self.stored.components) if "content" in part]
        return (
            dice_as_text(text_of(self.raw | {"components": texts}))
            .replace("\xa0", " ")
            .replace("\u2002", " ")
        )

    @property
    def text(self):
        return unformatted(self.markup)

    @property
    def buttons(self):
        return {
            component["label"]: component
            for component in walk(self.stored.components)
            if component["type"] == 2
        }

    def button(self, label):
        """The one of this label, or else the first whose label begins so."""
        if label in self.buttons:
            return self.buttons[label]
        found = [button for name, button in self.buttons.items() if name.startswith(label)]
        assert found, f"no {label} on {self}"
        return found[0]

    @property
    def selects(self):
        """By placeholder."""
        return {part["placeholder"]: part for part in walk(self.stored.components) if part["type"] == 3}

    def select(self, question):
        """The first whose placeholder holds this."""
        found = [select for placeholder, select in self.selects.items() if question in placeholder]
        assert found, f"no {question} among {list(self.selects)} on {self}"
        return found[0]

    def options(self, question):
        return [option["label"] for option in self.select(question)["options"]]

    @property
    def file(self):
        (attachment,) = self.stored.attachments
        return self._env.backend.cdn.get(attachment["url"])

    @property
    def pings(self):
        return set(self.stored.mention_user_ids)

    @property
    def is_board(self):
        return "Next" in self.buttons

    def __contains__(self, text):
        return text in self.text

    def __repr__(self):
        return f"{self.text!r} {list(self.buttons)}"
