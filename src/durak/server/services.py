"""The parts of one running server, as routes get them."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from durak.server.hall import Hall
from durak.server.http.addresses import Addresses
from durak.server.opponents import Opponents
from durak.server.rates import Buckets
from durak.server.settings import Settings
from durak.server.store import Store
from durak.server.studies import Studies
from durak.server.workers.custom_bots import GuestBot
from durak.server.workers.pool import Pool


class Services:
    def __init__(
        self, settings: Settings, store: Store, addresses: Addresses, guests: Mapping[str, GuestBot]
    ) -> None:
        self.limits = settings.limits
        self.store = store
        self.addresses = addresses
        self.pool = Pool(settings.workers)
        self.opponents = Opponents(self.pool, settings.think_ms, guests)
        self.hall = Hall(store, self.opponents, settings)
        self.studies = Studies(self.pool, self.limits)
        self.pool.on_change = self.hall.engine_changed
        self.sockets: Counter[str] = Counter()
        """How many are open from each address."""
        rate = self.limits.new_tables_per_minute
        self.new_tables = Buckets(rate / 60, rate)


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


Server = Annotated[Services, Depends(_services)]
"""A route's parameter of this type gets the running server."""


def address_of(connection: HTTPConnection) -> str:
    """The client's address, as a trusted proxy tells it if there is one."""
    return connection.client.host if connection.client else ""
