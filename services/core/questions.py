"""Asking the caller what they meant, and picking the command up again when they press an answer."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, TypeVar

from models.codec import Codec
from models.storage import questions
from rules.errors import Refusal
from services.core.request import Request

About = TypeVar("About")
QUESTIONS: dict[str, Codec[Any]] = {}
_CODECS: dict[type, Codec[Any]] = {}


def question(name: str) -> Callable[[type[About]], type[About]]:
    """Declare a frozen dataclass as all that it takes to carry on after one kind of question."""

    def declare(shape: type[About]) -> type[About]:
        QUESTIONS[name] = _CODECS[shape] = Codec(shape)
        return shape

    return declare


class Question(Refusal, Generic[About]):
    """A refusal that offers answers. The command is rolled back, and then `about` is stored."""

    def __init__(self, sentence: str, about: About, typed: str) -> None:
        super().__init__(sentence)
        self.about, self.typed = about, typed
        self.id: int | None = None  # set once it is stored, which it never is outside a server


async def keep(request: Request, asked: Question[Any]) -> None:
    """Store a question for the caller, and give it the id that its buttons carry."""
    asked.id = await store(request, asked.about, asked.typed)


async def store(request: Request, about: object, typed: str) -> int:
    """Store what a question is about, and return its id. A command that succeeds may ask one too."""
    caller, stored = request.caller, _CODECS[type(about)].dumps(about)
    await questions.keep(request.ledger, caller.interaction_id, caller.member_id, caller.at, typed, stored)
    return caller.interaction_id


async def recall(request: Request, question_id: int, shape: type[About]) -> About:
    """What the caller was asked about."""
    about: About = _CODECS[shape].loads(await _stored(request, question_id))
    return about


async def open_about(request: Request, typed: str, shape: type[About]) -> list[tuple[int, About]]:
    """The caller's questions of one kind that were stored with `typed`, by id and newest first."""
    found = []
    for question_id, stored in await questions.typed_as(request.ledger, request.caller.member_id, typed):
        with suppress(ValueError):  # another kind of question, about the same words
            found.append((question_id, _CODECS[shape].loads(stored)))
    return found


async def settle(request: Request, question_id: int) -> None:
    """Let go of a question that is being answered. Refuses if it has been answered already."""
    await _stored(request, question_id)
    questions.drop(request.ledger, question_id)


async def _stored(request: Request, question_id: int) -> str:
    stored = await questions.about(request.ledger, question_id, request.caller.member_id)
    if stored is None:
        raise Refusal("I no longer have that question. If it is still unanswered, give the command again.")
    return stored
