"""A dialog as Discord's modal."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import discord

from views.controls.control import ChoiceInput, Dialog, FileInput, TextInput
from views.text import clip


@dataclass(frozen=True)
class Modal:
    title: str
    dialog: Dialog
    only: Mapping[str, Collection[str]] = field(default_factory=dict)  # by field, the choices to offer

    def for_sending(self) -> discord.ui.Modal:
        modal = discord.ui.Modal(
            title=clip(self.title, 45), custom_id=self.dialog.id_for_its_contents(self.only)
        )
        for name, declared in self.dialog.inputs().items():
            if isinstance(declared, ChoiceInput) and name in self.only:
                choices = {
                    value: label for value, label in declared.choices.items() if value in self.only[name]
                }
                if len(choices) < 2:
                    continue
                declared = replace(declared, choices=choices)
            component = _component(name, declared, getattr(self.dialog, name))
            hint = "" if isinstance(declared, ChoiceInput) else declared.hint
            modal.add_item(
                discord.ui.Label(text=declared.label, description=hint or None, component=component)
            )
        modal.stop()  # a submission is routed by its id, so discord.py must keep nothing
        return modal


def _component(name: str, declared: TextInput | ChoiceInput | FileInput, value: str) -> discord.ui.Item[Any]:
    if isinstance(declared, FileInput):
        return discord.ui.FileUpload(custom_id=name, required=False, max_values=1)
    if isinstance(declared, ChoiceInput):
        options = [
            discord.SelectOption(label=label, value=choice, default=choice == value)
            for choice, label in declared.choices.items()
        ]
        return discord.ui.Select(
            custom_id=name,
            options=options,
            required=declared.required,
            min_values=1 if declared.required else 0,
        )
    return discord.ui.TextInput(
        custom_id=name,
        style=discord.TextStyle.paragraph if declared.paragraph else discord.TextStyle.short,
        default=value or None,
        placeholder=declared.placeholder or None,
        max_length=declared.longest,
        required=declared.required,
    )
