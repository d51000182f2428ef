import asyncio
import logging

import pytest

from durak.storage.moving import move
from tests.support.in_process import InProcess
from tests.support.postgres import BlockingPostgres


def pytest_generate_tests(metafunc):
    marks = {mark.name for mark in metafunc.definition.iter_markers()}
    if "open_database" in metafunc.fixturenames and marks & STORE_MARKS == {"both_stores"}:
        metafunc.parametrize("open_database", ["sqlite", "postgres"], indirect=True)


STORE_MARKS = {"both_stores", "sqlite_only"}


@pytest.fixture
def open_database(request):
    """For a folder, `None` or the PostgreSQL schema that stands for it and has what it had."""
    urls = {}

    def open_postgres(folder):
        if folder not in urls:
            urls[folder] = request.getfixturevalue("postgres").new_url()
            if (folder / "durak.sqlite3").exists():
                asyncio.run(move(folder, urls[folder]))
        return BlockingPostgres(urls[folder])

    return open_postgres if getattr(request, "param", None) == "postgres" else lambda _: None


@pytest.fixture
def make_server(request, tmp_path, caplog, open_database):
    """Starts the service in process, seeded by the test's name. No fault may reach the log."""
    servers = []

    def make(folder=None, **options):
        number = len(servers)
        seed, folder = f"{request.node.name} {number}", folder or tmp_path / str(number)
        servers.append(InProcess(folder, seed, open_database(folder), **options))
        return servers[-1]

    caplog.set_level(logging.DEBUG, "durak")
    yield make
    for server in servers:
        server.close()
    assert not [record.getMessage() for record in caplog.get_records("call") if record.exc_info]


@pytest.fixture
def server(make_server):
    return make_server()
