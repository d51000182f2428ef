"""The options of a PostgreSQL address are followed, or refused before anything is contacted."""

import asyncio
import shutil
import socket

import pytest

from durak.service.errors import CannotStart
from durak.storage.postgres import Postgres
from durak.storage.postgres_address import connect_options
from tests.support.postgres import PostgresServer


def is_encrypted(url):
    async def ask():
        async with Postgres(url) as database:
            (row,) = await database.read("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()")
            return row["ssl"]

    return asyncio.run(ask())


@pytest.mark.parametrize(
    ("rest", "told"),
    [
        ("me:hunter2@db/durak?sslmode=require&channel_binding=require", "no channel binding"),
        ("me:hunter2@db/durak?gssencmode=require", "no GSSAPI encryption"),
        ("me:hunter2@db/durak?connect_timeout=soon", "whole number of seconds"),
        ("me:hunter2@db/durak?sslrootcert=system&sslmode=require", "needs sslmode=verify-full"),
        ("me:hunter2@db/durak?sslrootcert=system&sslcrl=x", "would ignore sslcrl"),
        ("me:hunter2@db/durak?sslmode=verify-full&sslrootcert=none.pem", "sslrootcert names"),
        ("me:hunter2@db/durak?sslmode", "must be like"),
        ("me:hunter2@db,,db/durak", "must be like"),
        ("me:hunter2@[::1/durak", "must be like"),
        ("me:hunter2@db:70000/durak", "from 1 to 65535"),
        ("me:hunter2@db/durak?port=0", "from 1 to 65535"),
        ("me:1/hunter2@db/durak", "%2F"),
        ("me:1@hunter2@db/durak", "%40"),
        ("me:1?a=hunter2@db/durak", "%3F"),
        ("db/durak?password=hunter2#&sslmode=require", "%23"),
    ],
)
def test_what_cannot_be_followed_is_refused_without_connecting(rest, told):
    with pytest.raises(CannotStart, match=told) as caught:
        connect_options(f"postgresql://{rest}")
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize(
    "rest",
    [
        "a%40b:c%2Fd@[::1]:5433,db/durak?options=-c%20jit%3Doff",
        "db/durak?user=me@cloud",
        "me@/durak?host=/cloudsql/project:region:name",
        "%2Fvar%2Frun%2Fpostgresql/durak?sslmode=disable",
    ],
)
def test_other_addresses_reach_the_driver_as_they_are(rest):
    assert connect_options(f"postgresql://{rest}") == {"dsn": f"postgresql://{rest}", "timeout": 5}


def test_the_environment_is_heeded_unless_the_address_says_otherwise(monkeypatch):
    monkeypatch.setenv("PGCHANNELBINDING", "require")
    with pytest.raises(CannotStart, match="no channel binding"):
        connect_options("postgresql://db/durak")
    options = connect_options("postgresql://db/durak?channel_binding=prefer&connect_timeout=0")
    assert options["timeout"] is None


def test_a_database_that_stays_silent_is_given_up():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"postgresql://durak@127.0.0.1:{silent.getsockname()[1]}/durak?connect_timeout=1"
        assert connect_options(url)["timeout"] == 1
        with pytest.raises(CannotStart, match="it doesn't answer"):
            is_encrypted(url)


def test_options_that_only_prefer_are_accepted(postgres):
    extra = "channel_binding=prefer&gssencmode=disable&connect_timeout=10"
    assert not is_encrypted(f"{postgres.new_url()}&{extra}")


def test_the_systems_roots_never_fall_back_to_no_encryption(postgres):
    with pytest.raises(CannotStart, match="rejected SSL"):
        is_encrypted(f"{postgres.new_url()}&sslrootcert=system")


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
def test_the_systems_roots_vouch_for_the_certificate_and_its_name(postgres, monkeypatch):
    with PostgresServer("fsync=off") as server:
        certificate = server.encrypt("127.0.0.1")
        url = f"{server.url}?sslrootcert=system"
        with pytest.raises(CannotStart, match="certificate verify failed"):
            is_encrypted(url)
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert is_encrypted(url) and is_encrypted(f"{url}&sslmode=verify-full")
        server.encrypt("127.0.0.2")
        with pytest.raises(CannotStart, match="mismatch"):
            is_encrypted(url)
