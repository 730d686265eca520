"""Reading DATABASE_URL as providers hand it out. Nothing here does I/O, or repeats a URL's values."""

import os
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from models.storage.errors import Trouble
from models.storage.tls import SYSTEM, Tls
from rules.text.sentences import listed

_MALFORMED = "DATABASE_URL must look like sqlite:///fudgebot.db or postgresql://user@host/name."
_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgresql": "postgresql+asyncpg",
    "postgres": "postgresql+asyncpg",
}
_SEVERAL_HOSTS = re.compile(r"(postgres[\w+]*://(?:[^@]*@)?)([^/?@]*,[^/?@]*)([/?][^@]*)?")
_SSL_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
_CHOICES = {
    "sslmode": _SSL_MODES,
    "channel_binding": ("disable", "prefer", "require"),
    "sslnegotiation": ("postgres", "direct"),
    "pgbouncer": ("true", "false"),
    "target_session_attrs": ("any", "primary", "standby", "prefer-standby", "read-write", "read-only"),
}
_NUMBERS = {
    "connect_timeout": r"\d+",
    "command_timeout": r"\d*\.?\d+",
    "prepared_statement_cache_size": r"\d+",
}
_SERVER_SETTINGS = ("application_name", "options")
_READ_HERE = {
    *_SERVER_SETTINGS,
    *("ssl", "sslmode", "sslrootcert", "sslcert", "sslkey", "sslpassword", "sslnegotiation"),
    *("channel_binding", "connect_timeout", "pgbouncer"),
}
# SQLAlchemy and asyncpg understand these as they are.
_LEFT_IN_THE_URL = {
    *("host", "port", "user", "password", "passfile", "database", "service", "servicefile", "dsn"),
    *("target_session_attrs", "command_timeout", "prepared_statement_cache_size"),
    *("direct_tls", "krbsrvname", "gsslib"),
}


@dataclass(frozen=True)
class Address:
    url: URL  # with the driver's name, and only the options that SQLAlchemy can pass on
    tls: Tls = field(default_factory=Tls)
    arguments: Mapping[str, Any] = field(default_factory=dict)  # more for `asyncpg.connect`
    pooled: bool = False  # the URL says that a pooler is in between


def read_address(text: str) -> Address:
    """Take a URL with or without its driver's name. Each PostgreSQL option is honoured or refused."""
    url = _parse(text)
    if url.get_backend_name() == "sqlite":
        if url.database in (None, "", ":memory:"):
            raise Trouble("DATABASE_URL must name a file, as in sqlite:///fudgebot.db.")
        return Address(url)
    # The rest of a password that has an unescaped @ or & may have been read as an option.
    _refuse_unknown(url.query, may_name=text.count("@") <= 1 and "password=" not in text)
    options = _options(url)
    _check_hosts(url)
    return Address(
        url.difference_update_query(_READ_HERE),
        _tls(options, url),
        _arguments(options),
        pooled=options.get("pgbouncer") == "true",
    )


def _parse(text: str) -> URL:
    several = _SEVERAL_HOSTS.fullmatch(text)
    try:
        url = make_url(several[1] + (several[3] or "") if several else text)
        url = url.set(drivername=_DRIVERS[url.get_backend_name()])
    except (ArgumentError, KeyError, ValueError):
        raise Trouble(_MALFORMED) from None
    if several:
        hosts = [host if ":" in host else f"{host}:5432" for host in several[2].split(",")]
        return url.update_query_dict({"host": hosts})
    if url.host and ("@" in url.host or re.search("@.*/", url.database or "")):
        raise Trouble("DATABASE_URL has an @ too many. In a password, write it as %40.")
    return url.set(host=unquote(url.host)) if url.host else url


def _refuse_unknown(names: Collection[str], may_name: bool) -> None:
    if unknown := sorted(set(names) - _READ_HERE - _LEFT_IN_THE_URL):
        which = f": {listed(unknown)}" if may_name else " (in a password, write @ as %40 and & as %26)"
        raise Trouble(
            f"DATABASE_URL has an option that fudgebot doesn't know{which}. "
            "Take it out. docs/hosting.md lists the options."
        )


def _options(url: URL) -> dict[str, str]:
    """All but the hosts and ports, with their values checked."""
    options = {}
    for name, values in url.normalized_query.items():
        if name in ("host", "port"):
            continue
        if len(set(values)) > 1:
            raise Trouble(f"DATABASE_URL gives {name} twice. Keep one.")
        options[name] = values[0]
    if mode := options.get("sslmode") or options.get("ssl"):
        options["sslmode"] = {"true": "require", "false": "disable"}.get(mode, mode.replace("_", "-"))
    for name, value in options.items():
        if name in _CHOICES and value not in _CHOICES[name]:
            raise Trouble(f"In DATABASE_URL, {name} must be {listed(_CHOICES[name], 'or')}.")
        if name in _NUMBERS and not re.fullmatch(_NUMBERS[name], value):
            raise Trouble(f"In DATABASE_URL, {name} must be a whole number.")
    return options


def _check_hosts(url: URL) -> None:
    try:
        _, arguments = url.get_dialect()().create_connect_args(url)
    except (ArgumentError, TypeError, ValueError):
        raise Trouble(
            "In DATABASE_URL, a port must be a number, and each of several hosts needs one."
        ) from None
    ports = arguments.get("port", [])
    if not all(0 < port < 65536 for port in (ports if isinstance(ports, list) else [ports])):
        raise Trouble("In DATABASE_URL, a port must be from 1 to 65535.")


def _tls(options: Mapping[str, str], url: URL) -> Tls:
    mode, roots = options.get("sslmode"), options.get("sslrootcert")
    binding = options.get("channel_binding") == "require"
    if "sslkey" in options and "sslcert" not in options:
        raise Trouble("DATABASE_URL has sslkey without sslcert. Give both, or neither.")
    if not (binding or roots or "sslcert" in options):
        return Tls(mode)
    if mode == "disable" or _uses_socket(url):
        asking = [name for name in ("sslrootcert", "sslcert") if name in options]
        raise Trouble(
            f"In DATABASE_URL, {'channel_binding=require' if binding else asking[0]} needs TLS, which "
            f"{'sslmode=disable' if mode == 'disable' else 'a socket'} rules out. Take one of them out."
        )
    roots = roots or os.environ.get("PGSSLROOTCERT") or (SYSTEM if binding else None)
    mode = mode or os.environ.get("PGSSLMODE")
    if binding or roots == SYSTEM:
        mode = "verify-full"  # anyone can get a certificate from a public root, so only its name tells
    elif mode not in ("verify-ca", "verify-full"):
        mode = "require"
    return Tls(
        mode, roots, options.get("sslcert"), options.get("sslkey"), options.get("sslpassword"), binding
    )


def _uses_socket(url: URL) -> bool:
    hosts = url.normalized_query.get("host") or [url.host or os.environ.get("PGHOST") or "/"]
    return any(host.startswith("/") for host in ",".join(hosts).split(","))


def _arguments(options: Mapping[str, str]) -> dict[str, Any]:
    arguments: dict[str, Any] = {}
    if settings := {name: options[name] for name in _SERVER_SETTINGS if name in options}:
        arguments["server_settings"] = settings
    if "connect_timeout" in options:
        arguments["timeout"] = int(options["connect_timeout"]) or None  # 0 is no limit
    if "sslnegotiation" in options:
        arguments["direct_tls"] = options["sslnegotiation"] == "direct"
    return arguments
