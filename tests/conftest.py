import gc
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.support.postgres import PostgresServer, find_programs
from tests.support.serving import OPEN_SOCKETS, Server

# Where bytecode is turned off, compiling its imports would take most of every subprocess's time.
if sys.dont_write_bytecode:
    sys.dont_write_bytecode = False
    sys.pycache_prefix = str(Path(__file__).parents[1] / ".pytest_cache/bytecode")
    os.environ.update(PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=sys.pycache_prefix)

# NumPy would start a thread for each core in every process, and they spin while they wait.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Numba and PyTorch leave a million objects, which each full collection walks.
gc.set_threshold(50_000)

# A shell's background job ignores Ctrl-C, and so would the commands that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--host",
        choices=["server", "site"],
        default="server",
        help="site: run only the tests marked both_hosts, against the static site",
    )


def pytest_collection_modifyitems(config, items):
    if config.getoption("host") == "site":
        others = [item for item in items if not item.get_closest_marker("both_hosts")]
        config.hook.pytest_deselected(items=others)
        items[:] = [item for item in items if item not in others]


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_setupnodes():
    """Compile the engine before the workers start, or each would do it for itself."""
    # If it is broken, the tests will say how.
    subprocess.run([sys.executable, "-c", "import durak.bots; durak.bots.warm_up()"], timeout=900)


@pytest.fixture(scope="session")
def _postgres():
    if not find_programs():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL is not installed")
    with PostgresServer("fsync=off") as server:  # The machine itself doesn't crash in a test.
        yield server


@pytest.fixture
def postgres(_postgres):
    _postgres.reuse_schemas()
    return _postgres


@pytest.fixture(autouse=True)
def _seed_servers_and_close_sockets():
    for server in Server.running:
        server.reseed()
    yield
    while OPEN_SOCKETS:
        OPEN_SOCKETS.pop().close()
