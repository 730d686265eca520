"""The table that tests play at. The benchmark keeps to `LiveTable`, where nothing of the bot is changed."""

from tests.dice import LoadedDice
from tests.process.forked import Forked
from tests.process.table import LiveTable
from tests.waiting import UNHURRIED, eventually


class QuickTable(LiveTable):
    """Its process is forked, is in no hurry, has no luck, and tells when it has finished."""

    def __init__(self, folder, url=None, patches=None, **environment):
        super().__init__(folder, url, **environment)
        # All blanks. With a seed, presses made at once would share out the dice by chance.
        self.patches = UNHURRIED | {"bot.fair_die": LoadedDice()} | (patches or {})

    async def spawn(self):
        self.discord.gateway.ready.clear()
        self.discord.answers.silence = self.finished
        self.process = Forked(
            [],
            folder=self.database.parent,
            environment=self._environment,
            log=self.log,
            port=self.discord.port,
            patches=self.patches,
        )

    async def restart(self, patches=None):
        await self.kill()
        self.patches |= patches or {}
        await self.start()

    async def finished(self):
        """Wait for all that follows from the interactions answered so far."""
        await eventually(lambda: not self.process.is_working)
