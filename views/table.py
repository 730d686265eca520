"""A table's rules, and its export."""

from parsing.settings import SETTINGS
from rules.errors import Refusal
from rules.limits import TABLE_BYTES
from rules.table_rules import TableRules, preset_of
from rules.text.sentences import listed
from services.tables.house_rules import HouseRules
from views.message import FILE_BYTES, Message
from views.text import bold, escape, mention, role_mention


def rules_message(house: HouseRules) -> Message:
    preset = preset_of(house.rules)
    gms = [*map(mention, house.gm_members), *map(role_mention, house.gm_roles)]
    lines, defaults = [f"GMs: {', '.join(gms) or 'whoever has Manage Channels here'}", ""], TableRules()
    for name, setting in SETTINGS.items():
        changed = "" if getattr(house.rules, name) == getattr(defaults, name) else " ✎"
        lines += [f"`{name}` {bold(setting.shown(house.rules))}{changed}", f"-# {escape(setting.meaning)}"]
    footer = "A GM changes one with /table set."
    if house.rules != defaults:
        footer += " ✎ differs from the default."
    return Message(f"This table plays {preset or 'its own rules'}", lines, footer=footer, laid_out=True)


def export_message(content: bytes, awaited: list[str]) -> Message:
    if len(content) > FILE_BYTES:
        raise Refusal(
            "This table's export is over Discord's 10 MB. "
            "Remove some NPCs, or ask the bot's host for a backup."
        )
    lines = [
        "It holds the NPCs' secrets, so keep it from players. /table import restores it at an empty table."
    ]
    if awaited:
        lines.append(escape(f"⚠️ It leaves out the attacks that wait for {listed(awaited)}."))
    if len(content) > TABLE_BYTES:
        lines.append("⚠️ It is over the 5 MiB that an import takes. Remove some NPCs, and export again.")
    return Message("This table's export", lines, file=("table.json", content))
