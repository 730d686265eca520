"""The private panel that [More…] opens, and the questions that a press on the board may bring."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from discord import ButtonStyle

from rules.condition import WOUND_LEVELS
from rules.ladder import signed
from rules.text.names import key_of
from rules.text.sentences import listed
from services.fights.board_presses import WhoAttacks
from services.fights.fighters import Fighters
from services.fights.gm_tools import Tool, ToolPanel
from services.fights.panel import ActionPanel, ActorPanel, DeedPanel, EffectPanel, Page
from services.fights.pressed_attack import AttackAgain, Extras
from views.components import MOST_OPTIONS, Button, Select, SelectOption
from views.controls import fights as controls
from views.controls.control import Press
from views.message import Message
from views.modal import Modal
from views.selects import selects_of
from views.text import aside, bold, escape

Panel = ActorPanel | ActionPanel | DeedPanel | EffectPanel | ToolPanel | AttackAgain | WhoAttacks
_MOST_LISTED, _MOST_TARGETS, _WEAPON_BUTTONS = 25, 13, 5
_MOST_DEEDS = 2 * MOST_OPTIONS
_TOO_MANY = "There are more than fit here. The commands reach them all."
_CHOICES, _WEAPONS, _OPTIONS, _TOOLS = range(4)  # the rows of buttons
_TOOL_QUESTIONS: dict[Tool, str] = {"damage": "Damage whom?", "heal": "Heal whom?", "tag": "Tag whom?"}


def panel_message(panel: Panel) -> Message:
    match panel:
        case ActorPanel():
            return _who_acts(panel)
        case ActionPanel():
            return _what_they_do(panel)
        case DeedPanel():
            return _whom_the_deed_is_for(panel)
        case EffectPanel():
            return _what_the_deed_does(panel)
        case ToolPanel():
            return _whom_the_tool_is_for(panel)
        case AttackAgain():
            return _attack_again(panel)
        case WhoAttacks():
            return _who_attacks(panel)


def _pick_one(
    question: str, choices: Sequence[Fighters], press_for: Callable[[str], Press], others: Sequence[Button]
) -> Message:
    buttons = [Button(_label(choice), press_for(choice.key)) for choice in choices[:_MOST_LISTED]]
    lines = []
    if len(choices) > _MOST_LISTED:
        lines.append(_TOO_MANY)
    elif not choices:
        lines.append("There is nobody to pick.")
    return Message(escape(question), lines, buttons=[*buttons, *others], laid_out=True)


def _who_acts(panel: ActorPanel) -> Message:
    tools = _tools(panel.opened) if panel.for_gm else []
    return _pick_one("Who acts?", panel.actors, lambda key: controls.OpenPanel(panel.opened, key), tools)


def _tools(opened: int) -> list[Button]:
    buttons = [
        Button(tool.title(), controls.PickForTool(opened, tool), ButtonStyle.primary, group=_TOOLS)
        for tool in _TOOL_QUESTIONS
    ]
    return [*buttons, Button("End fight", controls.EndFight(opened), ButtonStyle.primary, group=_TOOLS)]


def _back(opened: int, attacker: str = "") -> Button:
    return Button("Back", controls.OpenPanel(opened, attacker), group=_OPTIONS)


def _what_they_do(panel: ActionPanel) -> Message:
    page, weapon = panel.page, key_of(panel.chosen.name)
    buttons = []
    for target in panel.targets[:_MOST_TARGETS]:
        press = controls.StrikeFromPanel(page.opened, page.attacker, weapon, target.key, page.has_extras)
        style = ButtonStyle.secondary if target.defeated else ButtonStyle.danger
        buttons.append(Button(_label(target), press, style))
    buttons += _weapon_buttons(panel)
    extras = controls.OpenExtras(page.opened, page.attacker, page.weapon, page.has_extras)
    buttons.append(Button("Modifier, push, pull, narration…", extras, group=_OPTIONS))
    if panel.has_other_actors:
        buttons.append(_back(page.opened))
    elif panel.for_gm:
        buttons += _tools(page.opened)
    lines = [_attack_line(panel), *([f"“{escape(panel.extras.note)}”"] if panel.extras.note else [])]
    if not panel.targets:
        lines.append("There is nobody here to attack.")
    if len(panel.targets) > _MOST_TARGETS or len(panel.deeds) > _MOST_DEEDS:
        lines.append(_TOO_MANY)
    title = escape(f"{_label(panel.actor)}: pick a target")
    return Message(title, lines, buttons=buttons, selects=list(_selects(panel)), laid_out=True)


def _attack_line(panel: ActionPanel) -> str:
    extras, parts = panel.extras, [f"With {bold(panel.chosen.label)}"]
    if extras.mod:
        parts.append(f"**{signed(extras.mod)}** to the roll")
    if extras.push:
        parts.append(f"a push of **{extras.push}**")
    if extras.pull is not None:
        parts.append(f"pulled to **{WOUND_LEVELS[extras.pull]}**")
    return f"{listed(parts)}."


def _weapon_buttons(panel: ActionPanel) -> list[Button]:
    page = panel.page
    if not 1 < len(panel.weapons) <= _WEAPON_BUTTONS:
        return []
    buttons = []
    for weapon in panel.weapons:
        label = f"✓ {weapon.label}" if weapon == panel.chosen else weapon.label
        press = controls.OpenPanel(page.opened, page.attacker, key_of(weapon.name), page.has_extras)
        buttons.append(Button(label, press, group=_WEAPONS))
    return buttons


def _selects(panel: ActionPanel) -> Iterator[Select]:
    page = panel.page
    deeds = (SelectOption(label, key_of(label)) for label in panel.deeds[:_MOST_DEEDS])
    yield from selects_of(
        "Do something else…", deeds, partial(controls.ChooseDeed, page.opened, page.attacker)
    )
    if len(panel.weapons) > _WEAPON_BUTTONS:
        weapons = {key_of(weapon.name): weapon for weapon in panel.weapons}
        options = [
            SelectOption(weapon.label, key, selected=weapon == panel.chosen)
            for key, weapon in weapons.items()
        ]
        yield Select(
            "Another attack…", controls.ChooseWeapon(page.opened, page.attacker, page.has_extras), options
        )


def _whom_the_deed_is_for(panel: DeedPanel) -> Message:
    opened, actor, deed = panel.page.opened, panel.page.attacker, key_of(panel.label)
    nobody = [Button("No target", controls.DoDeed(opened, actor, deed), ButtonStyle.primary, group=_OPTIONS)]
    others = [*(nobody if panel.may_have_none else ()), _back(opened, actor)]
    return _pick_one(
        f"{panel.label} on whom?",
        panel.targets,
        lambda key: controls.DoDeed(opened, actor, deed, key),
        others,
    )


def _what_the_deed_does(panel: EffectPanel) -> Message:
    opened, actor, deed, target = (
        panel.page.opened,
        panel.page.attacker,
        key_of(panel.label),
        panel.target.key,
    )
    buttons = [
        Button("Give dice or a save…", controls.OpenEffect(opened, actor, deed, target), ButtonStyle.primary),
        Button("The GM says", controls.DoDeed(opened, actor, deed, target, as_it_is=True)),
        _back(opened, actor),
    ]
    lines = [
        "The sheet gives it no damage and no save. Nothing is spent yet.",
        aside("A line such as “Spell: Fireball 1 (6d6 fire, save Good)” saves this step."),
    ]
    return Message(escape(f"{panel.label} on {_label(panel.target)}"), lines, buttons=buttons, laid_out=True)


def _whom_the_tool_is_for(panel: ToolPanel) -> Message:
    def pick(key: str) -> Press:
        return controls.PickForTool(panel.opened, panel.tool, key)

    return _pick_one(_TOOL_QUESTIONS[panel.tool], panel.targets, pick, [_back(panel.opened)])


def _who_attacks(asked: WhoAttacks) -> Message:
    def strike(key: str) -> Press:
        return controls.StrikeFromPanel(asked.opened, key, "", asked.target.key)

    return _pick_one(f"Who attacks {_label(asked.target)}?", asked.attackers, strike, _tools(asked.opened))


def _attack_again(asked: AttackAgain) -> Message:
    pressed = asked.pressed
    again = controls.StrikeFromPanel(
        pressed.opened, pressed.attacker, pressed.weapon, pressed.target, pressed.has_extras, again=True
    )
    acted = f"{listed(asked.acted, most=4)} {'has' if len(asked.acted) == 1 else 'have'} acted in this round."
    buttons = [Button("Attack again", again, ButtonStyle.danger), Button("No", controls.ClosePanel())]
    return Message("", [escape(f"{acted} Attack {asked.target} anyway?")], "warning", buttons, laid_out=True)


def extras_box(page: Page, found: tuple[Extras, int]) -> Modal:
    extras, most_to_push = found
    pull = "" if extras.pull is None else WOUND_LEVELS[extras.pull]
    dialog = controls.SetExtras(
        page.opened, page.attacker, page.weapon, str(extras.mod), str(extras.push), extras.note, pull
    )
    return Modal("Add to the attack", dialog, {"push": [str(push) for push in range(most_to_push + 1)]})


def tool_box(opened: int, tool: Tool, picked: tuple[Fighters, tuple[str, ...]]) -> Modal:
    target, cures = picked
    dialogs = {"damage": controls.DealDamage, "heal": controls.HealMarks, "tag": controls.PutTag}
    return Modal(f"{tool.title()} {_label(target)}", dialogs[tool](opened, target.key), only={"cure": cures})


def _label(fighters: Fighters) -> str:
    if fighters.count > 1:
        return f"{fighters.name} ×{fighters.count}"
    return f"{fighters.name} · {fighters.state}" if fighters.state else fighters.name
