"""The real bot in a process of its own, with a GM, two players and one channel on a loopback Discord."""

import asyncio
import json
import os
import sys
from pathlib import Path

from tests.process.loopback import Discord
from tests.process.things import MANAGER, Channel, Member

PROJECT = Path(__file__).parents[2]
LAUNCH = Path(__file__).with_name("launch.py")


async def eventually(condition):
    async with asyncio.timeout(10):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


class LiveTable:
    def __init__(self, folder, url=None, script=LAUNCH, **environment):
        self.discord = Discord()
        self.discord.settle = 0
        self.gm, self.ann, self.bo = Member("gm", MANAGER), Member("ann"), Member("bo")
        self.channel = Channel("rooftop")
        self.database, self.log = folder / "game.db", folder / f"{self.channel.id}.log"
        self.url = url or f"sqlite+aiosqlite:///{self.database}"
        self._script = script
        self._environment = {
            "DISCORD_TOKEN": "loopback-token",
            "DATABASE_URL": self.url,
            "COMMANDS_PER_MINUTE": "0",
            **environment,
        }

    async def __aenter__(self):
        await self.discord.start()
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.kill()
        await self.discord.stop()

    async def spawn(self):
        self.discord.ready.clear()
        with self.log.open("a") as log:
            command = [sys.executable, self._script, str(self.discord.port)]
            environment = os.environ | self._environment
            self.process = await asyncio.create_subprocess_exec(
                *command, cwd=self.database.parent, env=environment, stdout=log, stderr=log
            )

    async def start(self):
        await self.spawn()
        up, down = asyncio.create_task(self.discord.ready.wait()), asyncio.create_task(self.process.wait())
        await asyncio.wait([up, down], timeout=60, return_when=asyncio.FIRST_COMPLETED)
        up.cancel()
        down.cancel()
        assert self.discord.ready.is_set(), self.log.read_text()

    async def kill(self):
        if self.process.returncode is None:
            self.process.kill()
        await self.process.wait()

    async def do(self, member, command, /, *, at=None, **options):
        return await self.discord.slash(member, at or self.channel, command, **options)

    async def register(self, member, sheet, at=None):
        return await self.discord.submit(await self.do(member, "sheet new", at=at), sheet)

    async def character(self, name, at=None):
        (file,) = (await self.do(self.gm, "table export", at=at)).files.values()
        (found,) = (character for character in json.loads(file)["characters"] if character["name"] == name)
        return found

    async def marks(self, name, at=None):
        character = await self.character(name, at)
        return {box: n for box, n in (character["wounds"] | character["stun"]).items() if n}


async def fudgebot(*arguments, **environment):
    """Run the command to its end, and return what it printed."""
    command = [sys.executable, PROJECT / "bot.py", *arguments]
    output = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.STDOUT}
    process = await asyncio.create_subprocess_exec(*command, env=os.environ | environment, **output)
    return (await process.communicate())[0].decode()
