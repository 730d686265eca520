"""Reading DATABASE_URL. Nothing here connects."""

import pytest

from models.storage.address import read_address
from models.storage.errors import Outage, Trouble
from models.storage.tls import Tls

BASE = "postgresql://ann:hunter2@db.invalid/game"


@pytest.fixture(autouse=True)
def no_libpq_variables(monkeypatch):
    for name in ("PGSSLMODE", "PGSSLROOTCERT", "PGHOST"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(
    ("query", "tls"),
    [
        ("", Tls()),
        ("ssl=require", Tls("require")),
        ("ssl=true", Tls("require")),
        ("ssl=verify_full", Tls("verify-full")),
        ("ssl=disable&sslmode=require", Tls("require")),
        ("sslmode=require&channel_binding=prefer", Tls("require")),
        ("sslmode=require&channel_binding=require", Tls("verify-full", "system", instead_of_binding=True)),
        ("channel_binding=require&sslrootcert=ca", Tls("verify-full", "ca", instead_of_binding=True)),
        ("sslrootcert=system", Tls("verify-full", "system")),
        ("sslrootcert=ca", Tls("require", "ca")),
        ("sslmode=verify-ca&sslrootcert=ca&sslcert=c&sslkey=k", Tls("verify-ca", "ca", "c", "k")),
    ],
)
def test_tls_is_never_weaker_than_asked(query, tls):
    assert read_address(f"{BASE}?{query}").tls == tls


def test_what_the_driver_takes_stays_in_the_url():
    query = {"command_timeout": "2.5", "prepared_statement_cache_size": "0", "passfile": "p", "port": "1"}
    assert read_address(f"{BASE}?{'&'.join(map('='.join, query.items()))}").url.query == query


def test_several_hosts_may_be_listed():
    address = read_address(
        "postgres://ann:a,b@one.invalid:6432,two.invalid/game?target_session_attrs=primary"
    )
    assert address.url.query["host"] == ("one.invalid:6432", "two.invalid:5432")
    assert (address.url.password, address.url.database) == ("a,b", "game")


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("mysql://ann:hunter2@db.invalid/game", "must look like"),
        ("postgresql://ann:hunter2/game", "must look like"),
        (f"{BASE}?schema=public&pasword=hunter2", "doesn't know: pasword and schema"),
        (f"{BASE}?sslmode=hunter2", "sslmode must be disable, allow"),
        (f"{BASE}?sslmode=require&sslmode=disable", "sslmode twice"),
        (f"{BASE}?connect_timeout=soon", "connect_timeout must be a whole number"),
        (f"{BASE}?pgbouncer=maybe", "true or false"),
        (f"{BASE}?target_session_attrs=best", "target_session_attrs must be"),
        (f"{BASE}?port=hunter2", "port must be a number"),
        (f"{BASE}?port=70000", "from 1 to 65535"),
        (f"{BASE}?sslkey=k", "without sslcert"),
        (f"{BASE}?sslmode=disable&channel_binding=require", "sslmode=disable rules out"),
        (f"{BASE}?host=/nowhere&channel_binding=require", "a socket rules out"),
        ("postgresql://ann:x@hunter2@db.invalid/game", "%40"),
        ("postgresql://ann:x@y/hunter2@db.invalid/game", "%40"),
        ("postgresql://ann:x@y?hunter2=z@db.invalid/game", "%40"),
        ("postgresql://db.invalid/game?password=x&hunter2=y", "%26"),
    ],
)
def test_what_cannot_be_honoured_gets_a_sentence_without_the_password(url, words):
    with pytest.raises(Trouble, match=words) as raised:
        read_address(url)
    assert "hunter2" not in str(raised.value)
    assert not isinstance(raised.value, Outage)
