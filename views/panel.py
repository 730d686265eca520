"""The private panel for attacking without typing."""

from discord import ButtonStyle

from services.fights.panel import AttackerPanel, Fighters, TargetPanel, weapon_key
from views.components import Button
from views.controls.fights import (
    OpenPanel,
    StrikeFromPanel,
)
from views.message import Message
from views.text import bold, escape

_MOST_ATTACKERS, _MOST_TARGETS, _MOST_WEAPONS = 25, 15, 10
_TOO_MANY = "There are more than fit here. /attack reaches them all."


def panel_message(panel: AttackerPanel | TargetPanel) -> Message:
    return _who_attacks(panel) if isinstance(panel, AttackerPanel) else _pick_a_target(panel)


def _who_attacks(panel: AttackerPanel) -> Message:
    buttons = [
        Button(_label(attacker), OpenPanel(panel.opened, attacker.key)) for attacker in panel.attackers
    ]
    return Message("Who attacks?", [_TOO_MANY] if len(buttons) > _MOST_ATTACKERS else [], buttons=buttons)


def _pick_a_target(panel: TargetPanel) -> Message:
    attacker = panel.attacker.key
    buttons = [
        Button(
            _label(target),
            StrikeFromPanel(panel.opened, attacker, weapon_key(panel.chosen), target.key),
            ButtonStyle.secondary if target.defeated else ButtonStyle.danger,
        )
        for target in panel.targets[:_MOST_TARGETS]
    ]
    lines = [f"With {bold(panel.chosen.label)}."]
    if len(panel.weapons) > 1:
        lines[0] += " For another attack, press it first."
        buttons += [
            Button(
                f"✓ {weapon.label}" if weapon == panel.chosen else weapon.label,
                OpenPanel(panel.opened, attacker, weapon_key(weapon)),
                group=1,
            )
            for weapon in panel.weapons[:_MOST_WEAPONS]
        ]
    if len(panel.targets) > _MOST_TARGETS or len(panel.weapons) > _MOST_WEAPONS:
        lines.append(_TOO_MANY)
    return Message(escape(f"{_label(panel.attacker)}: pick a target"), lines, buttons=buttons)


def _label(fighters: Fighters) -> str:
    if fighters.count > 1:
        return f"{fighters.name} ×{fighters.count}"
    return f"{fighters.name} · {fighters.state}" if fighters.state else fighters.name
