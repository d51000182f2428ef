from pathlib import Path

import pytest

from durak import Game
from durak.arena import Match, play_match
from durak.arena.custom_bots import Forfeit
from durak.arena.entrants import Entrant
from durak.records import loads
from tests.support.games import position

BOTS = Path(__file__).with_name("faulty_bots.py")


@pytest.mark.parametrize(
    ("name", "reason", "words"),
    [
        ("Raises", "raised", 'faulty_bots.py", line'),
        ("Cheats", "illegal", "2S is not in seat 0's hand"),
        ("Forgets", "illegal", "returned None"),
        ("Exits", "exited", "exit(3)"),
        ("Dies", "exited", "code 4"),
    ],
)
def test_a_fault_forfeits_that_game_and_the_match_goes_on(name, reason, words):
    results = play_match(Match(f"{BOTS}:{name}", "easy", games=4, seed=1))
    assert [game.forfeited is not None for game in results.games] == [True, False, True, False]
    assert results.summary()["forfeits"] == {"a": 2, "b": 0}
    forfeited = results.games[0].forfeited
    assert forfeited.reason == reason
    assert words in forfeited.report and "\x1b" not in forfeited.report
    assert loads(forfeited.record).game.outcome.resigned == 0


def test_a_custom_bot_that_hangs_is_stopped_and_starts_afresh():
    bot = Entrant.parse_custom(f"{BOTS}:Hangs").custom_bot(limit_s=0.2)
    with pytest.raises(Forfeit, match=r"no answer within 0\.2 s"):
        bot.choose(position("7S", "9S").view(0))
    bot.limit_s = 60
    assert str(bot.choose(position("7S", "9S", attacker=1).view(1))) == "9S"
    bot.close()


def test_a_custom_bot_that_prints_and_uses_random_plays_repeatably():
    first, second = (play_match(Match("easy", f"{BOTS}:Sound", games=4, seed=5)) for _ in "12")
    assert [g.moves for g in first.games] == [g.moves for g in second.games]
    assert not any(game.forfeited for game in first.games)


def test_a_custom_bot_may_be_named_by_its_module():
    game, bot = Game(seed=1), Entrant.parse_custom("durak.bots.simple:Baseline").custom_bot()
    assert bot.choose(game.view(game.turn)) in game.legal_moves()
    bot.close()


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        ("nowhere.py:Bot", "there is no file nowhere.py"),
        (str(BOTS), "must name a file and a class"),
        (f"{BOTS}:Typo", "whose bots are: Sound"),
        (f"{BOTS}:NoBot", "no method choose"),
        ("no_such_module:Bot", "No module named"),
        (f"{BOTS}:Sound,deals", "'deals' is not a setting"),
        (f"{BOTS}:ready,deals=5", "takes no settings"),
        (f"{BOTS}:Tells,max-deals=5,Cut=0.5", "{'max_deals': 5, 'Cut': 0.5}"),
        (f"{BOTS}:Tells,on=false,file=C:/a.py,n='1'", "{'on': False, 'file': 'C:/a.py', 'n': '1'}"),
    ],
)
def test_a_custom_bot_that_cannot_be_loaded_stops_the_match_before_it_starts(spec, words):
    with pytest.raises(ValueError, match=words):
        play_match(Match(spec, "easy"))


def test_a_files_path_may_hold_a_comma(tmp_path):
    (path := tmp_path.resolve() / "one,two.py").touch()
    assert Entrant.parse(f"{path}:Bot,at=a:b", 0, None).source == f"{path}:Bot"
