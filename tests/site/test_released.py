"""What the app of version 1.1.0 left in a browser opens whole, and can be erased.

`released-1.1.0/` has its local storage, and the pages of its IndexedDB one after another. The
player resigned one duel and left another after two moves.
"""

import gzip
import json
from pathlib import Path

from playwright.sync_api import expect

FOLDER = Path(__file__).with_name("released-1.1.0")
BROWSER = json.loads((FOLDER / "browser.json").read_text(encoding="utf-8"))
WITH_PAGES = """async (given) => {
    const done = (asked) => new Promise((end) => { asked.onsuccess = () => end(asked.result) });
    const opening = indexedDB.open("durak", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("pages");
    const pages = (await done(opening)).transaction("pages", "readwrite").objectStore("pages");
    %s
}"""
PUT = """
    Object.assign(localStorage, given.storage);
    const bytes = Uint8Array.from(given.bytes, (letter) => letter.charCodeAt(0));
    for (let at = 0; at < bytes.length; at += 4096)
        pages.put(bytes.slice(at, at + 4096), at / 4096 + 1);
    await done(pages.put(given.revision, 0));
"""
READ = "return JSON.stringify(localStorage) + await new Blob(await done(pages.getAll())).text();"


def test_its_games_go_on_and_erasing_leaves_no_name_in_its_pages(new_phone, host):
    phone = new_phone(host.url)
    blank = phone.open(f"{host.url}site.json").page
    content = gzip.decompress((FOLDER / "pages.gz").read_bytes())
    blank.evaluate(WITH_PAGES % PUT, BROWSER | {"bytes": content.decode("latin-1")})
    tab = phone.open()
    tab.press("Continue the game")
    assert (tab.shown(), tab.table) == (BROWSER["cards"], BROWSER["table"])
    tab.play()
    tab.go("My games")
    expect(tab('.past-games [data-result="loss"]')).to_have_count(1)

    assert "Annushka" in blank.evaluate(WITH_PAGES % READ)
    tab.press("Erase my data")
    tab("dialog .danger").click()
    expect(tab(".home")).to_be_visible()
    assert "Annushka" not in blank.evaluate(WITH_PAGES % READ)
    tab.deal().play()
