import pytest

from tests.support.browser.chromium import chromium
from tests.support.browser.phones import Phone
from tests.support.static_host import StaticHost, built_site


@pytest.fixture(scope="package")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return built_site(tmp_path_factory)


@pytest.fixture
def host(site):
    with StaticHost(site) as running:
        yield running


@pytest.fixture
def new_phone(browser):
    """An uncaught error, or a request to anyone but the host, fails the test."""
    phones = []

    def make(url, **options):
        phones.append(Phone(browser.new_context(**Phone.OPTIONS | options), url))
        return phones[-1]

    yield make
    for phone in phones:
        phone.context.close()
    assert not [fault for phone in phones for fault in phone.faults]
