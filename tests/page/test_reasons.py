"""The page can word what the analysis tells it."""

from durak.analysis.reasons.wording import AGAINST_A_MOVE, FOR_A_MOVE, FOUND
from durak.service.protocol.codes import PROBLEMS
from tests.support.node import exported, parameters


def test_every_reason_and_problem_has_its_words():
    russian = exported("messages/reasons.js")
    english = {
        f"reason.{code}": text for code, text in (FOR_A_MOVE | AGAINST_A_MOVE | FOUND).items()
    }
    assert {key: parameters(text) for key, text in russian.items()} == {
        key: parameters(text) for key, text in english.items()
    }
    problems = {f"problem.{code}" for code in PROBLEMS}
    never_sent = {"problem.seat-count", "problem.no-seat", "problem.no-trump"}
    assert problems - exported("messages/editor.js")["en"].keys() == never_sent
