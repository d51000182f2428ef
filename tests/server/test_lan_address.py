"""Which of a machine's addresses goes into the link for friends."""

from types import SimpleNamespace

import pytest

from durak.server.http.addresses import lan_address


def chosen(monkeypatch, adapters):
    found = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
        for name, ip in adapters.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    return str(lan_address())


@pytest.mark.parametrize("real", ["192.168.178.20", "10.0.0.7"])
@pytest.mark.parametrize(
    ("name", "ip"),
    [
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("VirtualBox Host-Only Ethernet Adapter #2", "192.168.56.2"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.40.1"),
        ("Hyper-V Virtual Ethernet Adapter", "192.168.16.17"),
        ("TAP-Windows Adapter V9", "10.0.0.2"),
        ("Ethernet 2", "192.168.56.1"),
        ("bridge100", "192.168.64.1"),
        ("bridge101", "10.0.0.2"),
        ("vboxnet0", "192.168.56.1"),
        ("wg0", "192.168.2.2"),
    ],
)
def test_a_virtual_network_loses_to_the_real_one(monkeypatch, name, ip, real):
    assert chosen(monkeypatch, {name: ip, "Intel(R) Wi-Fi 6 AX201 160MHz": real}) == real


def test_the_real_network_may_be_behind_a_virtual_switch(monkeypatch):
    adapters = {
        "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
        "Hyper-V Virtual Ethernet Adapter": "172.20.0.1",
        "Hyper-V Virtual Ethernet Adapter #2": "10.0.0.7",
    }
    assert chosen(monkeypatch, adapters) == "10.0.0.7"
