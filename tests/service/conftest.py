import logging

import pytest

from tests.in_process import InProcess


@pytest.fixture
def make_server(request, tmp_path, caplog):
    """Starts the service in process, seeded by the test's name. No fault may reach the log."""
    servers = []

    def make(folder=None, **options):
        number = len(servers)
        seed = f"{request.node.name} {number}"
        servers.append(InProcess(folder or tmp_path / str(number), seed, **options))
        return servers[-1]

    caplog.set_level(logging.DEBUG, "durak")
    yield make
    for server in servers:
        server.close()
    assert not [record.getMessage() for record in caplog.get_records("call") if record.exc_info]


@pytest.fixture
def server(make_server):
    return make_server()
