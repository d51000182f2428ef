"""The OpenAPI description has words for everything, since the manual is made from it."""

import re
from pathlib import Path

import durak
from durak.analysis.puzzles.collection import THEMES
from durak.analysis.reasons.wording import AGAINST_A_MOVE, FOR_A_MOVE, FOUND
from durak.rules.customs import CUSTOM_CHOICES
from durak.rules.options import CHOICES
from durak.server.http.api import description
from durak.service.protocol import codes
from durak.service.rooms.client import Close

PACKAGE = Path(durak.__file__).parent


def found(pattern, folder=""):
    sources = (path.read_text(encoding="utf-8") for path in (PACKAGE / folder).rglob("*.py"))
    return {code for source in sources for code in re.findall(pattern, source)}


def is_sentence(text):
    return bool(re.fullmatch(r"[A-Z`].*\.", text or "", re.DOTALL))


def test_every_route_is_described_with_its_query():
    for path, operations in description()["paths"].items():
        for operation in operations.values():
            assert is_sentence(operation["summary"]), path
            query = {one["name"] for one in operation["parameters"] if one["in"] == "query"}
            assert query <= {*re.findall(r"`(\w+)`", operation["description"])}, path


def test_every_type_and_field_is_described():
    """Spared are `type`, what is always null, and the options and customs, which have a page."""
    bare = []
    for name, schema in description()["components"]["schemas"].items():
        if not (fields := schema.get("properties")):
            continue
        bare += [] if is_sentence(schema["description"]) else [name]
        if fields.keys() not in (CHOICES.keys(), CUSTOM_CHOICES.keys()):
            bare += [
                f"{name}.{field}"
                for field, about in fields.items()
                if field != "type" and about.get("type") != "null"
                if not is_sentence(about.get("description"))
            ]
    assert bare == []


def test_the_error_codes_are_those_in_use():
    used = found(r'Refusal\(\s*"([a-z-]+)"')
    used |= found(r'IllegalMove\(\s*f?"[^"]*",\s*"([a-z-]+)"', "rules")
    assert codes.REFUSALS.keys() - used == {"quota", "port-taken", "cannot-listen"}
    assert used <= codes.REFUSALS.keys()


def test_the_problems_of_a_position_are_those_in_use():
    assert codes.PROBLEMS.keys() == found(r'(?:ImpossiblePosition\(\s*|problem=)"([a-z-]+)"')


def names_in(type_name, field):
    about = description()["components"]["schemas"][type_name]["properties"][field]
    return {*re.findall(r"`([\w-]+)`", about["description"])}


def test_every_parameter_of_a_reason_is_described():
    sentences = " ".join((FOR_A_MOVE | AGAINST_A_MOVE | FOUND).values())
    assert {*re.findall(r"{(\w+)}", sentences)} <= names_in("Reason", "params")


def test_the_themes_of_puzzles_are_those_in_use():
    assert names_in("Puzzle", "themes") == {*THEMES}


def test_every_close_code_is_described():
    assert {*Close} - codes.CLOSINGS.keys() == {Close.NORMAL}
