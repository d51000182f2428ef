"""A real PostgreSQL of the tests' own, on loopback."""

import asyncio
import itertools
import os
import shutil
import socket
import subprocess
import tempfile
import threading
from pathlib import Path

from durak.storage.postgres import Postgres

EMPTY = """
    DO $$ DECLARE name text; BEGIN
        FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = '{0}' EXCEPT SELECT 'version'
        LOOP EXECUTE 'DELETE FROM {0}.' || name; END LOOP;
    END $$
"""


def find_programs():
    """The folder with `initdb`, which Debian keeps off the path."""
    if found := shutil.which("initdb"):
        return Path(found).resolve().parent
    return max(
        (path.parent for path in Path("/usr/lib/postgresql").glob("*/bin/initdb")), default=None
    )


class PostgresServer:
    def __init__(self, *settings):
        self._programs, self._numbers = find_programs(), itertools.count()
        self._folder = Path(tempfile.mkdtemp(prefix="durak-postgres-"))
        self._user = (
            "nobody" if os.name == "posix" and os.geteuid() == 0 else None
        )  # It refuses root.
        with socket.create_server(("127.0.0.1", 0)) as spare:
            self.port = spare.getsockname()[1]
        self._settings = [f"port={self.port}", "listen_addresses='127.0.0.1'", *settings]
        self.url = f"postgresql://durak@127.0.0.1:{self.port}/postgres"

    def __enter__(self):
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--username=durak", "--auth=trust", "-E", "UTF8", "--no-locale", "-N")
        with (self._folder / "data/postgresql.conf").open("a") as file:
            print(*self._settings, "unix_socket_directories=''", sep="\n", file=file)
        self.start()
        return self

    def __exit__(self, *_):
        try:
            self.stop()
        finally:
            shutil.rmtree(self._folder)

    @property
    def pid(self):
        return int((self._folder / "data/postmaster.pid").read_text().split()[0])

    def start(self):
        self._run("pg_ctl", "start", "--log=log")

    def stop(self, mode="immediate"):
        """By default as in a crash."""
        self._run("pg_ctl", "stop", f"--mode={mode}")

    def encrypt(self, address):
        """Start again with TLS, and give the self-signed certificate, which is for this address."""
        command = (
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 "
            f"-subj /CN=durak -addext subjectAltName=IP:{address} "
            "-keyout server.key -out server.crt"
        )
        data = self._folder / "data"
        subprocess.run(command.split(), cwd=data, user=self._user, capture_output=True, check=True)
        self.sql("ALTER SYSTEM SET ssl = on")
        self.stop("fast")
        self.start()
        return data / "server.crt"

    def sql(self, text):
        command = [self._programs / "psql", self.url, "-XAtqc", text]
        return subprocess.check_output(command, text=True).strip()

    def new_url(self):
        """Of a schema with no rows, which is much quicker to make than a database."""
        name = f"test{next(self._numbers)}"
        self.sql(f"CREATE SCHEMA IF NOT EXISTS {name}; {EMPTY.format(name)}")
        return f"{self.url}?search_path={name}"

    def reuse_schemas(self):
        """Deleting the files of a schema for each test would take longer than the tests."""
        self._numbers = itertools.count()

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", "data", *arguments]
        subprocess.run(
            command, cwd=self._folder, user=self._user, stdout=subprocess.DEVNULL, check=True
        )


class BlockingPostgres:
    """The database for a service in process, whose own loop can't wait for a socket."""

    def __init__(self, url):
        self._loop, self._database = asyncio.new_event_loop(), Postgres(url)
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._wait(self._database.__aenter__())
        join = "INSERT INTO members VALUES (:name, :name, now())"
        self._wait(self._database.write((join, {"name": self._database.name})))
        self.note_damage, self.purge = self._database.note_damage, self._database.purge

    async def read(self, sql, **values):
        await asyncio.sleep(0)
        return self._wait(self._database.read(sql, **values))

    async def write(self, *statements):
        await asyncio.sleep(0)
        return self._wait(self._database.write(*statements))

    async def trouble(self):
        return self._wait(self._database.trouble())

    def close(self):
        self._wait(self._database.__aexit__())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _wait(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()
