"""Reading the command line, and turning a refusal into a sentence and an exit status."""

import argparse
import sys
from importlib.metadata import version
from pathlib import Path

import discord

from hosting.backup import backup
from hosting.check import check
from hosting.copy_database import copy
from hosting.demo import demo
from hosting.exits import INTERRUPTED, in_full, status_for
from hosting.maker import BotMaker
from hosting.prune import prune
from hosting.run import run
from rules.errors import Refusal


def run_command(create_bot: BotMaker) -> None:
    arguments = _parser(create_bot).parse_args()
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # the bot has no voice
    try:
        status = arguments.command(arguments)
    except Refusal as refusal:
        print(in_full(refusal), file=sys.stderr)
        status = status_for(refusal)
    except KeyboardInterrupt:
        status = INTERRUPTED
    if status:
        sys.exit(status)


def _parser(create_bot: BotMaker) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="fudgebot", description="A Discord bot for the Fudge roleplaying game."
    )
    parser.add_argument("--version", action="version", version=f"fudgebot {version('fudgebot')}")
    parser.set_defaults(command=lambda _: run(create_bot))
    commands = parser.add_subparsers(title="commands")
    commands.add_parser("run", help="connect to Discord (the default)")

    command = commands.add_parser("check", help="test the settings, the database and the application")
    command.set_defaults(command=lambda _: check(create_bot))

    command = commands.add_parser("demo", help="play in a browser, with no token and no network")
    command.add_argument("--no-open", action="store_true", help="only print the address")
    command.set_defaults(command=lambda given: demo(create_bot, open_browser=not given.no_open))

    command = commands.add_parser("backup", help="copy the SQLite database, even while the bot runs")
    command.add_argument("file", type=Path)
    command.set_defaults(command=lambda given: backup(given.file))

    command = commands.add_parser("copy-database", help="copy a campaign into an empty database")
    command.add_argument("source", metavar="FROM", help="a database URL, or the path of a SQLite file")
    command.add_argument("target", metavar="TO", help="likewise")
    command.set_defaults(command=lambda given: copy(given.source, given.target))

    command = commands.add_parser("prune", help="list the servers that removed the bot 30 days ago or more")
    command.add_argument("--yes", action="store_true", help="delete their data for good")
    command.set_defaults(command=lambda given: prune(delete=given.yes))
    return parser
