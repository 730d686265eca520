"""Values for a command's options, a select and a dialog's fields, from what Discord is told of them."""

import re

from discord import AppCommandOptionType as Option
from discord import ComponentType

from tests.play.random_play import words
from tests.process.limits import walk

LARGEST = 2**53 - 1  # that Discord lets through


class Values:
    def __init__(self, chance, members, roles, places):
        self._chance, self._members, self._roles, self._places = chance, members, roles, places
        self.files = [sheet.encode() for sheet in words.SHEETS]  # the bot's own join them

    def sometimes(self, share):
        return self._chance.random() < share

    def word(self):
        (kind,) = self._chance.choices([words.SENSIBLE, words.SLIPS, words.BAD], [5, 2, 3])
        return self._chance.choice(kind)

    def file(self):
        return "file.txt", self._chance.choice(words.BAD_FILES if self.sometimes(0.15) else self.files)

    def for_option(self, option, suggestions):
        pick = self._chance.choice
        if option.get("choices"):
            return pick(option["choices"])["value"]
        match Option(option["type"]):
            case Option.string:
                return self._text(option, suggestions)[: option.get("max_length", 6_000)]
            case Option.integer | Option.number:
                return self._number(option.get("min_value", -LARGEST), option.get("max_value", LARGEST))
            case Option.boolean:
                return self.sometimes(0.6)
            case Option.user:
                return pick(self._members)
            case Option.role | Option.mentionable:
                return pick(
                    self._roles + (self._members if option["type"] == Option.mentionable.value else [])
                )
            case Option.channel:
                return pick(self._places)
            case Option.attachment:
                return self.file()
        raise NotImplementedError(option)

    def _number(self, least, most):
        if self.sometimes(0.1):
            return self._chance.choice([least, most])
        return min(max(self._chance.randint(-2, 3), least), most)

    def _text(self, option, suggestions):
        pick = self._chance.choice
        if self.sometimes(0.12):
            return self.word()
        if not suggestions:
            examples = examples_in(option["description"])
            return pick(examples) if examples and self.sometimes(0.7) else self.word()
        if self.sometimes(0.07):
            return mistyped(pick(suggestions)["value"])
        if self.sometimes(0.07):
            return f"{pick(suggestions)['value']}, {pick(suggestions)['value']}"
        return pick(suggestions)["name" if self.sometimes(0.1) else "value"]  # Discord may send the label

    def for_select(self, select):
        if select["type"] == ComponentType.string_select.value:
            offered = [option["value"] for option in select["options"]]
        else:
            offered = {"role_select": self._roles, "channel_select": self._places}.get(
                ComponentType(select["type"]).name, self._members
            )
        most = min(select.get("max_values", 1), len(offered))
        return self._chance.sample(offered, self._chance.randint(select.get("min_values", 1), most))

    def for_dialog(self, modal):
        fields = [part for part in walk(modal["components"]) if "custom_id" in part]
        return {
            field["custom_id"]: self._for_field(field)
            for field in fields
            if field.get("required", True) or self.sometimes(0.7 if "style" in field else 0.3)
        }

    def _for_field(self, field):
        if field["type"] == ComponentType.file_upload.value:
            return self.file()
        if field["type"] != ComponentType.text_input.value:
            return self.for_select(field)
        pick, written = self._chance.choice, field.get("value")
        if field.get("style") == 1 or self.sometimes(0.1):  # a single line
            text = pick([self.word(), *examples_in(field.get("placeholder", ""))[:1]])
        elif written and self.sometimes(0.8):
            text = f"{written}\n{pick(words.LINES) if self.sometimes(0.8) else self.word()}"
        else:
            text = pick(words.SHEETS)
        return text[: field.get("max_length", 4_000)]


def mistyped(text):
    return text[:2] + text[3:4] + text[2:3] + text[4:]


def examples_in(description):
    """From "How long: 10 minutes, 8 hours" to "10 minutes" and "8 hours"."""
    listed = re.split(r": |[Ss]uch as ", description)[-1]
    return [example for example in re.split(r", | or |\. ", listed) if example]
