"""A program written against version 1.0.0 keeps working."""

import importlib.util
import json
from pathlib import Path

import pytest

from tests.package import surface

RELEASED = json.loads(Path(__file__).with_name("surface-1.0.0.json").read_text("utf-8"))


def takes_the_same_calls(old, new):
    old, new = old.split(), new.split()
    for place, parameter in enumerate(old):
        # It may have gained a default, and a keyword may have moved or become positional too.
        same = [one for one in new if parameter.lstrip("*") in _spellings(one)]
        if not same or (parameter[0] != "*" and (same[0][0] == "*" or new.index(same[0]) != place)):
            return False
    required = {one.lstrip("*") for one in new if "=" not in one}
    return required <= {one.lstrip("*") for one in old}


def _spellings(parameter):
    return parameter.lstrip("*"), parameter.lstrip("*").partition("=")[0]


@pytest.mark.parametrize(
    ("new", "fits"),
    [
        ("a b=1 *c=2", True),
        ("a=0 b=1 d=3 c=2", True),
        ("a b=1", False),
        ("x b=1 *c=2", False),
        ("a d=3 b=1 *c=2", False),
        ("a *b=1 *c=2", False),
        ("a b *c=2", False),
        ("a b=5 *c=2", False),
        ("a b=1 *c=2 *d", False),
    ],
)
def test_which_changes_of_parameters_count_as_a_break(new, fits):
    assert takes_the_same_calls("a b=1 *c=2", new) == fits


def test_every_released_name_takes_the_same_calls():
    now = surface.library()
    broken = {
        name: (old, now.get(name))
        for name, old in RELEASED["library"].items()
        if name not in now or not takes_the_same_calls(old, now[name])
    }
    assert broken == {}


@pytest.mark.parametrize("command", RELEASED["commands"])
def test_every_released_command_keeps_its_flags(command):
    assert {*RELEASED["commands"][command].split()} <= {*surface.commands()[command].split()}


def test_the_module_that_the_released_docs_say_to_run_is_there():
    assert importlib.util.find_spec("durak.analysis.composing") is not None
