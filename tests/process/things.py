"""Members, channels and replies, as the loopback Discord knows them."""

import asyncio
import itertools
import time
from dataclasses import dataclass, field

from tests.process.limits import Json, text_of

APP, GUILD = "900000000000000001", "900000000000000002"
EPHEMERAL, COMPONENTS_V2 = 1 << 6, 1 << 15
PLAYER = sum(1 << bit for bit in (10, 11, 14, 15, 16, 31, 38))  # view, send, embed, attach, ...
MANAGER = PLAYER | 1 << 4 | 1 << 5  # Manage Channels and Manage Server
STAMP = "2026-01-01T00:00:00+00:00"
COMMAND, COMPONENT, AUTOCOMPLETE, MODAL_SUBMIT = 2, 3, 4, 5
MESSAGE, THINKING, WILL_UPDATE, UPDATE, CHOICES, MODAL = 4, 5, 6, 7, 8, 9
EPOCH_MS = 1_420_070_400_000

_ids = itertools.count()


def snowflake() -> str:
    """An id that holds the present time, from which discord.py tells a thing's age."""
    return str(((int(time.time() * 1000) - EPOCH_MS) << 22) + next(_ids))


def user_json(user_id: str, name: str) -> Json:
    return {"id": user_id, "username": name, "global_name": name, "discriminator": "0", "avatar": None}


BOT = user_json(APP, "bot") | {"bot": True}


@dataclass
class Member:
    name: str
    permissions: int = PLAYER
    id: str = field(default_factory=snowflake)

    def json(self) -> Json:
        user, permissions = user_json(self.id, self.name), str(self.permissions)
        return {"user": user, "permissions": permissions, "roles": [], "joined_at": STAMP, "flags": 0}


@dataclass
class Channel:
    name: str
    parent: "Channel | None" = None
    guild: str | None = GUILD  # None: a direct message
    id: str = field(default_factory=snowflake)
    kind: int | None = None  # Discord's type, if not a text channel or a public thread
    tags: tuple[str, ...] = ()  # of a forum post

    def json(self) -> Json:
        if self.guild is None:
            return {"id": self.id, "type": 1, "recipients": []}
        base = {"id": self.id, "name": self.name, "guild_id": self.guild, "permissions": str(PLAYER)}
        if self.parent is None:
            return base | {"type": self.kind or 0, "position": 0, "permission_overwrites": []}
        metadata = {"archived": False, "auto_archive_duration": 1440, "archive_timestamp": STAMP}
        counts = {"owner_id": APP, "message_count": 0, "member_count": 0}
        thread = {"type": self.kind or 11, "parent_id": self.parent.id, "thread_metadata": metadata}
        return base | counts | thread | {"applied_tags": self.tags}


@dataclass
class Reply:
    """All that the bot sent in answer to one interaction."""

    member: Member
    channel: Channel
    source: Json | None  # the message whose button was pressed
    messages: list[Json] = field(default_factory=list)
    original: Json | None = None
    deferred: bool = False  # in private, so a public result may be posted apart
    expired: bool = False  # its token is dead
    modal: Json | None = None
    choices: list[Json] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)
    ack_seconds: float | None = None
    seconds: float | None = None
    sent_at: float = field(default_factory=time.perf_counter)
    done: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def text(self) -> str:
        """What the messages say, and the files attached to them."""
        return "\n".join([*map(text_of, self.messages), *texts_of(self.files)])

    @property
    def private(self) -> bool:
        return bool(self.messages) and all(m["flags"] & EPHEMERAL for m in self.messages)

    def finish(self) -> None:
        if self.seconds is None:
            self.seconds = time.perf_counter() - self.sent_at
        self.done.set()


def texts_of(files: dict[str, bytes]) -> list[str]:
    return [content.decode(errors="replace") for content in files.values()]
