import io
import re

import numpy as np
import pytest

import durak
from durak import NotationError, Rules
from durak.records import MAX_BYTES, Record, dumps, load_games, loads, read, save_games
from durak.records.splitting import split
from tests.support.games import random_game
from tests.support.sample_record import NOT_UTF8, SAMPLE, SPELLINGS

GAMES = [
    loads(SAMPLE),
    Record(random_game(Rules(players=3), 1), ("Вера", '[Rules "duel"]', "{"), {"Event": "Дача"}),
    Record(random_game(Rules(pace="free"), 2, 5), comments={5: 'see\n[Format "1"]'}),
    Record(durak.Game(seed=3)),
]
TEXTS = [dumps(record) for record in GAMES]
FILE = "\n".join(TEXTS)


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "games.durak"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


def texts(path):
    return [dumps(record) for record in load_games(path)]


@pytest.mark.parametrize("count", [0, 1, 4])
def test_games_are_written_as_their_records_with_blank_lines_between(tmp_path, count):
    path = tmp_path / "games.durak"
    assert save_games(iter(GAMES[:count]), path) == count
    assert path.read_bytes() == "\n".join(TEXTS[:count]).encode()
    assert texts(path) == TEXTS[:count]


SAVED_AS = {
    "cat": "".join(TEXTS),
    "cat without last newlines": "".join(text.rstrip() for text in TEXTS),
    "cat of files with marks": b"".join(text.encode("utf-8-sig") for text in TEXTS),
    "cr": FILE.replace("\n", "\r"),
    "one line": FILE.replace("\n", " "),
    "blank lines": FILE.replace("\n", "\n \n"),
    "title": "Our [Rules {2026\n" + FILE + "\x1a",
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_reads_the_same_however_it_was_saved(saved, way):
    assert texts(saved(SAVED_AS[way])) == TEXTS


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_whatever_reads_as_a_record_reads_alone_and_twice(saved, spelling):
    source = SPELLINGS[spelling]
    assert texts(saved(source)) == [dumps(loads(source))]
    if spelling != "title":
        assert texts(saved(source * 2)) == [dumps(loads(source))] * 2


def test_games_may_differ_in_their_tags_and_quote_tags_in_comments(saved):
    bare = '[Rules "duel"]\n[Start "position"]\n[Hand0 "7S"]\n[Hand1 "9S"]\n[Trump "H"]\n'
    bare += '[Attacker "0"]\n'
    content = f'{bare}{bare}7S {{as in\n[Rules "duel"]\n}}\n[Event "Cup"]\n{SAMPLE}'
    first, second, third = load_games(saved(content))
    assert (first.game.ply, second.comments) == (0, {1: 'as in\n[Rules "duel"]'})
    assert (second.tags, third.tags["Event"]) == ({}, "Cup")


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("10S/JS", "10S/KD", "line 33: 10S/KD can't be played"),
        ("JS KD", "AC KD", "line 26: AC appears twice: it is already on line 25"),
        ("Name1", "Name0", "line 22: the tag Name0 is also on line 21"),
        ("[Stock", "oops\n[Stock", "line 27: 'oops' stands among the tags"),
        ("{Бито}", "{Бито", "line 33: the comment '{Бито' is cut off"),
        ('Format "1"', 'Format "5"', "line 19: this program reads formats up to 4"),
        ('Format "1"', "Format 1", "line 19: the tag"),
        ("Бито", "x" * MAX_BYTES, "line 19: a record may take at most 256 KiB"),
    ],
    ids=lambda text: text[:12],
)
def test_a_fault_names_its_game_and_line_and_spoils_no_other(saved, old, new, error):
    path = saved("\r\n".join([SAMPLE, SAMPLE.replace(old, new), SAMPLE]))
    games = load_games(path)
    assert dumps(next(games)) == SAMPLE
    with pytest.raises(NotationError, match=re.escape(f"game 2, {error}")):
        next(games)
    assert dumps(read(path, game=3)) == SAMPLE


def test_a_file_cut_off_anywhere_in_its_last_game_gives_the_others(saved):
    whole, last = SAMPLE.encode(), SAMPLE.rstrip().encode()
    for length in range(2, len(last), 3):
        games = load_games(saved(whole + last[:length]))
        assert dumps(next(games)) == SAMPLE
        with pytest.raises(NotationError, match=r"^game 2, line \d\d: "):
            next(games)


def test_a_game_that_was_cut_off_and_then_joined_keeps_to_itself(saved):
    for length in range(SAMPLE.index("[Name1"), len(SAMPLE) - 1):
        path = saved(SAMPLE[:length] + SAMPLE)
        assert dumps(read(path, game=2)) == SAMPLE
        with pytest.raises(NotationError, match=r"^game 1, line "):
            read(path, game=1)


@pytest.mark.parametrize(("way", "times"), [*((way, 2) for way in NOT_UTF8), ("utf-16", 2000)])
def test_a_file_that_is_not_utf8_is_refused_with_its_line(saved, way, times):
    data, line = NOT_UTF8[way]
    with pytest.raises(NotationError, match=f"^game 1, line {line}: .*save it as UTF-8"):
        texts(saved(data * times))


def test_a_game_in_another_encoding_spoils_no_other(saved):
    path = saved(SAMPLE.encode() + SAMPLE.encode("cp1251") + SAMPLE.encode())
    with pytest.raises(NotationError, match=r"^game 2, line 20: .*save it as UTF-8"):
        texts(path)
    assert dumps(read(path, game=1)) == dumps(read(path, game=3)) == SAMPLE


@pytest.mark.parametrize("content", [FILE, SAMPLE * 2000], ids=["short", "long"])
def test_those_who_read_one_game_point_to_load_games(saved, content):
    for attempt in (lambda: durak.load(saved(content)), lambda: loads(content)):
        with pytest.raises(NotationError, match=r"line 1[89]: a second game .*records\.load_games"):
            attempt()


def test_a_game_is_picked_by_its_number(saved):
    path = saved(FILE)
    assert [dumps(read(path, game)) for game in (1, 2, 3, 4)] == TEXTS
    with pytest.raises(NotationError, match="there is no game 5: the file holds 4"):
        read(path, 5)
    with pytest.raises(ValueError, match="counted from 1"):
        read(path, 0)


def test_a_long_file_is_read_a_little_at_a_time():
    record = SAMPLE.replace("Бито", "Бито " * 1000).replace("\n", "\r\n")
    file = io.BytesIO((record * 600).encode())
    size = len(file.getvalue()) / 600
    for number, part in enumerate(split(file), 1):
        assert (part.number, part.line) == (number, 17 * number - 16)
        assert part.data.decode() == record.replace("\r", "").rstrip()
        assert file.tell() - number * size < 8 * MAX_BYTES
    assert number == 600


def test_a_game_without_end_is_not_read_on(saved):
    with pytest.raises(NotationError, match="game 2, line 18: a record may take at most"):
        texts(saved(SAMPLE * 2 + "done " * 2 * MAX_BYTES))


def test_a_file_can_be_filtered_in_place_and_survives_a_failure(saved):
    path = saved(FILE)
    assert save_games((one for one in load_games(path) if one.game.outcome), path) == 2
    with pytest.raises(TypeError, match="game 2: a Game or a Record"):
        save_games([GAMES[3], None], path)
    assert texts(path) == TEXTS[:2]
    assert list(path.parent.iterdir()) == [path]


def test_games_without_moves_keep_the_tags_that_stand_first(saved):
    deals = [f'[Event "{n}"]\n[Name0 "Ann"]\n{dumps(durak.Game(seed=n))}' for n in range(3)]
    path = saved("\n".join(deals))
    assert [record.tags["Event"] for record in load_games(path)] == ["0", "1", "2"]
    assert read(path, np.int64(2)).game.deal == durak.Game(seed=np.int64(1)).deal
