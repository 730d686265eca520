"""The menus of /table rules."""

from views.controls.control import Menu


class ChooseSetting(Menu, action="setting"):
    part: int  # tells a message's selects apart


class ChooseValue(Menu, action="value"):
    setting: str
