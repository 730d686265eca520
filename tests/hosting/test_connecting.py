"""Real connections. PgBouncer stands in for a provider's front door: TLS, a password and a socket."""

import asyncio
import logging
import struct
import subprocess
from urllib.parse import quote

import asyncpg
import pytest

from hosting.exits import in_full
from migrations.upgrade import upgrade
from models.storage.database import Database
from models.storage.errors import Outage, Trouble
from tests.pooler import PASSWORD, pooler
from tests.ports import closed_port

NEON = "sslmode=require&channel_binding=require"


@pytest.fixture(autouse=True)
def no_certificates_of_ones_own(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("PGSSLMODE", "PGSSLROOTCERT", "PGPASSWORD"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(scope="module")
def certs(tmp_path_factory):
    """Each is its own root. The server's is good for 127.0.0.1, and the others for no host."""
    folder = tmp_path_factory.mktemp("certs")
    for name, subject in (
        ("server", "IP:127.0.0.1"),
        ("other", "DNS:other.invalid"),
        ("client", "DNS:c.invalid"),
    ):
        command = (
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 "
            f"-subj /CN={name} -addext subjectAltName={subject} -keyout {name}.key -out {name}.crt"
        )
        subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return folder


def serving(certs, name="server", mode="require"):
    files = {"client_tls_cert_file": certs / f"{name}.crt", "client_tls_key_file": certs / f"{name}.key"}
    return files | {"client_tls_sslmode": mode}


async def ask(url, sql="SELECT 1"):
    database = Database(url)
    try:
        async with database.reading() as connection:
            return (await connection.exec_driver_sql(sql)).scalar()
    finally:
        await database.close()


async def refusal(url, kind=Trouble):
    with pytest.raises(Trouble) as raised:
        await ask(url)
    assert type(raised.value) is kind, in_full(raised.value)
    assert PASSWORD not in in_full(raised.value)
    return in_full(raised.value)


async def test_options_reach_the_server(postgres_url):
    query = "application_name=fudge&options=-c%20work_mem%3D7MB&connect_timeout=90"
    query += "&target_session_attrs=read-write"
    both = "SELECT current_setting('application_name') || current_setting('work_mem')"
    assert await ask(f"{postgres_url}?{query}", both) == "fudge7MB"
    assert "options" in await refusal(f"{postgres_url}?options=-c%20no_such%3D1")


@pytest.mark.parametrize(("query", "prepares"), [("", True), ("pgbouncer=true", False)])
async def test_a_direct_connection_keeps_statements_prepared(postgres_url, query, prepares):
    assert await ask(f"{postgres_url}?{query}", "SELECT count(*) > 0 FROM pg_prepared_statements") is prepares


async def test_channel_binding_is_honoured_by_verifying(postgres_url, certs, monkeypatch, caplog):
    caplog.set_level(logging.INFO, "models")
    async with pooler(postgres_url, **serving(certs)) as door:
        assert "set sslrootcert" in await refusal(door.url(NEON))
        assert await ask(door.url(f"{NEON}&sslrootcert={certs}/server.crt"))
        assert "verified against sslrootcert" in caplog.text
        monkeypatch.setenv("SSL_CERT_FILE", str(certs / "server.crt"))
        for query in (NEON, "sslrootcert=system", "sslmode=verify-full"):
            assert await ask(door.url(query))
        assert "verified against the system's roots" in caplog.text
        assert "can't be verified" in await refusal(door.url(f"{NEON}&sslrootcert={certs}/other.crt"))


async def test_a_trusted_certificate_for_another_name_passes_only_verify_ca(postgres_url, certs):
    async with pooler(postgres_url, **serving(certs, "other")) as door:
        roots = f"sslrootcert={certs}/other.crt"
        for query in ("ssl=require", "sslmode=require", f"sslmode=verify-ca&{roots}"):
            assert await ask(door.url(query))
        for query in (f"sslmode=verify-full&{roots}", f"{NEON}&{roots}"):
            assert "host name" in await refusal(door.url(query))
        assert "needs sslrootcert" in await refusal(door.url("sslmode=verify-ca"))
        assert "sslrootcert can't be read" in await refusal(door.url(f"sslrootcert={certs}/none"))
        assert "SSL required" in await refusal(door.url("sslmode=disable"))


async def test_a_client_certificate_is_presented(postgres_url, certs):
    settings = serving(certs, mode="verify-full") | {"client_tls_ca_file": certs / "client.crt"}
    async with pooler(postgres_url, **settings) as door:
        assert await ask(door.url(f"sslcert={certs}/client.crt&sslkey={certs}/client.key"))
        assert "match" in await refusal(door.url(f"sslcert={certs}/client.crt&sslkey={certs}/other.key"))
        with pytest.raises(Trouble):
            await ask(door.url("sslmode=require"))


async def test_a_socket_is_a_host(postgres_url):
    async with pooler(postgres_url) as door:
        assert await ask(f"postgresql://player:{PASSWORD}@/game?host={door.folder}&port={door.port}")
        assert await ask(door.url(host=quote(str(door.folder), safe="")))


async def test_the_second_host_is_tried(postgres_url):
    async with pooler(postgres_url) as door:
        with closed_port() as port:
            assert await ask(door.url("target_session_attrs=read-write", host=f"127.0.0.1:{port},127.0.0.1"))


async def test_what_needs_a_person_is_named(postgres_url):
    assert "no such database" in await refusal(f"{postgres_url}_not")
    async with pooler(postgres_url) as door:
        assert "user and password" in await refusal(door.url(password=f"{PASSWORD}x"))
        assert "user and password" in await refusal(door.url().replace(f":{PASSWORD}", ""))
        assert "no such database" in await refusal(door.url(name="other"))
        assert "offers no TLS" in await refusal(door.url(NEON))
        assert "startup option `options`" in await refusal(door.url("options=-c%20work_mem%3D7MB"))


async def test_a_full_pooler_is_an_outage(postgres_url):
    async with pooler(postgres_url, max_client_conn=1) as door:
        other = await asyncpg.connect(door.url())
        assert "max_client_conn" in await refusal(door.url(), Outage)
        await other.close()


@pytest.mark.parametrize("state", ["57P03", "53300", None], ids=["starting up", "too many", "silent"])
async def test_a_server_that_takes_nobody_yet_is_an_outage(state):
    async def answer(reader, writer):
        await reader.read(1024)
        if state:
            fields = f"SFATAL\0C{state}\0Mnot now\0\0".encode()
            writer.write(b"E" + struct.pack("!I", len(fields) + 4) + fields)
        await reader.read()
        writer.close()

    async with await asyncio.start_server(answer, "127.0.0.1", 0) as server:
        port = server.sockets[0].getsockname()[1]
        await refusal(f"postgresql://ann@127.0.0.1:{port}/game?sslmode=disable&connect_timeout=1", Outage)


async def test_a_locked_file_is_an_outage(tmp_path, monkeypatch):
    monkeypatch.setattr("models.storage.database.BUSY_SECONDS", 0)
    holder, starter = (Database(f"sqlite:///{tmp_path}/game.db") for _ in range(2))
    async with holder.writing(0):
        with pytest.raises(Outage, match="locked"):
            await upgrade(starter)
    await holder.close()
    await starter.close()
