"""The bots' names and faces."""

from playwright.sync_api import expect

from tests.support.browser.clipping import WIDE_FONTS


def test_bots_are_told_apart(visit, server):
    levels = ["easy", "normal", "normal", "normal", "hard"]
    table = server.create("human", *levels, rules={"players": 6})
    ann = visit((320, 568), locale="ru-RU")
    ann.take_seat(table, server.sit(table, "васька"))
    bots = ann(".seat:has(.level-mark)")
    expect(bots).to_have_count(5)
    ann.page.evaluate(WIDE_FONTS)
    ann.resize((321, 568))
    seats = bots.evaluate_all(
        """(seats) => seats.map((seat) => {
            const name = seat.querySelector(".name");
            return [seat.ariaLabel, name.textContent, seat.querySelector("img").src,
                seat.querySelectorAll(".level-mark i").length, name.scrollWidth > name.clientWidth];
        })"""
    )
    labels, names, faces, diamonds, cut_off = zip(*seats, strict=True)
    assert len(set(names)) == len(set(faces)) == 5 and not any(cut_off)
    assert (diamonds, labels[1]) == ((1, 2, 2, 2, 3), "Васька (бот), Любитель")
