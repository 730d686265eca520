"""Opening connections to PostgreSQL, directly or through a pooler, and saying why that failed."""

import logging
import re
import ssl
from functools import cached_property
from typing import Any

from models.storage.address import Address
from models.storage.errors import AWAY, Outage, Trouble

log = logging.getLogger(__name__)

_LOGIN = "The database refused the login. Whoever hosts the bot must check DATABASE_URL's user and password."
_NO_DATABASE = "The server has no such database. Whoever hosts the bot must create it, or mend DATABASE_URL."
_SETTINGS = "The database can't be opened with DATABASE_URL's options. Whoever hosts the bot must mend them."
_STARTUP_OPTION = (
    "The database's pooler refuses the startup option `{}`. Whoever hosts the bot must take it out of "
    "DATABASE_URL and use ALTER ROLE … SET instead, or connect without the pooler."
)
_NO_TLS = (
    "The database offers no TLS, which DATABASE_URL asks for. Whoever hosts the bot must turn it on, "
    "or take out the options that ask for it."
)
_UNVERIFIED = (
    "The database's certificate can't be verified. Whoever hosts the bot must use the host name that is on "
    "it, and set sslrootcert in DATABASE_URL to the provider's CA file or install the system's certificates."
)
_OR_UNBOUND = " Or replace channel_binding=require with sslmode=require, which encrypts without verifying."
_BY_STATE = {"28": _LOGIN, "3D": _NO_DATABASE} | dict.fromkeys(["0A", "22", "42", "55P02"], _SETTINGS)
# Poolers give one SQLSTATE to every error, so only their words tell.
_BY_WORDS = {
    "authentication failed|no such user|user not found|login rejected": _LOGIN,
    "no such database|database .* does not exist": _NO_DATABASE,
    "rejected SSL upgrade": _NO_TLS,
    "SSL required": _SETTINGS,
}


def connect_arguments(address: Address) -> dict[str, Any]:
    """SQLAlchemy's `connect_args`."""
    if address.url.get_backend_name() == "sqlite":
        return {}
    connector = _Connector(address)
    return {"async_creator_fn": connector.connect, "prepared_statement_name_func": connector.statement_name}


class _Connector:
    """A pooler may give each transaction another session, which lacks the statements prepared in the last.

    Unnamed statements work everywhere, but are parsed each time, which adds a sixth to a roll's
    transaction. So the first connection finds out whether they are needed.
    """

    def __init__(self, address: Address) -> None:
        self._address = address
        self._pooled: bool | None = None  # until the first connection

    def statement_name(self) -> str | None:
        return "" if self._pooled else None  # None has asyncpg make one up

    async def connect(self, **from_url: Any) -> Any:
        import asyncpg  # an optional extra

        arguments = {**from_url, **self._address.arguments, "ssl": self._ssl}
        try:
            if self._pooled is None:
                self._settle(await _is_pooled(await asyncpg.connect(**arguments, statement_cache_size=0)))
            uncached = {"statement_cache_size": 0} if self._pooled else {}
            return await asyncpg.connect(**arguments, **uncached)
        except Exception as error:
            trouble = self._explain(error)
            said = str(error) or type(error).__name__
            password = arguments.get("password")
            trouble.add_note(f"The reason given: {said.replace(password, '***') if password else said}")
            raise trouble from error

    @cached_property
    def _ssl(self) -> ssl.SSLContext | str | None:
        return self._address.tls.for_asyncpg()

    def _settle(self, found_pooler: bool) -> None:
        self._pooled = found_pooler or self._address.pooled
        if self._pooled:
            log.info("The database is behind a pooler, so no statement is kept prepared")
        if remark := self._address.tls.remark:
            log.info(remark)

    def _explain(self, error: Exception) -> Trouble:
        from asyncpg import ClientConfigurationError

        if isinstance(error, ssl.SSLCertVerificationError):
            return Trouble(_UNVERIFIED + (_OR_UNBOUND if self._address.tls.instead_of_binding else ""))
        if refused := re.search(r"unsupported startup parameter[^:]*: (\w+)", str(error)):
            return Trouble(_STARTUP_OPTION.format(refused[1]))
        for words, sentence in _BY_WORDS.items():
            if re.search(words, str(error)):
                return Trouble(sentence)
        for code, sentence in _BY_STATE.items():
            if (getattr(error, "sqlstate", None) or "").startswith(code):
                return Trouble(sentence)
        if isinstance(error, ClientConfigurationError | ValueError | PermissionError) or _is_tls_alert(error):
            return Trouble(_SETTINGS)
        return Outage(AWAY)  # trying again costs little, while giving up would leave the bot down


def _is_tls_alert(error: Exception) -> bool:
    """The server objected to the handshake, as it does to a client certificate that it doesn't trust."""
    return isinstance(error, ssl.SSLError) and "ALERT" in (error.reason or "")


async def _is_pooled(connection: Any) -> bool:
    """A pooler greets a client with a process id of its own making. This closes the connection."""
    try:
        async with connection.transaction():
            return bool(await connection.fetchval("SELECT pg_backend_pid()") != connection.get_server_pid())
    finally:
        await connection.close()
