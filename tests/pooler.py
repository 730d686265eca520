"""A real PgBouncer in transaction mode, with a password and two connections to the test's database."""

import asyncio
import os
import shutil
import tempfile
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest
from sqlalchemy import make_url

from tests.ports import closed_port

PGBOUNCER = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
PASSWORD = "hunter2"


@dataclass
class Pooler:
    port: int
    folder: Path  # it holds the socket

    def url(self, query="", host="127.0.0.1", password=PASSWORD, name="game"):
        return f"postgresql://player:{password}@{host}:{self.port}/{name}?{query}"


@asynccontextmanager
async def pooler(postgres_url, **settings):
    """A setting that is a path is copied to where PgBouncer can read it."""
    if not PGBOUNCER:
        pytest.skip("needs pgbouncer")
    with closed_port() as port:
        pass
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _configure(folder, port, make_url(postgres_url), settings)
        log = folder / "log"
        with log.open("w") as output:
            user = "nobody" if os.getuid() == 0 else None  # it refuses to run as root
            process = await asyncio.create_subprocess_exec(
                PGBOUNCER, folder / "ini", stderr=output, user=user
            )
        try:
            while "process up" not in log.read_text():
                assert process.returncode is None, log.read_text()
                await asyncio.sleep(0.02)
            yield Pooler(port, folder)
        finally:
            if process.returncode is None:
                process.kill()
            await process.wait()


def _configure(folder, port, server, settings):
    lines = {
        "listen_addr": "127.0.0.1",
        "listen_port": port,
        "unix_socket_dir": folder,
        "auth_type": "scram-sha-256",
        "auth_file": folder / "users",
        "pool_mode": "transaction",
        "default_pool_size": 2,
        "server_round_robin": 1,  # so that one client's transactions do land in different sessions
    }
    for key, value in settings.items():
        lines[key] = shutil.copyfile(value, folder / key) if isinstance(value, Path) else value
    target = f"host={server.host} port={server.port or 5432} dbname={server.database} user={server.username}"
    if server.password:
        target += f" password={server.password}"
    (folder / "users").write_text(f'"player" "{PASSWORD}"\n')
    (folder / "ini").write_text(
        f"[databases]\ngame = {target}\n[pgbouncer]\n" + "".join(f"{k} = {v}\n" for k, v in lines.items())
    )
    if os.getuid() == 0:
        for path in (folder, *folder.iterdir()):
            shutil.chown(path, "nobody")
