"""The protocol's codes as schemas. No field is bound to one, since later versions may add codes."""

from collections.abc import Mapping
from typing import Any

from durak.analysis.reasons.wording import AGAINST_A_MOVE, FOR_A_MOVE, FOUND
from durak.rules.faults import FAULTS
from durak.service.protocol import codes
from durak.service.protocol.route import status_of

_SENTENCES = "The names in braces are those of its `params`."


def code_lists() -> dict[str, dict[str, Any]]:
    refusals = _listed(
        codes.REFUSALS, "These are the codes of a `Refused`, with the status that HTTP gives each."
    )
    for code in refusals["oneOf"]:
        code["x-status"] = status_of(code["const"])
    return {
        "ErrorCode": refusals,
        "CloseCode": _listed(
            codes.CLOSINGS, "A socket closes with one of these. After any other, connect again."
        ),
        "PositionProblem": _listed(
            codes.PROBLEMS,
            "A `bad-position` refusal has one of these as its `problem`. The names in code font "
            "are those of its `params`.\n\n"
            "If changing one option of the rules would make the position possible, `params` also "
            "has that `option` and its `value`. The options `pace`, `transfer`, `throwers` and "
            "`teams` are tried in that order, and `deck` is tried only for `not-in-deck`.",
        ),
        "ReasonFor": _listed(FOR_A_MOVE, f"A `Reason` for a move has one of these. {_SENTENCES}"),
        "ReasonAgainst": _listed(
            AGAINST_A_MOVE | FOUND, f"A `Reason` against a move has one of these. {_SENTENCES}"
        ),
        "FaultCode": _listed(FAULTS, f"A `Fault` has one of these codes. {_SENTENCES}"),
    }


def _listed(meanings: Mapping[Any, str], about: str) -> dict[str, Any]:
    listed = [{"const": code, "description": meaning} for code, meaning in meanings.items()]
    return {"description": about, "oneOf": listed}
