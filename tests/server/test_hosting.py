"""The addresses of a server, and the nginx set-up of docs/host/public.md."""

import json
import re
import shutil
import socket
import ssl
import subprocess
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest

from durak.server.http.addresses import Addresses, check_public_url
from durak.server.run import _configure
from durak.service.limits.settings import Limits
from tests.support.serving import PATIENCE, Server, open_socket, wait_for

MANUAL = Path(__file__).parents[2] / "docs/host/public.md"
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")


@pytest.fixture
def at_home(monkeypatch):
    adapters = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.3"}
    adapters |= {"eth1": "10.0.0.7", "wlan0": "192.168.1.5", "wlan1": ("fe80::1", 0, 2)}
    found = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
        for name, ip in adapters.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    monkeypatch.setattr("socket.gethostname", lambda: "Kitchen")
    return Addresses("0.0.0.0", "0.0.0.0", 8036, None)


def test_a_host_on_loopback_shares_the_lan_address(at_home):
    assert (at_home.own_url, at_home.local_only) == ("http://127.0.0.1:8036", False)
    for opened_at in ("127.0.0.1:8036", "localhost:8036", "[::1]:8036", "0.0.0.0:8036"):
        assert at_home.share_url("http", opened_at) == "http://192.168.1.5:8036"
    assert at_home.share_url("http", "10.0.0.7:8036") == "http://10.0.0.7:8036"


def test_a_server_on_the_lan_answers_to_numbers_and_its_own_name(at_home):
    for host in ("192.168.1.5:8036", "[fe80::1]:8036", "kitchen.local:8036", "Kitchen"):
        assert at_home.accepts_host(host)
    assert not at_home.accepts_host("192.168.1.5.evil.test:8036")
    assert not Addresses("127.0.0.1", "127.0.0.1", 8036, None).accepts_host("192.168.1.5:8036")


def test_a_public_url_is_written_as_browsers_send_it():
    assert check_public_url("HTTPS://Durak.Example.org:443/") == "https://durak.example.org"
    assert check_public_url("http://дурак.test:81") == "http://xn--80ahtwo.test:81"
    for url in ("durak.example.org", "https://example.org/durak", "ftp://x", "http://x:y"):
        with pytest.raises(ValueError, match="must be like"):
            check_public_url(url)


@pytest.mark.parametrize("setting", ["chairs=1", "tables", "tables=0", "tables=-1", "tables=²"])
def test_a_bad_limit_is_refused(setting):
    with pytest.raises(ValueError, match="tables"):
        Limits.parse([setting])


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def start_nginx(folder, port, upstream):
    """The manual's own configuration, with this machine's ports and a new certificate."""
    certify = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 "
        "-subj /CN=durak.example.org -addext subjectAltName=DNS:durak.example.org "
        "-keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    site = re.search(r"```nginx\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.S)[1]
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace(":8036", f":{upstream}")
    site = site.replace("/etc/letsencrypt/live/durak.example.org", str(folder))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; error_log stderr; events {{}}\n"
        f"http {{ {scratch} access_log {folder}/access.log;\n{site}}}"
    )
    return subprocess.Popen([NGINX, "-e", "stderr", "-p", folder, "-c", folder / "nginx.conf"])


@pytest.mark.skipif(not (NGINX and shutil.which("openssl")), reason="needs nginx and openssl")
def test_a_game_is_played_through_nginx_with_tls(tmp_path):
    port = free_port()
    host = f"durak.example.org:{port}"
    public = f"https://{host}"
    with Server(tmp_path, "--public-url", public) as server:
        assert server.greeting[1] == f"Share with friends: {public}"
        nginx = start_nginx(tmp_path, port, server.port)
        try:
            wait_for(lambda: nginx.poll() is not None or is_listening(port))
            trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")

            def call(method, path, body=None, origin=public):
                # The name is only ever claimed, never looked up: all of this stays on loopback.
                with httpx.Client(verify=trust, trust_env=False, timeout=PATIENCE) as client:
                    return client.request(
                        method,
                        f"https://127.0.0.1:{port}{path}",
                        content=json.dumps(body) if body else None,
                        headers={"Host": host, "Origin": origin},
                        extensions={"sni_hostname": "durak.example.org"},
                    )

            table = call("POST", "/api/tables", {"seats": ["human", "normal"]}).json()["table"]
            token = call("POST", f"/api/tables/{table}/seats", {"name": "Ann"}).json()["token"]
            share = call("GET", f"/api/tables/{table}/share").json()
            assert share == {"url": f"{public}/t/{table}", "local_only": False}
            assert call("GET", "/static/sounds.js").status_code == 200
            assert call("POST", "/api/tables", origin="https://evil.test").status_code == 403
            line = socket.create_connection(("127.0.0.1", port))
            url = f"wss://{host}/api/tables/{table}/socket"
            ann = open_socket(url, sock=line, ssl=trust, origin=public).hello(token)
            assert ann.finish()["outcome"]
            ann.close()
        finally:
            nginx.terminate()
            nginx.wait(PATIENCE)
    assert token not in (tmp_path / "access.log").read_text()


def test_an_idle_connection_is_kept_for_longer_than_caddy_keeps_it():
    assert _configure(Limits(), None).timeout_keep_alive > 120
