"""A PostgreSQL address, checked before anything is contacted, and put into asyncpg's terms.

asyncpg reads most of it. It would send the options below to the server as settings.
"""

import os
import re
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from durak.service.errors import CannotStart

MALFORMED = "its address must be like postgresql://USER:PASSWORD@HOST:PORT/NAME"

_CONNECT_SECONDS = 5
_LACKING = {"channel_binding": "channel binding", "gssencmode": "GSSAPI encryption"}
"""Protections that asyncpg doesn't have, so that an address may prefer them, but not require."""
_FILES = ("sslcert", "sslkey", "sslcrl")
_TLS_VERSIONS = ("ssl_min_protocol_version", "ssl_max_protocol_version")
_VARIABLES = {
    name: "PG" + name.upper().replace("_", "")
    for name in (*_LACKING, *_FILES, *_TLS_VERSIONS, "sslmode", "sslrootcert")
} | {"connect_timeout": "PGCONNECT_TIMEOUT"}
_HOST = re.compile(r"(?:\[[^\]]+\]|[^:\[\]]+)(?::([0-9]*))?")


def connect_options(url: str) -> dict[str, Any]:
    """Arguments for `asyncpg.connect` that protect the connection no less than the address asks."""
    try:
        return _options(url)
    except ValueError as error:
        raise CannotStart(f"can't use the database: {error}") from None


def place_of(url: str) -> str:
    """The hosts and ports, without the user and his password."""
    return urlsplit(url).netloc.rpartition("@")[2]


def _options(url: str) -> dict[str, Any]:
    asked = {name: os.environ[key] for name, key in _VARIABLES.items() if os.environ.get(key)}
    asked |= _query(url)
    for name, protection in _LACKING.items():
        if asked.get(name, "prefer") not in ("disable", "prefer"):
            raise ValueError(
                f"{name} can only be prefer or disable, since the driver has no {protection}. "
                "To be sure of the server by its certificate instead, leave that out and give "
                "sslmode=verify-full with sslrootcert=system or sslrootcert=FILE"
            )
    timeout = asked.get("connect_timeout", str(_CONNECT_SECONDS)).strip()
    if not re.fullmatch("-?[0-9]{1,9}", timeout):
        raise ValueError("connect_timeout must be a whole number of seconds")
    options: dict[str, Any] = {"timeout": int(timeout) if int(timeout) > 0 else None}
    if asked.get("sslrootcert") == "system":
        _check_system_roots(asked)
        options["ssl"] = True  # The system's roots, and the host's name checked.
    elif asked.get("sslmode") in ("require", "verify-ca", "verify-full"):
        for name in ("sslrootcert", *_FILES):
            if name in asked and not os.access(Path(asked[name]), os.R_OK):
                raise ValueError(f"the file that {name} names is missing or can't be read")
    base, _, query = url.partition("?")
    ours = (*_LACKING, "connect_timeout")
    rest = [field for field in query.split("&") if unquote(field.partition("=")[0]) not in ours]
    return options | {"dsn": f"{base}?{'&'.join(rest)}"}


def _query(url: str) -> dict[str, str]:
    """Its options. No error may quote the address, since any part could be the password's."""
    try:
        parts = urlsplit(url)
        query = dict(parse_qsl(parts.query, strict_parsing=True))
    except ValueError:
        raise ValueError(MALFORMED) from None
    # Such a sign in a password makes a piece of it the host, or cuts off the options after it.
    cut_by_question = parts.netloc and not parts.path and "@" in parts.query
    if "#" in url or "@" in parts.path or parts.netloc.count("@") > 1 or cut_by_question:
        raise ValueError("in a name or a password, write / as %2F, @ as %40, ? as %3F and # as %23")
    ports = query["port"].split(",") if "port" in query else []
    for hosts in filter(None, (place_of(url), query.get("host"))):
        for host in hosts.split(","):
            if found := _HOST.fullmatch(host):
                ports += filter(None, found.groups())
            elif not host.startswith("/"):
                raise ValueError(MALFORMED)
    # A larger number would wrap round to another port.
    if not all(re.fullmatch("[0-9]{1,5}", port) and 0 < int(port) < 2**16 for port in ports):
        raise ValueError("its port must be from 1 to 65535")
    return query


def _check_system_roots(asked: dict[str, str]) -> None:
    if asked.get("sslmode", "verify-full") != "verify-full":
        # As in PostgreSQL's own clients: anyone can get a certificate for a name of his own.
        raise ValueError("sslrootcert=system needs sslmode=verify-full")
    for name in (*_FILES, *_TLS_VERSIONS):
        if name in asked:
            raise ValueError(
                f"the driver would ignore {name} beside sslrootcert=system: "
                "give sslrootcert the file of root certificates instead"
            )
