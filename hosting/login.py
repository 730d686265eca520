"""The token, and what it means when Discord won't have the bot."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from hosting.exits import DiscordAway
from rules.errors import Refusal
from settings import Settings

NO_TOKEN = """There is no DISCORD_TOKEN. To get one:
  1. Create an application at https://discord.com/developers/applications
  2. On its Bot page, press Reset Token and copy it.
  3. Put the line DISCORD_TOKEN=your-token in a file called .env, in this folder.
To look around without one, run: fudgebot demo"""
BAD_TOKEN = (
    "Discord refused DISCORD_TOKEN. Reset it on the application's Bot page, and put the new one in .env."
)
BAD_SHARDS = "Discord refused the shards. Leave SHARD_COUNT and SHARD_IDS out, or raise SHARD_COUNT."
OUTDATED = "Discord no longer takes this release's API version or intents. Upgrade fudgebot."
# By the gateway's close code.
FATAL_CLOSES = {4004: BAD_TOKEN, 4010: BAD_SHARDS, 4011: BAD_SHARDS, 4012: OUTDATED, 4013: OUTDATED}


def token_in(settings: Settings) -> str:
    token = settings.discord_token.get_secret_value().strip()
    if not token:
        raise Refusal(NO_TOKEN)
    if not token.isascii() or not token.isprintable():
        raise Refusal(BAD_TOKEN)
    return token


@contextmanager
def discord_explained() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise Refusal(BAD_TOKEN) from None
    except discord.PrivilegedIntentsRequired:  # close code 4014
        raise Refusal(OUTDATED) from None
    except discord.ConnectionClosed as error:
        if error.code in FATAL_CLOSES:
            raise Refusal(FATAL_CLOSES[error.code]) from None
        raise DiscordAway(error) from None
    except (
        aiohttp.ClientError,
        ConnectionError,
        TimeoutError,
        discord.HTTPException,
        discord.GatewayNotFound,
    ) as error:
        raise DiscordAway(error) from None
