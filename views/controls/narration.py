"""Mending narration that couldn't be rolled."""

from dataclasses import replace

from views.controls.control import Dialog, Press, text_input


class FixNarration(Press, action="fixprose"):
    secret: bool = False
    post: int = 0  # the id of the message that it came from, in this channel
    who: str = ""

    @property
    def fits_its_box(self) -> bool:
        """A box's id has nine characters more, for its contents."""
        return replace(self, who=self.who + " " * 9).fits


class RollNarration(Dialog, action="prose"):
    secret: bool = False
    post: int = 0
    who: str = ""
    text: str = text_input("Narration, with rolls in [[brackets]]", paragraph=True)
