"""Browsers that Playwright does not drive."""

import shutil
from contextlib import contextmanager
from types import SimpleNamespace

from marionette_driver.marionette import Marionette

# Every pixel is drawn in software.
WINDOW = {"width": 500, "height": 700}


def installed(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"{names[0]} is not installed"
    return path


@contextmanager
def firefox(folder, prefs=()):
    def click(x, y):
        mouse = driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(round(x), round(y)).click().perform()

    def evaluate(function):
        return driver.execute_script(f"return ({function})()", sandbox=None)

    # Debian has no geckodriver, so this speaks Firefox's own protocol.
    path = installed("firefox-esr", "firefox")
    log = str(folder / "firefox.log")  # Whatever is at this path is deleted first.
    # It would compile all of Python a second time, which a test is too short to repay.
    prefs = {"javascript.options.wasm_optimizingjit": False} | dict(prefs)
    driver = Marionette(bin=path, port=0, headless=True, gecko_log=log, prefs=prefs)
    try:
        driver.start_session()
        driver.set_window_rect(**WINDOW)
        yield SimpleNamespace(open=driver.navigate, evaluate=evaluate, click=click)
    finally:
        driver.cleanup()
