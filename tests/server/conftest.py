import pytest

from tests.support.serving import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Nobody here is ever away for long enough to get a stand-in."""
    with Server(tmp_path_factory.mktemp("server"), "--grace", 3600) as server:
        yield server
        assert "Traceback" not in server.log
