"""As launch.py, with an event loop that has no signal handlers."""

import asyncio
import runpy
from pathlib import Path


def not_implemented(*_):
    raise NotImplementedError


if __name__ == "__main__":
    asyncio.SelectorEventLoop.add_signal_handler = not_implemented
    runpy.run_path(str(Path(__file__).with_name("launch.py")), run_name="__main__")
