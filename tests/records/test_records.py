import os
import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import durak
from durak import NotationError, Rules
from durak.records import MAX_BYTES, Record, dumps, loads
from tests.support.games import any_rules, play, position, random_game, seeds
from tests.support.sample_record import NOT_UTF8, SAMPLE, SPELLINGS


def same(one, other):
    return all(
        getattr(one, a) == getattr(other, a) for a in ("rules", "deal", "history", "outcome")
    )


def test_the_sample_reads_and_writes_back_as_it_is():
    record = loads(SAMPLE)
    assert record.names == ("Аня", "Boris")
    assert record.tags == {"Date": "2026-01-02"}
    assert record.tags["DATE"] == "2026-01-02"
    assert record.comments == {3: "Бито"}
    assert record.game.outcome.losers == (1,)
    assert dumps(record) == SAMPLE


@settings(max_examples=60)
@given(any_rules, seeds, st.sampled_from([0, 1, 7, 40, 10_000]), st.booleans())
def test_any_game_survives(rules, seed, moves, resign):
    game = random_game(rules, seed, moves)
    if resign and game.outcome is None:
        game.resign(seed % rules.players)
    assert same(loads(dumps(game)).game, game)


def test_a_position_keeps_its_known_cards_and_its_empty_seat():
    game = play(position("7S KC", "", "9S 6D", known="9S", attacker=2), "6D")
    assert loads(dumps(game)).game.view(0) == game.view(0)


awkward = st.text(
    st.characters(codec="utf-8") | st.sampled_from('"{}[]\\nu\n\r\x1b“”'), max_size=12
)


@given(awkward, awkward, awkward)
def test_names_tags_and_comments_survive_and_stay_on_their_line(name, tag, comment):
    record = Record(loads(SAMPLE).game, (name, r"\u0041"), {"Event": tag}, {2: comment})
    text = dumps(record)
    back = loads(text.encode())
    assert (back.names, back.tags) == (record.names, record.tags)
    assert back.comments.get(2, "") == comment.strip()
    assert len(text.splitlines()) == len(SAMPLE.splitlines())
    assert text.replace("\n", "").isprintable()


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_what_people_type_reads_as_the_clean_file(spelling):
    record = loads(SPELLINGS[spelling])
    assert same(record.game, loads(SAMPLE).game)
    assert [name.lower() for name in record.names] == ["аня", "boris"]


@pytest.mark.parametrize("way", NOT_UTF8)
def test_what_is_not_utf8_is_refused_with_its_line(way):
    data, line = NOT_UTF8[way]
    with pytest.raises(NotationError, match=f"^line {line}: .*save it as UTF-8"):
        loads(data)


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("10S/JS", "10S/KD", "line 15: 10S/KD can't be played: KD can't beat 10S"),
        ("1:KD", "0:KD", "line 16: KD can't be played: it is seat 1's turn"),
        ("1:KD", "7:KD", "line 16: there is no seat 7"),
        ("JS KD", "AC KD", "line 8: AC appears twice: it is already on line 7"),
        ("10D", "2D", "line 8: 2D is not in the 36-card deck"),
        ("10D", "1D", "line 8: '1D' is not a card"),
        ("0:AC", "0:T треф", "line 17: 'T треф' could be a ten"),
        ("0:AC", "0:туз", "line 17: 'туз' is not a move"),
        ("1:take\n", "1:ta", "line 17: 'ta' is not a move"),
        ("1:take\n", "1:", "line 17: the move '1:' is cut off"),
        (" 1:take\n", "", "line 17: the record is cut off"),
        ("1:take", "1:take 0:done", "line 17: done can't be played: the game is over"),
        ("{Бито}", "{Бито", "line 15: the comment '{Бито' is cut off"),
        ('"Boris"]', '"Bor', "line 4: the tag"),
        ("durak 1", "draw", 'line 5: the result is given as "draw", but the moves give "durak 1"'),
        ("durak 1", "1-0", "line 5: '1-0' is not a result"),
        ('Format "1"', 'Format "5"', "line 1: this program reads formats up to 4, not '5'"),
        ('Format "1"', "Format 2", "line 1: the tag"),
        ("duel", "poker", "line 2: there is no preset 'poker'"),
        ("duel", "duel pace=fast", "line 2: pace must be one of one, several"),
        ("duel", "teams=true", "line 2: teams need 4 or 6 players"),
        ("Name1", "Name2", "line 4: there is no seat 2"),
        ("Name1", "Name0", "line 4: the tag Name0 is also on line 3"),
        ('Known "KD"', 'Known "7D"', "line 12: 7D is given as known"),
        ('Start "position"', 'Site "home"', "line 7: a deal gives each seat 6 cards, not 3"),
        ("1:take\n", "1:take\n" + SAMPLE, "line 18: a second game begins"),
        ("[Stock", "oops\n[Stock", "line 9: 'oops' stands among the tags"),
    ],
)
def test_a_fault_gets_its_line_and_reason(old, new, error):
    with pytest.raises(NotationError, match=re.escape(error)):
        loads(SAMPLE.replace(old, new))


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ('Trump "S"', 'Trump "H"', "line 7: the last card is AS, so the trump is S"),
        ('Attacker "0"', 'Attacker "1"', "line 8: seat 0 has 6S and leads"),
        (" AH", "", "line 6: the deal lacks AH"),
    ],
)
def test_tags_that_contradict_the_deal_are_refused(old, new, error):
    text = dumps(durak.Game.from_deck(Rules(), Rules().cards))
    with pytest.raises(NotationError, match=error):
        loads(text.replace(old, new))


@pytest.mark.parametrize("game", [loads(SAMPLE).game, random_game(Rules(), 1, 12)])
def test_a_file_cut_off_anywhere_is_refused(game):
    data = dumps(Record(game, ("Аня", "Boris"))).rstrip().encode()
    for length in range(len(data)):
        with pytest.raises(NotationError, match=r"^line \d+: "):
            loads(data[:length])


def test_mangled_records_are_read_or_refused_with_a_line():
    rng = random.Random(1)
    samples = [SAMPLE.encode(), dumps(random_game(Rules(), 2, 9)).encode()]
    pieces = [*(bytes([b]) for b in b'[]{}"\\:/*.\n\r 0179\x00\xff'), "²".encode(), b"\\ud800"]
    refused = 0
    for _ in range(3000):
        data = bytearray(rng.choice(samples))
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(data))
            data[at : at + rng.choice([0, 1, 1, 9])] = rng.choice([*pieces, b"", data[:at][-20:]])
        try:
            record = loads(bytes(data))
        except NotationError as error:
            assert re.match(r"line \d+: ", str(error)) and str(error).isprintable()
            assert error.code and error.line
            refused += 1
        else:
            assert same(loads(dumps(record)).game, record.game)
    assert 1000 < refused < 3000


def test_size_is_limited_both_ways(tmp_path):
    path = tmp_path / "huge.durak"
    path.write_bytes(SAMPLE.encode() + b" " * MAX_BYTES)
    with pytest.raises(NotationError, match="at most 256 KiB"):
        durak.load(path)
    with pytest.raises(NotationError, match="at most 256 KiB"):
        dumps(Record(durak.Game(), comments={0: "x" * MAX_BYTES}))


@pytest.mark.parametrize(
    "fields",
    [{"names": ["Ann"]}, {"tags": {"a b": ""}}, {"tags": {"Hand0": ""}}, {"comments": {1: "x"}}],
)
def test_what_could_not_be_read_back_is_not_written(fields):
    with pytest.raises(ValueError):
        dumps(Record(durak.Game(), **fields))


def test_a_failed_save_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    path, first = tmp_path / "evening.durak", random_game(Rules(), 1)
    durak.save(first, path)

    def full_disk(descriptor):
        raise OSError("No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        durak.save(random_game(Rules(), 2), path)
    assert same(durak.load(str(path)), first)
    assert list(tmp_path.iterdir()) == [path]
