"""The boxes for a new character's name and for a campaign's lists, and their refusals."""

from dataclasses import replace

from rules.building.lists import CampaignLists
from views.controls.builder import NameDraft, SetLists
from views.message import Message
from views.modal import Modal
from views.refusals import with_paste


def name_box(draft_id: int, name: str) -> Modal:
    return Modal("Name your character", NameDraft(draft_id, name))


def lists_box(lists: CampaignLists) -> Modal:
    return Modal("The campaign's lists", SetLists(*lists.as_texts()))


def with_lists(dialog: SetLists, refusal: Message) -> Message:
    """Hand back all that was typed, under each box's label."""
    typed = {name: getattr(dialog, name) for name in dialog.inputs()}
    text = "\n\n".join(f"{name.title()}:\n{names}" for name, names in typed.items() if names)
    message = with_paste(text, None, refusal) if text else refusal
    return replace(message, file=("lists.txt", message.file[1])) if message.file else message
