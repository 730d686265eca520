"""A small Discord on 127.0.0.1: the gateway and the REST routes that a slash-command bot uses.

The bot runs in its own process and talks to it over real sockets, so it can be timed, flooded and
killed. Whatever Discord would reject is collected in `faults`.
"""

from tests.process.loopback.server import Discord

__all__ = ["Discord"]
