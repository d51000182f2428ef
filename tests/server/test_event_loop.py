"""Listening outlasts failed connections. Windows' own accept is played by a mock."""

import asyncio
import socket
from unittest.mock import AsyncMock, Mock

import pytest

from durak.server import event_loop
from durak.server.event_loop import accept_next, report_unless_client_gone


def windows_error(code):
    error = OSError(22, f"Windows error {code}")
    error.winerror = code
    return error


CLIENT_GONE = [ConnectionResetError(), *map(windows_error, (59, 64, 10057))]


def test_clients_that_reset_are_passed_over_in_silence(caplog):
    with socket.socket() as listener:
        accept = AsyncMock(side_effect=[*CLIENT_GONE, "the next"])
        assert asyncio.run(accept_next(accept, listener)) == "the next"
    assert caplog.messages == []


def test_another_failure_is_logged_and_outlasted(caplog, monkeypatch):
    monkeypatch.setattr(event_loop, "_RETRY_SECONDS", 0)
    with socket.socket() as listener:
        accept = AsyncMock(side_effect=[windows_error(10055), "the next"])
        assert asyncio.run(accept_next(accept, listener)) == "the next"
    assert "Windows error 10055" in caplog.text


def test_a_closed_listener_ends_it():
    with socket.socket() as listener:
        pass
    with pytest.raises(ConnectionResetError):
        asyncio.run(accept_next(AsyncMock(side_effect=CLIENT_GONE), listener))


def test_only_resets_are_kept_out_of_the_log():
    loop, fault = Mock(), KeyError()
    for error in (*CLIENT_GONE, fault):
        report_unless_client_gone(loop, {"exception": error})
    loop.default_exception_handler.assert_called_once_with({"exception": fault})
