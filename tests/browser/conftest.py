import itertools
import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser.device import Device, DeviceVisitor, seeded_copy
from tests.support.browser.tabs import Tabs
from tests.support.browser.visitor import Visitor
from tests.support.serving import Server
from tests.support.static_host import StaticHost, built_site

BROWSERS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
FLAGS = [
    # No test here looks at pixels, and with no memory for them none are drawn. Pages are still
    # laid out and painted as far as their display lists. For a screenshot, take this out.
    "--force-gpu-mem-available-mb=0",
    "--disable-gpu",
    # Chromium draws its address bar's pop-ups as two more pages for every visitor, a third of a
    # short test. This flag replaces Playwright's own, so the last three are repeated from there.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "HttpsUpgrades,MediaRouter,PaintHolding",
]


# Playwright keeps an event loop running, which other folders' tests must not find.
@pytest.fixture(scope="package")
def browser():
    on_path = next(filter(None, map(shutil.which, BROWSERS)), None)
    with sync_playwright() as playwright:
        path = os.environ.get("DURAK_BROWSER") or on_path
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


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
