"""The `fudgebot` command in a real process that starts in a moment.

Most of a start is imports, so they are done once, in a server from which each process is forked. Where
there is no fork, each is spawned anew.
"""

import multiprocessing
import os
import signal
import sys
from contextlib import contextmanager

import pytest

from bot import main
from client.gate import Gate
from tests.process.launch import aim_at_loopback
from tests.waiting import eventually

if "forkserver" in multiprocessing.get_all_start_methods():
    PROCESSES = multiprocessing.get_context("forkserver")
    PROCESSES.set_forkserver_preload(["tests.process.preloaded"])
else:
    PROCESSES = multiprocessing.get_context("spawn")


class Forked:
    """It is handled as asyncio's `Process` is. `patches` are values for the bot, by their dotted names."""

    def __init__(self, arguments, *, folder, environment, log, port=None, patches=None):
        self._under_way = PROCESSES.RawValue("i")
        command = ["fudgebot", *map(str, arguments)]
        self._process = PROCESSES.Process(
            target=_run,
            args=(command, folder, os.environ | environment, log, port, patches or {}, self._under_way),
            daemon=True,
        )
        log.touch()
        self._process.start()
        self.pid = self._process.pid

    @property
    def returncode(self):
        return self._process.exitcode

    @property
    def is_working(self):
        """On an interaction, or on what follows from one, such as moving the board."""
        return self.returncode is None and self._under_way.value > 0

    def send_signal(self, number):
        os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self._process.kill()

    async def wait(self):
        await eventually(lambda: self.returncode is not None)
        return self.returncode


def _run(command, folder, environment, log, port, patches, under_way):
    sys.argv = command
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    with log.open("a") as output:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(output.fileno(), stream.fileno())
    if port:
        aim_at_loopback(port)
    for name, value in patches.items():
        pytest.MonkeyPatch().setattr(name, value)
    _count_work(under_way)
    main()


def _count_work(under_way):
    working = Gate.working

    @contextmanager
    def counted(gate):
        under_way.value += 1
        try:
            with working(gate):
                yield
        finally:
            under_way.value -= 1

    Gate.working = counted
