"""Duels in Firefox and in WebKitGTK, with a server and on the static site.

CI runs this folder; `scripts/test` leaves it out. On Debian they need
`firefox-esr webkit2gtk-driver xvfb`.
"""

import math
import os
import subprocess
import time
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.support.browser.other_browsers import WINDOW, firefox, installed
from tests.support.browser.visitor import POINT_FOR_A_MOVE, STATE
from tests.support.serving import PATIENCE, Server, wait_for
from tests.support.static_host import StaticHost, built_site, with_quick_bots

SET_UP = """() => {
    const settings = { version: 1, language: "en", pace: "instant", sound: false, level: "%s" };
    settings.soloGame = { rules: { deck: 24 } };
    localStorage["durak.settings"] = JSON.stringify(settings);
}"""
NOTE_ERRORS = """() => {
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
}"""
STOP_PAINTING = "() => { document.documentElement.style.opacity = 0 }"
PLAY_BUTTON = """() => {
    const box = document.querySelector(".home .primary")?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
MOVES = "() => document.querySelector('.board').dataset.moves"
GAME = "() => document.querySelector('.pill.game').textContent"
IS_KEPT = "() => navigator.serviceWorker.controller !== null"
RESULT = "() => document.querySelector('.ending').innerText"


@contextmanager
def screen():
    """The name of a new X display, since WebKitGTK has no headless mode."""
    size = "{width}x{height}x24".format(**WINDOW)
    command = [installed("Xvfb"), "-displayfd", "1", "-screen", "0", size]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit(_):
    def click(x, y):
        actions = ActionBuilder(driver, duration=0)
        actions.pointer_action.move_to_location(round(x), round(y)).click()
        actions.perform()

    def evaluate(function):
        return driver.execute_script(f"return ({function})()")

    with screen() as display:
        environment = os.environ | {"DISPLAY": display, "no_proxy": "*"}
        # It would optimise Python, and draw through an emulated graphics card.
        environment |= {"JSC_useOMGJIT": "0", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(installed("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(service=service) as driver:
            driver.set_window_size(**WINDOW)
            driver.set_page_load_timeout(PATIENCE)
            yield SimpleNamespace(open=driver.get, evaluate=evaluate, click=click)


@pytest.fixture(scope="module", params=[firefox, webkit], ids=["firefox", "webkit"])
def page(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as running:
        yield running


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return with_quick_bots(built_site(tmp_path_factory), tmp_path_factory.mktemp("quick") / "site")


def play(page, turns=math.inf):
    """A duel by clicks, to its end or for so many turns."""
    page.evaluate(NOTE_ERRORS)
    page.click(*wait_for(lambda: page.evaluate(PLAY_BUTTON), "Home"))
    last = (0, 0)
    while turns and wait_for(lambda: page.evaluate(STATE), "a turn") == "asked":
        turns -= 1
        before, point = page.evaluate(MOVES), page.evaluate(POINT_FOR_A_MOVE)
        if math.dist(point, last) < 20:
            time.sleep(0.6)  # Or it would be a double click, whose second half the page ignores.
        page.click(*(last := point))
        wait_for(lambda before=before: page.evaluate(MOVES) != before, "the move")
    assert page.evaluate("() => errors") == []


def test_moves_are_made_by_clicks_over_a_socket(page, tmp_path):
    with Server(tmp_path) as server:
        page.open(server.url)
        page.evaluate(SET_UP % "normal")
        page.open(server.url)
        play(page, turns=5)
        assert int(page.evaluate(MOVES)) >= 5


def test_master_is_played_on_the_site_after_its_host_has_stopped(page, site):
    with StaticHost(site) as host:
        page.open(host.url)
        page.evaluate(SET_UP % "master")
        wait_for(lambda: page.evaluate(IS_KEPT), "the service worker")
        host.stop()
        page.open(host.url)
        page.evaluate(STOP_PAINTING)  # It takes most of a long game, and the other test paints.
        play(page)
        result = page.evaluate(RESULT)
        assert "Play again" in result and "failed its check" not in result
        assert page.evaluate(GAME).endswith("Master")
