"""What is wrong with a record or a position can be told in Russian too."""

import ast
import pickle
import re
from pathlib import Path

import pytest

import durak
from durak import Game, NotationError
from durak.records import loads
from durak.records.views import fault_json
from durak.rules.faults import FAULTS
from tests.support.sample_record import SAMPLE

PACKAGE = Path(durak.__file__).parent
PAGE = (PACKAGE / "web/messages/faults.js").read_text(encoding="utf-8")
RUSSIAN = dict(re.findall(r'"fault\.([\w.-]+)":\s+(.*[а-я].*)', PAGE))


def parameters(message):
    return set(re.findall(r"(?<!\{)\{(\w+)\}", message))


def test_each_fault_is_raised_with_what_its_english_and_its_russian_need():
    assert FAULTS.keys() <= RUSSIAN.keys()
    checked = 0
    for path in PACKAGE.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        for call in ast.walk(ast.parse(source)) if ".of(" in source else ():
            if is_fault(call):
                given = {keyword.arg for keyword in call.keywords}
                for code in re.findall(r"'([\w-]+)'", ast.unparse(call.args[0])):
                    assert parameters(FAULTS[code] + RUSSIAN[code]) <= given, code
                    checked += 1
    assert checked > 60


def is_fault(node):
    name = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
    return name in ("Fault.of", "NotationError.of", "AmbiguousCard.of", "SeveralGames.of")


def test_each_reason_against_a_move_has_its_russian():
    source = (PACKAGE / "rules/refusals.py").read_text(encoding="utf-8")
    codes = set(re.findall(r',\s+"([a-z-]+)",?\s*\)', source)) - {"attack", "done"}
    assert codes == {key.removeprefix("why.") for key in RUSSIAN if key.startswith("why.")}


def fault_of(read, text):
    with pytest.raises(NotationError) as caught:
        read(text)
    return fault_json(pickle.loads(pickle.dumps(caught.value)))  # As it comes from a worker.


def test_a_fault_in_a_record_has_its_code_parameters_and_line():
    reason = "KD can't beat 10S: it is neither of that suit nor a trump"
    assert fault_of(loads, SAMPLE.replace("10S/JS", "10S/KD")) == {
        "code": "illegal-move",
        "params": {"move": "10S/KD", "why": "wrong-suit", "reason": reason},
        "text": f"10S/KD can't be played: {reason}",
        "line": 15,
    }


def test_what_a_fault_quotes_is_short_and_harmless():
    fault = fault_of(Game.from_text, "\x1b\ud800" + "я" * 99)
    assert (fault["code"], fault["line"]) == ("not-a-position", None)
    assert fault["params"] == {"text": "\\u001b\\ud800" + "я" * 38}
