"""Who is shown what, in answer to one command or press."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from models.pieces import Posted
from services.turns.board import Board

Shown = TypeVar("Shown", covariant=True)
Drawn = TypeVar("Drawn")


@dataclass(frozen=True)
class CardEdit(Generic[Shown]):
    """A card that is already posted, and must now say something else."""

    card_id: int
    channel_id: int
    message_id: int | None
    public: Shown
    private: Shown  # for a copy that only the caller sees


@dataclass(frozen=True)
class BoardUpdate:
    """A fight's live board, as one event left it."""

    table_id: int
    board: Board
    posted: Posted | None  # where it was when the transaction ran
    seq: int = 0  # counts up as boards are made, since replies may be delivered out of order
    post_anew: bool = False  # below the newest card, rather than edited where it is


@dataclass(frozen=True)
class Reply(Generic[Shown]):
    """A service fills it with cards, and a view draws each as a message."""

    public: Shown | None = None
    private: Shown | None = None
    update: Shown | None = None  # replaces the message whose button was pressed
    edits: tuple[CardEdit[Shown], ...] = ()
    board: BoardUpdate | None = None
    replaces_board: BoardUpdate | None = None  # the public message is the live board from now on
    updated_card: int | None = None  # `update` is this card's public message, which needs no other edit
    editable_card: int | None = None  # the public message is this card, which may be edited later
    secret_command: bool = False  # the command must not show, though there is no private message
    saved: bool = False  # something was rolled or changed, so the caller must not repeat it

    @property
    def posts_apart(self) -> bool:
        """Whether all that the table sees is posted in the channel, with no command shown behind it."""
        return self.private is not None or self.secret_command

    def drawn(self, draw: Callable[[Shown], Drawn]) -> "Reply[Drawn]":
        """The same reply, with everything that it shows put through `draw`."""
        shown = (self.public, self.private, self.update)
        public, private, update = (None if part is None else draw(part) for part in shown)
        edits = tuple(
            CardEdit(edit.card_id, edit.channel_id, edit.message_id, draw(edit.public), draw(edit.private))
            for edit in self.edits
        )
        parts: dict[str, Any] = {"public": public, "private": private, "update": update, "edits": edits}
        return Reply(**vars(self) | parts)
