import itertools

import pytest

from tests.support.browser.chromium import chromium
from tests.support.browser.device import Device, DeviceVisitor, seeded_copy
from tests.support.browser.tabs import Tabs
from tests.support.browser.visitor import Visitor
from tests.support.serving import Server
from tests.support.static_host import StaticHost, built_site


# Playwright keeps an event loop running, which other folders' tests must not find.
@pytest.fixture(scope="package")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="package")
def real_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("browser")) as running:
        yield running


@pytest.fixture(scope="package")
def static_host(tmp_path_factory):
    site = seeded_copy(built_site(tmp_path_factory), tmp_path_factory.mktemp("seeded") / "site")
    with StaticHost(site) as running:
        yield running


@pytest.fixture
def server(request):
    """With `--host=site`, it is the device of the test's first visitor."""
    if request.config.getoption("host") == "site":
        return Device(request.getfixturevalue("static_host"))
    server = request.getfixturevalue("real_server")
    server.reseed()
    return server


@pytest.fixture(scope="package")
def tabs(browser):
    return Tabs(browser)


@pytest.fixture
def visit(request, tabs, server):
    """Makes visitors. An error in any of their consoles fails the test."""
    numbers = itertools.count()

    def make(*size, server=server, **options):
        seed = f"{request.node.nodeid} {next(numbers)}"
        if not isinstance(server, Device):
            return Visitor(tabs, server, *size, seed=seed, **options)
        device = Device(request.getfixturevalue("static_host")) if server.visitor else server
        return DeviceVisitor(tabs, device, *size, seed=seed, **options)

    yield make
    assert not tabs.release_all(keep=server.url)
