"""The names that this server answers to, and the one to give to friends."""

import re
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

import ifaddr

# Adapters of virtual machines, containers and VPNs: how their names begin on Linux and macOS, and
# words in their descriptions on Windows.
_VIRTUAL_ADAPTER = re.compile(
    r"^(docker|podman|lx[cd]|br-|bridge1\d\d|veth|virbr|vme?net|vbox|vnic|u?tun|tap|wg|zt)"
    r"|virtual|vmware|vpn|wireguard|tailscale|zerotier",
    re.IGNORECASE,
)


class Addresses:
    def __init__(self, host: str, bound: str, port: int, public_url: str | None) -> None:
        """`host` is what was asked for, and `bound` the IP address that is listened on."""
        self._bound, self.port, self.public_url = ip_address(bound), port, public_url
        self.opened_at: IPv4Address | None = None
        """Where a server on loopback listens as well, while its owner lets the network in."""
        self._names = {"localhost", host.lower()}
        if public_url:
            self._names.add(urlsplit(public_url).hostname or "")
        machine = socket.gethostname().lower()
        self._machine_names = {machine, f"{machine.partition('.')[0]}.local"}

    @property
    def starts_closed(self) -> bool:
        """Whether it was started for this machine alone."""
        return self._bound.is_loopback and not self.public_url

    @property
    def local_only(self) -> bool:
        return self.is_local(self.share_url())

    def is_local(self, shared: str) -> bool:
        """Whether an address from `share_url` opens on this machine only."""
        if self.starts_closed:
            return self.opened_at is None
        return is_loopback(urlsplit(shared).hostname or "")

    @property
    def own_url(self) -> str:
        """The address to open on this machine."""
        if not self._bound.is_unspecified:
            return self._url(self._bound)
        return self._url(ip_address("127.0.0.1" if self._bound.version == 4 else "::1"))

    def share_url(self, scheme: str = "http", host: str = "localhost") -> str:
        """The address for friends, given the one at which the asker reached the server."""
        if self.public_url:
            return self.public_url
        if self.opened_at:
            return self._url(self.opened_at)
        if is_loopback(_name_in(host)):
            lan = lan_address() if self._bound.is_unspecified else None
            return self._url(lan) if lan else self.own_url
        return f"{scheme}://{host}"

    def accepts_host(self, host: str) -> bool:
        """A name that someone else controls may be made to point here; a number can't."""
        name = _name_in(host)
        address = _as_ip(name)
        if name in self._names or (address and address.is_loopback):
            return True
        on_network = self.opened_at is not None or not self._bound.is_loopback
        return on_network and (address is not None or name in self._machine_names)

    def accepts_origin(self, origin: str, host: str) -> bool:
        own = (f"http://{host}".lower(), f"https://{host}".lower(), self.public_url)
        return origin.lower() in own

    def _url(self, address: IPv4Address | IPv6Address) -> str:
        return f"http://{address if address.version == 4 else f'[{address}]'}:{self.port}"


def is_loopback(name: str) -> bool:
    """Whether this name or number means the asker's own machine."""
    address = _as_ip(name)
    return address.is_loopback or address.is_unspecified if address else name == "localhost"


def lan_address() -> IPv4Address | None:
    """This machine's likeliest address on a home network, read from its adapters."""
    found = [
        (adapter.nice_name, IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    ranked = sorted(
        (_doubts(name, address), address)
        for name, address in found
        if not (address.is_loopback or address.is_link_local)
    )
    return ranked[0][-1] if ranked else None


def _doubts(adapter: str, address: IPv4Address) -> tuple[bool, ...]:
    """Signs that friends can't reach this address, the strongest first."""
    return (
        _VIRTUAL_ADAPTER.search(adapter) is not None,
        # At home the router has .1. If this machine has, as in 192.168.56.1, it made the network.
        address.packed[-1] == 1,
        not str(address).startswith("192.168."),
        not address.is_private,
    )


def check_public_url(url: str) -> str:
    """The address as a browser gives it in `Origin`, or a `ValueError`."""
    try:
        parts = urlsplit(url.lower())
        default_port = {"http": 80, "https": 443}[parts.scheme]
        netloc = parts.netloc.rpartition(":")[0] if parts.port == default_port else parts.netloc
        if parts.hostname and parts.path in ("", "/") and not (parts.query or parts.username):
            return f"{parts.scheme}://{netloc.encode('idna').decode()}"
    except (KeyError, ValueError):
        pass
    raise ValueError("the public URL must be like https://durak.example.org, without a path")


def _name_in(host: str) -> str:
    """A Host header without its port."""
    name, _, port = host.rpartition(":")
    return (name if name and port.isdecimal() else host).strip("[]").lower()


def _as_ip(name: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name)
    except ValueError:
        return None
