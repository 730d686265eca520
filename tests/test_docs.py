"""The manual keeps in step with the code."""

import re
from pathlib import Path

import pytest
from discord import app_commands

from bot import create_bot, main
from parsing.settings import SETTINGS
from rules.table_rules import TableRules

PROJECT = Path(__file__).parent.parent
PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]


def page(name):
    return (PROJECT / "docs" / name).read_text(encoding="utf-8")


def command_lines():
    for cog in create_bot().cog_classes:
        for command in cog().walk_app_commands():
            if isinstance(command, app_commands.Command):
                names = (
                    f"{option.display_name}{'' if option.required else '?'}" for option in command.parameters
                )
                yield " ".join([f"/{command.qualified_name}", *names])


def setting_rows():
    for name, setting in SETTINGS.items():
        yield f"| `{name}` | {setting.form.hint} | {setting.shown(TableRules())} | {setting.meaning} |"


def test_the_reference_has_every_command_as_it_is():
    assert set(command_lines()) == {line for line in page("commands.md").splitlines() if line.startswith("/")}


def test_the_table_of_settings_is_the_declarations():
    section = page("rules.md").partition("## Settings")[2]
    assert list(setting_rows()) == [line for line in section.splitlines() if line.startswith("| `")]


def test_the_architecture_page_matches_the_tree():
    text = page("architecture.md")
    packages = [*PROJECT.glob("[a-z]*/__init__.py"), *PROJECT.glob("[a-z]*/*/__init__.py")]
    folders = {path.parent for path in packages}
    assert [folder for folder in folders if f"{folder.name}/" not in text] == []
    assert [path for path in re.findall(r"`(\w+/[\w/]+\.py)`", text) if not (PROJECT / path).is_file()] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    text = path.read_text(encoding="utf-8")
    for link, anchor in re.findall(r'(?:\]\(|src=")(?!https:)([^)#"]*)#?([^)"]*)', text):
        target = path.parent / link if link else path
        assert target.exists(), link
        if anchor:
            words = target.read_text(encoding="utf-8").lower().replace("-", " ")
            assert f"# {anchor.replace('-', ' ')}" in words


def test_the_version_is_printed_and_heads_the_changelog(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["fudgebot", "--version"])
    with pytest.raises(SystemExit):
        main()
    name, version = capsys.readouterr().out.split()
    assert (name, version) == ("fudgebot", re.findall(r"## (.+)", (PROJECT / "CHANGELOG.md").read_text())[0])
