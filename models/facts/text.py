"""Facts that are only text. They are shown as they are, and no rule or recap can make anything of them."""

from models.facts.fact import Fact, Public, Secret


class Sentence(Fact, kind="sentence"):
    """`{who}` and `{other}` stand for the note's characters."""

    text: Public[str]
    detail: Public[str] = ""
    numbers: Secret[str | None] = None


class LabelledNumbers(Fact, kind="labelled numbers"):
    """The label says nothing without its numbers, so it is as secret as they are."""

    label: Secret[str]
    numbers: Secret[str]
