"""/table rules: the preset, what differs from it, and menus that explain and change each setting."""

from dataclasses import replace

from parsing.settings import SETTINGS, OneOf, Setting, find_setting
from rules.table_rules import applies, differences_from, nearest_preset
from rules.text.sentences import counted
from services.history.reply import Reply
from services.tables.house_rules import HouseRules
from views.components import Select, SelectOption
from views.controls.rules import ChooseSetting, ChooseValue
from views.message import Message
from views.selects import selects_of
from views.text import bold, escape, mention, role_mention

_PRESETS = {
    "supers": "Stun and wounds, with a damage roll for each 4 of potential.",
    "core": "Wounds only, with no damage roll.",
    "fadad": "Wounds only, with one damage roll.",
}


def rules_message(house: HouseRules) -> Message:
    preset = nearest_preset(house.rules)
    changed = differences_from(preset, house.rules)
    lines = [f"-# The preset: {_PRESETS[preset]}"]
    for name in changed:
        lines += _setting_lines(SETTINGS[name], house)
    gms = [*map(mention, house.gm_members), *map(role_mention, house.gm_roles)]
    lines.append(f"GMs: {', '.join(gms) or 'whoever has Manage Channels here'}")
    options = []
    for name, setting in SETTINGS.items():
        if applies(house.rules, name):
            options.append(SelectOption(f"{name}: {setting.shown(house.rules)}", name, setting.meaning))
    title = f"This table plays {preset}" + (f", with {counted(len(changed), 'change')}" if changed else "")
    return Message(title, lines, selects=selects_of("See or change a setting…", options, ChooseSetting))


def setting_reply(name: str, house: HouseRules) -> Reply[Message]:
    """A GM's choice adds a menu of values to the screen. Anyone else is told in private what it means."""
    setting = find_setting(name)
    lines = _setting_lines(setting, house)
    if not house.is_gm:
        return Reply(
            private=Message("", [*lines, escape(f"A GM can make it {setting.form.hint}.")], laid_out=True)
        )
    if not isinstance(setting.form, OneOf):
        lines.append(escape(f"/table set takes {setting.form.hint}."))
    values = [SelectOption(value, value) for value in setting.form.examples]
    screen, menu = rules_message(house), Select(f"Make {setting.name}…", ChooseValue(setting.name), values)
    return Reply(update=replace(screen, lines=[*screen.lines, "", *lines], selects=[menu, *screen.selects]))


def _setting_lines(setting: Setting, house: HouseRules) -> list[str]:
    return [f"`{setting.name}` {bold(setting.shown(house.rules))}", f"-# {escape(setting.meaning)}"]
