"""The owner's switch, on a real server whose "network" is another loopback address."""

import asyncio
import socket
from ipaddress import IPv4Address

import pytest

from durak.server.home_network import HomeNetwork
from durak.server.http.addresses import Addresses
from durak.service.errors import Refusal
from tests.support.seeded_server import HOME_ADDRESS
from tests.support.serving import PATIENCE, Server, needs_second_address, open_socket


def secret_of(server):
    return server.owner_page.removeprefix(f"{server.url}/owner#")


def switch(server, secret, wanted, root="", **headers):
    headers["Durak-Owner"] = secret
    return server.http.post(f"{root}/api/network", json={"open": wanted}, headers=headers).json()


def is_let_in(server):
    with socket.socket() as probe:
        return probe.connect_ex((HOME_ADDRESS, server.port)) == 0


@needs_second_address
def test_the_network_is_let_in_and_out_while_a_game_goes_on(tmp_path):
    with Server(tmp_path, "--log-level", "debug") as server:
        secret, home = secret_of(server), f"http://{HOME_ADDRESS}:{server.port}"
        table = server.create()
        ann, bobs_token = server.join(table, server.sit(table)), server.sit(table, "Bob")
        share, socket_url = f"/api/tables/{table}/share", f"ws{home[4:]}/api/tables/{table}/socket"

        def answers_to(host):
            return server.http.get("/api/info", headers={"Host": host}).status_code == 200

        assert not is_let_in(server) and not answers_to("192.168.1.5")
        with socket.create_server((HOME_ADDRESS, server.port)):
            assert switch(server, secret, True)["code"] == "port-taken"
        assert server.get(share)["local_only"]

        for _ in range(2):
            for _ in range(2):
                assert switch(server, secret, True) == {"state": "open", "owner": True, "url": home}
            assert server.get(share) == {"url": f"{home}/t/{table}", "local_only": False}
            assert answers_to("192.168.1.5") and not answers_to("evil.test")
            assert switch(server, secret, False, home)["code"] == "not-owner"
            bob = open_socket(socket_url, origin=home).hello(bobs_token)
            assert bob.view["seat"] == 1
            idle = socket.create_connection((HOME_ADDRESS, server.port), PATIENCE)
            idle.sendall(
                b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n"
            )

            for _ in range(2):
                assert switch(server, secret, False)["state"] == "closed"
            assert bob.next("error")["code"] == "network-closed"
            assert bob.close_code() == 4001
            with idle:
                assert idle.recv(1) == b""
            assert not is_let_in(server) and not answers_to("192.168.1.5")
            assert server.get(share) == {"url": f"{server.url}/t/{table}", "local_only": True}
            assert ann.sync()["seats"][1]["away"]

        switch(server, secret, True)
        bob = open_socket(socket_url).hello(bobs_token)
        assert server.stop() == 0
        assert bob.close_code() == 1012  # A restart, after which pages reconnect.
        server.start()
        assert not is_let_in(server)
        assert switch(server, secret, True)["code"] == "not-owner"
        assert secret not in server.log and "Traceback" not in server.log


def test_only_the_secret_from_the_servers_own_machine_makes_an_owner(tmp_path):
    with Server(tmp_path) as server:
        secret, elsewhere = secret_of(server), {"X-Forwarded-For": "192.168.1.9"}
        assert server.get("/api/network") == {"state": "closed", "owner": False, "url": None}
        assert switch(server, secret, True, Origin="http://evil.test")["code"] == "foreign-origin"
        assert switch(server, secret, "yes")["code"] == "bad-message"
        assert switch(server, secret, True, **elsewhere)["code"] == "not-owner"
        for guess in ["", secret[:-1], secret + "a", b"\xff", *"abcdefghijklmnopq"]:
            assert switch(server, guess, True)["code"] == "not-owner"
        assert server.get("/api/network", headers={"Durak-Owner": secret})["owner"]
        assert server.get("/api/network")["state"] == "closed"


def test_a_server_with_a_public_url_has_no_switch(tmp_path):
    with Server(tmp_path, "--public-url", "https://durak.example.org") as server:
        assert "owner#" not in "".join(server.greeting)
        assert server.get("/api/network") == {"state": "fixed", "owner": False, "url": None}
        assert switch(server, "any", True)["code"] == "no-switch"
        assert 'content="https://durak.example.org/static/art/' in server.http.get("/").text


@pytest.mark.parametrize(
    ("address", "code"), [(None, "no-network"), (IPv4Address("11.0.0.1"), "public-network")]
)
def test_only_a_home_network_is_let_in(monkeypatch, address, code):
    monkeypatch.setattr("durak.server.home_network.lan_address", lambda: address)
    monkeypatch.delattr("durak.server.home_network.listen")
    addresses = Addresses("127.0.0.1", "127.0.0.1", 8036, None)
    with pytest.raises(Refusal) as refused:
        asyncio.run(HomeNetwork(addresses, None).open(None))
    assert (refused.value.code, addresses.local_only) == (code, True)


def test_a_link_to_loopback_is_local_however_the_server_was_started(monkeypatch):
    monkeypatch.setattr("ifaddr.get_adapters", list)
    unplugged = Addresses("0.0.0.0", "0.0.0.0", 8036, None)
    assert unplugged.local_only and not unplugged.starts_closed
    assert not unplugged.is_local(unplugged.share_url("http", "[fd00::5]:8036"))
    assert Addresses("127.0.0.1", "127.0.0.1", 8036, "http://localhost:9000").local_only
