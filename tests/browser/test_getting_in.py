"""The button that lets the network in, and what each side sees."""

from playwright.sync_api import expect

from tests.support.browser.clipping import clipped_text
from tests.support.seeded_server import HOME_ADDRESS
from tests.support.serving import Server, needs_second_address

SIZES = [(320, 568), (640, 360)]


@needs_second_address
def test_the_owner_lets_a_friend_in_and_out(visit, tmp_path):
    with Server(tmp_path) as server:
        table = server.create(rules={"players": 3})
        link = f"http://{HOME_ADDRESS}:{server.port}/t/{table}"
        ann = visit(server=server)
        ann.tab.run_on_each_load("navigator.share = async (what) => { window.shared = what }")
        ann.open(f"/t/{table}")
        expect(ann(".home-network")).to_contain_text("open the second address")
        expect(ann(".invitation")).to_contain_text("only on this computer")
        expect(ann(".invitation :is(.qr, .button):visible")).to_have_text(["Copy link"])

        ann.open(server.owner_page)
        ann.page.wait_for_function("() => localStorage['durak.owner']")
        assert ann.page.url == f"{server.url}/"
        ann.open("/owner#of-an-earlier-start")
        expect(ann(".toast")).to_contain_text("out of date")
        ann.press("Other device")
        ann.press("Make my private link")
        expect(ann(".link-card")).to_contain_text("only in browsers on this computer")
        ann.press("Let my network in")
        expect(ann(".qr")).to_be_visible()
        assert ann(".link-card input").input_value().startswith(f"http://{HOME_ADDRESS}:")

        ann.open(f"/t/{table}").press("Share")
        assert ann.page.evaluate("shared.url") == link
        assert ann(".qr[src]").evaluate("image => image.decode().then(() => image.naturalWidth)")
        boris = visit(server=server, name="Boris").open(link)
        boris.press("Sit down")
        expect(ann('li[data-seat="0"] .name')).to_have_text("Boris")
        expect(boris(".home-network")).to_be_empty()

        ann.press("Shut my network out")
        ann.press("Shut out")
        expect(boris(".gone h2")).to_have_text("The game is closed to other devices")
        expect(ann(".qr")).to_be_hidden()
        ann.press("Let my network in")
        expect(ann(".invitation input")).to_have_value(link)
        boris.press("Try again")
        expect(boris('li[data-seat="0"] .name')).to_have_text("Boris")
        assert clipped_text(ann, SIZES) == []
        ann.press("Menu")
        ann.press("Network access")
        expect(ann("dialog[open] .home-network")).to_contain_text("Shut my network out")
        for visitor in (ann, boris):
            visitor.open_blank()
