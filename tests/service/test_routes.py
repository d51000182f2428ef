"""What a route takes follows from its handler's signature."""

from typing import Annotated, Literal

import pytest

from durak.service.errors import Refusal
from durak.service.protocol.route import Route


def handler(key: str, number: int, theme: str, most: Annotated[int, range(1, 4)] = 1): ...


ROUTE = Route("GET /puzzles/{number}", handler, "player")


def test_the_path_and_the_query_give_its_parameters_and_never_the_key():
    arguments = ROUTE.arguments("/puzzles/7", "theme=a+b&number=8&key=x", key="k" * 32, address="")
    assert arguments == {"key": "k" * 32, "number": 7, "theme": "a b"}


@pytest.mark.parametrize(
    ("query", "message"),
    [("", "theme: it is missing"), ("theme=&most=4", "most: give a whole number, 1 to 3")],
)
def test_a_bad_parameter_is_named(query, message):
    with pytest.raises(Refusal, match=message):
        ROUTE.arguments("/puzzles/7", query, key="k" * 32)


def test_a_type_that_no_host_can_read_is_refused():
    def sorted_by(order: Literal["easy", "hard"] = "easy"): ...

    with pytest.raises(TypeError, match="must be a str, int, bool or date"):
        Route("GET /sorted", sorted_by).arguments("/sorted", "")
