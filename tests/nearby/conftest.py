"""Real data channels between separate browsers. Run them as `unshare -rn pytest tests/nearby`.

They make a network of their own, and refuse to run where there is another, which their
candidates and mDNS packets could reach. `scripts/test` leaves this folder out.
"""

import os
import socket
from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser.nearby import Handset, Network
from tests.support.serving import Server
from tests.support.static_host import StaticHost, built_site


@pytest.fixture(scope="package")
def network():
    if not Network.is_unused():
        names = [name for _, name in socket.if_nameindex()]
        reason = f"these need a network namespace of their own (unshare -rn), and here is {names}"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    return Network()


@pytest.fixture(scope="package")
def site(network, tmp_path_factory):
    return built_site(tmp_path_factory)


@pytest.fixture(scope="package")
def url(site):
    with StaticHost(site) as host:
        yield host.url


@pytest.fixture
def server(site, tmp_path):
    with Server(tmp_path, "--site", site) as running:
        yield running


@pytest.fixture(scope="package")
def _handsets(url, tmp_path_factory):
    with sync_playwright() as playwright, ExitStack() as stack:
        made = {}

        def get(name, at):
            if name not in made:
                made[name] = Handset(playwright, at or url, tmp_path_factory.mktemp(name), name)
                stack.callback(made[name].browser.close)
            return made[name]

        yield get


@pytest.fixture
def phone(_handsets):
    """Each person has a browser, which keeps its copy of the site from test to test."""
    used = []

    def take(name, at=None, **settings):
        used.append(_handsets(name, at).start(**settings))
        return used[-1]

    yield take
    for one in used:
        one.erase()
    assert not [fault for one in used for fault in one.phone.faults]
