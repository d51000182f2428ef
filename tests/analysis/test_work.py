import asyncio
import operator

import pytest

from durak.analysis.work import Slice, finish, finish_with


def dividing(number, *divisors):
    for divisor in divisors:
        number = yield Slice(operator.floordiv, (number, divisor))
    return number


def test_a_host_awaits_each_slice():
    calls = []

    async def run(function, *arguments):
        calls.append(arguments)
        return await asyncio.to_thread(function, *arguments)

    assert asyncio.run(finish_with(dividing(60, 2, 3), run)) == 10
    assert calls == [(60, 2), (30, 3)]


def test_work_is_finished_inside_a_running_loop_as_in_a_notebook():
    async def cell():
        return finish(dividing(60, 2, 3))

    assert asyncio.run(cell()) == 10


def test_an_error_in_a_slice_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        finish(dividing(60, 0))
