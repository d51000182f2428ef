"""The page can word what the analysis tells it."""

import re
from pathlib import Path

from durak.analysis.reasons.wording import AGAINST_A_MOVE, FOR_A_MOVE, FOUND
from tests.support.node import exported, parameters


def test_every_reason_and_problem_has_its_words():
    russian = exported("messages/reasons.js")
    english = {
        f"reason.{code}": text for code, text in (FOR_A_MOVE | AGAINST_A_MOVE | FOUND).items()
    }
    assert {key: parameters(text) for key, text in russian.items()} == {
        key: parameters(text) for key, text in english.items()
    }
    document = (Path(__file__).parents[2] / "docs/protocol-study.md").read_text(encoding="utf-8")
    table = document.partition("| `problem` |")[2].partition("\n\n")[0]
    problems = {f"problem.{code}" for code in re.findall(r"^\| `([\w-]+)`", table, re.MULTILINE)}
    never_sent = {"problem.seat-count", "problem.no-seat", "problem.no-trump"}
    assert problems - exported("messages/editor.js")["en"].keys() == never_sent
