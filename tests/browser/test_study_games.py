"""History, records, replays, undo, the memory aid and the guided game: all that needs no engine."""

import json

import pytest
from playwright.sync_api import expect

import durak
from durak import Rules
from durak.records import Record, dumps
from tests.support.browser.clipping import clipped_text
from tests.support.browser.visitor import DESKTOP, PHONE, SIDEWAYS
from tests.support.games import play, position, random_game, texts


@pytest.mark.both_hosts
def test_a_finished_game_is_in_its_own_browsers_history(visit):
    ann = visit().open("/history")
    expect(ann("h2")).to_have_text("No games yet")
    ann.press("Play")
    ann.wait_for_turn()
    ann.resign()
    expect(ann(".game-effect")).to_have_text("Rating 891? −109")
    kept = ann.server.keep(position("AH", "6S 7S"))
    ann.go_to(f"/games/{kept}").press("Play from here")
    ann.finish()
    ann.server.forget(kept)

    expect(ann.go_to("/")(".standing-lines")).to_contain_text("Your rating 891?Next to beat Bunny")
    ann.press("My games")
    expect(ann(".past-game .name")).to_have_text(["Won · Normal", "Lost · Normal"])
    expect(ann(".past-game:has(.helped)")).to_contain_text(["Won"])
    expect(ann(".totals tbody tr")).to_have_text(
        ["Throw-in for two", "Normal 001", "Normal with help100"]
    )
    expect(ann(".headline")).to_contain_text("?from 1 game against the computer without help")
    ann.axe()
    expect(visit().open("/history")("h2")).to_have_text("No games yet")
    ann.call("settings", "change", {"language": "ru"})
    expect(ann(".past-game .name").last).to_have_text("Поражение · Любитель")
    assert clipped_text(ann, [(320, 568)]) == []
    assert ann(".past-game bdi").last.evaluate("name => name.scrollWidth <= name.clientWidth")
    ann.call("settings", "change", {"language": "en"})

    for name in ("More", "Remove from history", "Remove"):
        ann.press(name)
    expect(ann(".past-game .name")).to_have_text(["Lost · Normal"])


@pytest.mark.both_hosts
def test_a_record_is_imported_or_refused_with_its_line_and_downloaded(visit, tmp_path):
    game = random_game(Rules(), seed=3)
    text = dumps(Record(game, ["Аня", "<b>Борис</b>"]))
    ann = visit().open("/history")

    head = '[Rules "duel"]\n[Start "position"]\n[Trump "H"]\n[Attacker "0"]\n[Hand0 "7S KC"]\n'
    refused = [
        (head + '[Hand1 "6S 9D"]\n\n7S 7S/6S', "Line 8: 7S/6S can't be played: 6S is too low"),
        (head + '[Hand1 "6S 7S"]', "Line 6: 7S appears twice"),
        (head + '[Hand1 "6S 9D"]\n7S 1:', "Line 7: the move '1:' is cut off"),
        ("Milk and eggs", "Line 1: this is not a Durak record"),
    ]
    bad, faults = zip(*refused, strict=True)
    ann.bring(*(text.encode() for text in bad), b" " * 300_000)
    expect(ann("dialog .failed")).to_contain_text([*faults, "at most 256 KiB"])
    assert clipped_text(ann, [(320, 568)]) == []
    ann.press("Close")
    ann.forgive("400")

    ann.bring(text.encode())
    ann.press("<b>Борис</b>")
    expect(ann("h1 small")).to_have_text("Аня · You")
    assert set(ann.cards()) == set(texts(game.rewound(0).hand(1)))
    ann.press("More")
    with ann.page.expect_download() as download:
        ann.press("Download the record")
    download.value.save_as(tmp_path / "game.durak")
    assert durak.load(tmp_path / "game.durak").history == game.history

    ann.go_to("/history")
    expect(ann(".past-game")).to_contain_text(["Аня"])
    expect(ann(".past-game .tag")).to_have_text(["imported"])

    def dated(day, *names):
        game = random_game(Rules(), seed=day)
        return dumps(Record(game, names, {"Date": f"2020-05-0{day}"})).encode()

    files = [dated(1, "Vera", "Gleb"), text.encode(), dated(2, "Dina", "Vera"), b"Milk"]
    ann.bring(dumps(game.rewound(3)).encode(), *files)
    ann.press("Player 2")
    expect(ann("dialog")).to_contain_text("2.durak")
    expect(ann(".heading button").first).to_have_text("Reading 5/5")
    ann.press("Close")
    expect(ann("dialog")).to_have_count(0)
    ann.bring(*files, files[0])
    ann.press("Vera")
    expect(ann("dialog h3")).to_have_text(
        ["Not imported: 1", "Added: 2", "Already in your games: 2"]
    )
    expect(ann("dialog li > :first-child")).to_have_text([f"{number}.durak" for number in "41325"])
    ann.axe()
    ann.forgive("400")
    expect(ann(".past-game bdi")).to_have_text(["Аня", "Dina", "Gleb"])
    expect(ann(".past-game small").last).to_have_text("Throw-in for two · 1 May 2020 imported")


def test_a_long_history_is_charted_whole_and_keeps_its_place(visit, server):
    key = "long-history" * 3
    for number in range(64):
        game, seat = durak.Game(seed=number), int(number % 8 != 0)
        game.resign(0)
        entry = {
            "record": dumps(game),
            "seat": seat,
            "time": f"2020-01-01T00:{number // 2:02}:{number % 2:02}Z",
        }
        entry |= {
            "names": ["", ""],
            "kinds": ["human" if one == seat else "normal" for one in (0, 1)],
        }
        server.post("/api/history/restore", entry, headers={"Durak-Player": key})
    rating = server.get("/api/history", headers={"Durak-Player": key})["rating"]
    ann = visit(storage={"durak.player": json.dumps({"version": 1, "key": key})}).open("/history")
    expect(ann(".headline b")).to_have_text(str(rating["rating"]))
    expect(ann(".ends span")).to_have_text(["game 1", "game 64"])
    line = ann(".chart .line").get_attribute("d")[1:].split("L")
    depths = [float(point.split()[1]) for point in line]
    falls = [number for number in range(1, 64) if depths[number] > depths[number - 1]]
    assert falls == list(range(8, 64, 8))
    expect(ann(".next-level")).to_have_text("You are ready for Hard")
    assert clipped_text(ann, [(320, 568), PHONE]) == []

    ann.press("Earlier games")
    game = ann(".past-game").nth(57)
    game.scroll_into_view_if_needed()
    place = game.bounding_box()
    game.click()
    expect(ann(".replay-panel")).to_be_visible()
    ann.page.go_back()
    expect(ann(".past-game")).to_have_count(64)
    expect(game).to_be_in_viewport()
    assert game.bounding_box() == place
    ann.press("You are ready for Hard")
    expect(ann(".seat .level-hard")).to_be_visible()


@pytest.mark.both_hosts
def test_a_game_is_stepped_through_from_any_seat_and_played_again(visit, server):
    game = random_game(Rules.preset("table"), seed=5)
    ann = visit(DESKTOP).open(f"/games/{server.keep(game)}")

    def sees(moves, *seats):
        expect(ann(".board")).to_have_attribute("data-moves", str(moves))
        hands = [texts(game.rewound(moves).hand(seat)) for seat in range(4)]
        held = {card for hand in hands for card in hand} & set(ann.cards(".card[data-card]"))
        assert held == {card for seat in seats for card in hands[seat]}

    sees(0, 0)
    for key in ["ArrowRight"] * 12 + ["ArrowLeft"]:
        ann.page.keyboard.press(key)
    sees(11, 0)
    ann.press("All hands open")
    sees(11, 0, 1, 2, 3)
    ann.axe()
    ann.press("All hands open")
    ann(".viewpoints :checked").focus()
    for seat in "12":
        ann.page.keyboard.press("ArrowRight")
        expect(ann(".dock .seat")).to_have_attribute("data-seat", seat)
        expect(ann(".viewpoints :checked")).to_be_focused()
    ann.page.reload()
    sees(11, 2)
    ann('[type="range"]').fill(str(game.ply - 2))
    ann('[type="range"]').press("p")
    expect(ann(".place")).to_have_text(f"Move {game.ply} of {game.ply}")

    ann.press("Play the same deal again")
    ann.wait_for_turn()
    assert set(ann.cards()) == set(texts(game.rewound(0).hand(2)))


@pytest.mark.both_hosts
def test_a_link_to_no_game_or_puzzle_says_so(visit, pytestconfig):
    ann = visit()
    no_game = {"server": "There is no game at this link", "site": "This game is not on this device"}
    expect(ann.open("/games/aaaaaaaaaaaaaaaa")("h1")).to_have_text(
        no_game[pytestconfig.option.host]
    )
    expect(ann.go_to("/puzzles/99999")("h1")).to_have_text("There is no such puzzle")
    ann.forgive("404")


@pytest.mark.both_hosts
def test_undo_and_the_memory_aid_work(visit):
    game = position("6S 7D 8D KC 10C", "AS 7C 9D 9C")
    ann = visit(SIDEWAYS).take_over(play(game, "7D take done"))
    ann.wait_for_turn()
    ann.page.keyboard.press("m")
    expect(ann(".aid .cards")).to_have_text(["Trumps gone:678910JQKA", "Aces gone:AAA", "Vaska:7"])
    ann.press("Where every card is")
    expect(ann('[data-pick="7D"]')).to_have_attribute("aria-label", "seven of diamonds: Vaska")
    expect(ann('[data-pick="AH"]')).to_have_attribute("aria-label", "ace of hearts: gone")
    ann.axe()
    ann.press("Close")

    hand = ann.cards()
    ann.tap("6S")
    expect(ann('.hand [data-card="6S"]')).to_have_count(0)
    ann.wait_for_turn()
    ann.press("Take back my move")
    expect(ann(".board")).to_have_attribute("data-moves", "3")
    assert ann.cards() == hand


def test_without_the_engine_a_hint_says_why_it_cannot_be_given(visit):
    ann = visit().take_over(position("6S 7D", "AS 7C"))
    ann.wait_for_turn()
    ann.press("Hint")
    expect(ann(".board-note.hint")).to_contain_text("This needs the engine")
    ann.forgive("503")


def test_no_help_is_offered_against_people(visit, server):
    table = server.create()
    token, _ = server.sit(table), server.sit(table, "Boris")
    ann = visit().take_seat(table, token)
    expect(ann(".hand .card")).to_have_count(6)
    expect(ann(".tools button:visible")).to_have_attribute("aria-label", "Reactions")
