"""Run `fudgebot run`, unchanged, against the loopback Discord. Usage: launch.py PORT"""

import sys
from pathlib import Path

import discord.gateway
import discord.http
import yarl


def aim_at_loopback(port=None):
    origin = f"127.0.0.1:{port or int(sys.argv.pop())}"
    discord.http.Route.BASE = f"http://{origin}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{origin}/")


if __name__ == "__main__":
    aim_at_loopback()
    sys.path[0] = str(Path(__file__).parents[2])
    from bot import main

    main()
