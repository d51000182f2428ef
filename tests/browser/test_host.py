"""What the page learns from its host, and where on its site it may lie."""

import asyncio
import re
import threading
from concurrent.futures import Future
from contextlib import contextmanager, suppress

from playwright.sync_api import expect

from tests.support.games import position

PREFIX = "/games/durak"


def offered(visitor, legend):
    group = visitor.page.get_by_role("group", name=legend, exact=True)
    return group.locator("input").evaluate_all("all => all.map((input) => input.value)")


def test_the_menus_offer_what_the_server_has(visit, server):
    ann, info = visit().open(), server.get("/api/info")
    ann.press("Choose a game")
    ann("summary").click()
    assert offered(ann, "Opponent") == info["levels"]
    assert offered(ann, "Cards in the deck") == ["24", "32", "36", "52"]
    finer = [values for name, values in info["options"].items() if name not in ("players", "teams")]
    options = ann("details fieldset").evaluate_all(
        "all => all.map((set) => [...set.elements].map((input) => input.value).sort())"
    )
    assert options == [
        sorted(str(value).lower() for value in values)
        for values in [*finer, *info["customs"].values()]
    ]


def test_another_host_gets_other_menus_and_limits(visit, server):
    ann, info = visit(), server.get("/api/info")
    info["options"]["deck"] = [36, 52]
    info["limits"] |= {"name_chars": 7, "chat_chars": 9}
    info |= {"levels": ["easy", "normal"], "reactions": ["wow"]}
    ann.page.route("**/api/info", lambda route: route.fulfill(json=info))
    ann.open().press("Choose a game")
    ann("summary").click()
    assert offered(ann, "Opponent") == ["easy", "normal"]
    assert offered(ann, "Cards in the deck") == ["36", "52"]
    ann.press("Close")
    ann.invite_by_link()
    expect(ann(".field input")).to_have_attribute("maxlength", "7")
    ann.press("Create the table")
    expect(ann(".lobby")).to_be_visible()
    server.sit(ann.table, "Boris")
    ann.press("Reactions")
    expect(ann(".reactions button")).to_have_accessible_name("Wow!")
    ann.press("Chat")
    expect(ann("dialog input[type=text]")).to_have_attribute("maxlength", "9")


def test_home_waits_for_no_host_and_plays_once_it_is_back(visit):
    ann, held = visit(), []
    ann.page.route("**/api/info", lambda route: held.append(route))
    with ann.page.expect_request("**/api/info"):
        ann.open()
    ann.press("Play")
    held.pop().abort()
    expect(ann(".toast")).to_contain_text("The server isn't answering")
    ann.page.unroute("**/api/info")
    ann.press("Play")
    expect(ann(".hand .card")).to_have_count(6)
    ann.forgive("ERR_FAILED")


@contextmanager
def proxy(server):
    """The address under which a proxy on loopback shows the server. Elsewhere it hangs up."""

    async def copy(reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                writer.write(data)
        writer.close()

    async def relay(reader, writer):
        with suppress(OSError, asyncio.IncompleteReadError):
            method, path, rest = (await reader.readuntil(b"\r\n\r\n")).decode().split(" ", 2)
            if path.startswith(f"{PREFIX}/"):
                # One request a connection, so that none gets past unchanged.
                rest = rest.replace("Connection: keep-alive", "Connection: close")
                answers, requests = await asyncio.open_connection("127.0.0.1", server.port)
                requests.write(f"{method} {path.removeprefix(PREFIX)} {rest}".encode())
                await asyncio.gather(copy(reader, requests), copy(answers, writer))
            else:
                strays.append(path)
        writer.close()

    async def serve():
        listener = await asyncio.start_server(relay, "127.0.0.1", 0)
        done = asyncio.Event()
        started.set_result((listener.sockets[0].getsockname()[1], asyncio.get_running_loop(), done))
        await done.wait()
        listener.close()

    strays, started = [], Future()
    thread = threading.Thread(target=lambda: asyncio.run(serve()))
    thread.start()
    port, loop, done = started.result()
    try:
        yield f"http://127.0.0.1:{port}{PREFIX}"
    finally:
        loop.call_soon_threadsafe(done.set)
        thread.join()
        assert strays == []


def test_a_page_in_place_of_an_answer_is_taken_for_no_connection(visit):
    """As a Wi-Fi's login page gives."""
    ann = visit().open()
    ann.page.route(
        "**/api/history", lambda route: route.fulfill(content_type="text/html", body="<p>")
    )
    ann.press("My games")
    expect(ann("main")).to_contain_text("isn't answering")
    ann.page.unroute("**/api/history")


def test_the_page_works_under_a_path(visit, server):
    ann, asked = visit(), []
    ann.page.on("request", lambda request: asked.append(request.url))
    ann.page.on("websocket", lambda socket: asked.append(socket.url.replace("ws", "http", 1)))
    with proxy(server) as root:
        ann.open(f"{root}/").press("Play Throw-in")
        ann.wait_for_turn()
        expect(ann.page).to_have_url(re.compile(f"{root}/t/"))
        ann.move_by_clicks()
        ann.page.reload()
        ann.wait_for_turn()
        ann.press("Menu")
        ann.press("Rules and tips")
        expect(ann(".guide-cloth").first).to_have_css("background-image", re.compile(root))

        ann.open(f"{root}/games/{server.keep(position('AH', '6S 7S'))}").press("Play from here")
        ann.finish()
        for name in ("Menu", "Home", "My games"):
            ann.press(name)
        expect(ann(".past-game")).to_have_attribute("href", re.compile(f"{root}/games/"))
        ann(".past-game").click()
        expect(ann.page).to_have_url(re.compile(f"{root}/games/.*move=0"))
        ann.press("More")
        with ann.page.expect_download() as download:
            ann.press("Download the record")
        assert re.fullmatch(r"\d{4}-\d\d-\d\d-.{5}\.durak", download.value.suggested_filename)

        ann.open(f"{root}/editor").press("Share this position")
        expect(ann("dialog input")).to_have_value(re.compile(f"{root}/editor"))
        ann.open(f"{root}/no/such%2Fscreen/").invite_by_link()
        expect(ann.page).to_have_url(f"{root}/")
        ann.press("Create the table")
        expect(ann(".invitation")).to_contain_text("only on this computer")
        ann.page.close()
    assert [url for url in asked if not url.startswith((f"{root}/", "blob:", "data:"))] == []
