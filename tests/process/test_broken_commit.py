"""The link to PostgreSQL breaks during COMMIT. A relay of the test's own cuts it."""

import asyncio
from contextlib import suppress

import pytest
from sqlalchemy import make_url

from tests.characters import BLAZE
from tests.process.quick_table import QuickTable


class Relay:
    def __init__(self, url):
        self._url = make_url(url)
        self.cut = None  # "before" or "after" the next COMMIT reaches the server
        self.stays_down = self.is_down = False

    async def start(self):
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        port = self._server.sockets[0].getsockname()[1]
        return self._url.set(port=port, query={"sslmode": "disable"}).render_as_string(hide_password=False)

    def stop(self):
        self._server.close()

    async def _relay(self, from_bot, to_bot):
        from_server, to_server = await asyncio.open_connection(self._url.host, self._url.port)
        answering = asyncio.create_task(self._answer(from_server, to_bot))
        with suppress(ConnectionError):
            while not self.is_down and (sent := await from_bot.read(1 << 16)):
                if self.cut and b"COMMIT" in sent:
                    answering.cancel()
                    await asyncio.wait([answering])
                    if self.cut == "after":
                        to_server.write(sent)
                        await from_server.read(1)  # it has committed
                    self.cut, self.is_down = None, self.stays_down
                    break
                to_server.write(sent)
        answering.cancel()
        to_bot.close()
        to_server.close()

    @staticmethod
    async def _answer(from_server, to_bot):
        with suppress(ConnectionError):
            while answer := await from_server.read(1 << 16):
                to_bot.write(answer)
        to_bot.close()


@pytest.mark.parametrize(
    ("cut", "stays_down", "says", "marks"),
    [
        ("after", False, "Blaze", {"hurt": 1}),
        ("before", False, "Nothing was saved", {}),
        ("after", True, "can't tell whether that was saved", {"hurt": 1}),
    ],
)
async def test_the_bot_finds_out_or_says_that_it_cant(tmp_path, postgres_url, cut, stays_down, says, marks):
    relay = Relay(postgres_url)
    patches = {"models.storage.writers._FINDING_OUT_SECONDS": 0.5} if stays_down else {}
    async with QuickTable(tmp_path, await relay.start(), patches) as live:
        await live.register(live.ann, BLAZE)
        await live.do(live.ann, "status")
        await live.finished()
        relay.cut, relay.stays_down = cut, stays_down
        assert says in (await live.do(live.gm, "damage", who="Blaze", amount="hurt")).text
        relay.is_down = False
        assert await live.marks("Blaze") == marks
    relay.stop()
