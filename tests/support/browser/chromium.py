"""Chromium, set up to cost as little as it can."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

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
    # Few of Python's functions run for long enough in a test to repay optimising them.
    "--js-flags=--wasm-tiering-budget=2000000000 --no-wasm-inlining",
]


@contextmanager
def chromium():
    on_path = next(filter(None, map(shutil.which, BROWSERS)), None)
    with sync_playwright() as playwright:
        path = os.environ.get("DURAK_BROWSER") or on_path
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)
