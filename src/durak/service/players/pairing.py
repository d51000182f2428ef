"""Find a game: pairing strangers by game and rating."""

from __future__ import annotations

import asyncio
import logging
import math
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from itertools import pairwise

from durak.fairness import commit
from durak.rules import PRESETS
from durak.service.context import Context
from durak.service.errors import Refusal
from durak.service.limits.rates import AddressLimit
from durak.service.players.keys import digest, log_label, new_token, player_digest
from durak.service.players.players import Players
from durak.service.players.ratings import DUEL_LADDER, people_rating, people_rating_json
from durak.service.protocol.answers import PairingTerms, Queue
from durak.service.protocol.encoding import encode
from durak.service.protocol.messages import Accept, Face, Find, SearchMessage
from durak.service.protocol.news import Found, Paired, Waiting
from durak.service.protocol.text import one_line
from durak.service.protocol.views import time_json
from durak.service.rooms.client import Client, Close
from durak.service.rooms.registry import Rooms
from durak.service.rooms.session import Session
from durak.service.tables.rated import CLOCK_SECONDS, TIMEOUTS
from durak.service.tables.seats import HUMAN, Seat
from durak.service.tables.table import Table

GAMES = [name for name, rules in PRESETS.items() if rules.players == 2]
FIRST_GAP, GAP_A_SECOND = 150, 50
"""How far apart two ratings may be, and how that grows while the first of them waits."""
ACCEPT_SECONDS = 5
BOT_AFTER_SECONDS = 20

log = logging.getLogger(__name__)


@dataclass(eq=False)
class _Seeker:
    client: Client
    preset: str
    name: str
    face: Face | None
    player: str
    rating: int
    """Only for finding his match."""
    since: float
    paused_until: float
    told: str = ""
    entropy: asyncio.Future[str] | None = None
    """While he is asked to accept a game."""


class Pairing:
    def __init__(self, context: Context, rooms: Rooms, players: Players) -> None:
        self._context, self._clock = context, context.clock
        self._rooms, self._players = rooms, players
        self._seekers: dict[Client, _Seeker] = {}
        self._offers: set[asyncio.Task[None]] = set()
        # Otherwise one who never accepts could keep everyone else from being paired.
        self._no_shows = AddressLimit(context.clock, 1 / 30, 4, "leave few games unaccepted")

    def __len__(self) -> int:
        return len(self._seekers)

    def info(self) -> PairingTerms | None:
        terms = PairingTerms(presets=GAMES, clock=CLOCK_SECONDS, timeouts=TIMEOUTS)
        return terms if self._context.strangers else None

    async def look(self, key: str | None) -> Queue:
        """Ask how many people are looking for a game, and get your rating against people.

        Only a server that was started with `--strangers` pairs people.
        """
        self._check_on()
        store = self._context.store
        rating = await store.rating(await store.linked(player_digest(key))) if key else None
        return {"waiting": self._waiting(), "rating": people_rating_json(rating)}

    def connect(self, address: str) -> Search:
        return Search(self._context, self, address)

    async def run(self) -> None:
        while self._context.strangers:
            await self._clock.sleep(1)
            self._pair()
            waiting = self._waiting()
            for seeker in self._seekers.values():
                self._tell(seeker, waiting)

    async def find(self, client: Client, find: Find) -> None:
        self._check_on()
        if find.preset not in GAMES:
            raise Refusal("bad-rules", f"strangers can play {' or '.join(GAMES)}")
        player, store = player_digest(find.player), self._context.store
        client.linked = await store.linked(player)
        rating = (await people_rating(store, client.linked)).rating
        # His other search may be about to give him a game.
        while any(other.entropy for other in self._of_player(client.linked)):
            await asyncio.wait(self._offers, return_when=asyncio.FIRST_COMPLETED)
        if table_id := await self._players.rated_game(client.address, find.player):
            return _send_to_table(client, table_id, resumed=True)
        self.end_searches(client.linked, Refusal("searching-elsewhere", "he searches elsewhere"))
        self._check_share(client.address)
        name, now = one_line(find.name), self._clock.monotonic()
        paused_until = self._context.quitters.paused_until(client.linked)
        seeker = _Seeker(client, find.preset, name, find.face, player, rating, now, paused_until)
        self._seekers[client] = seeker
        self._tell(seeker, self._waiting())
        return self._pair()

    def accept(self, client: Client, entropy: str) -> None:
        if (seeker := self._seekers.get(client)) and seeker.entropy and not seeker.entropy.done():
            seeker.entropy.set_result(entropy)

    def stop(self, client: Client) -> None:
        self._seekers.pop(client, None)

    def end_searches(self, linked: Collection[str], why: Refusal) -> None:
        for seeker in self._of_player(linked):
            self.stop(seeker.client)
            seeker.client.refuse(why)
            seeker.client.close(Close.LEFT)

    def drop_all(self) -> None:
        while self._seekers:
            self._seekers.popitem()[0].close(Close.TRY_LATER)

    def _check_on(self) -> None:
        if not self._context.strangers:
            raise Refusal("no-pairing", "this server doesn't pair strangers")

    def _check_share(self, address: str) -> None:
        self._context.shares.check_quota(address)
        self._no_shows.count(address, 0)
        own = sum(client.address == address for client in self._seekers)
        if own >= self._context.limits.searches_per_address:
            raise Refusal("slow-down", "too many at this address are looking for a game")

    def _of_player(self, linked: Collection[str]) -> list[_Seeker]:
        return [seeker for seeker in self._seekers.values() if seeker.player in linked]

    def _in_queue(self) -> list[_Seeker]:
        now = self._clock.monotonic()
        return [seeker for seeker in self._seekers.values() if seeker.paused_until <= now]

    def _waiting(self) -> dict[str, int]:
        counts = Counter(seeker.preset for seeker in self._in_queue())
        return {preset: counts[preset] for preset in GAMES}

    def _tell(self, seeker: _Seeker, waiting: dict[str, int]) -> None:
        now, bot = self._clock.monotonic(), None
        if now - seeker.since >= BOT_AFTER_SECONDS:
            bot = min(DUEL_LADDER, key=lambda level: abs(DUEL_LADDER[level] - seeker.rating))
        pause = max(0, math.ceil(seeker.paused_until - now))
        text = encode(Waiting(type="waiting", waiting=waiting, bot=bot, pause=pause))
        if text != seeker.told and not seeker.entropy:
            seeker.told = text
            seeker.client.send(text)

    def _pair(self) -> None:
        """Of neighbours in rating, the nearest first."""
        now, loop = self._clock.monotonic(), asyncio.get_running_loop()
        free = [seeker for seeker in self._in_queue() if not seeker.entropy]
        free.sort(key=lambda seeker: (seeker.preset, seeker.rating))
        for one, other in sorted(pairwise(free), key=_gap):
            widest = FIRST_GAP + GAP_A_SECOND * (now - min(one.since, other.since))
            match = one.preset == other.preset and _gap((one, other)) <= widest
            if match and not (one.entropy or other.entropy):
                one.entropy, other.entropy = loop.create_future(), loop.create_future()
                task = asyncio.create_task(self._offer([one, other]))
                self._offers.add(task)
                task.add_done_callback(self._offers.discard)

    async def _offer(self, pair: list[_Seeker]) -> None:
        """Both must answer, so that nobody is rated on a game that a dead connection got him."""
        rng, entropy = self._context.rng, {one: one.entropy for one in pair if one.entropy}
        table = Table.create(rng, PRESETS[pair[0].preset], [HUMAN] * 2, CLOCK_SECONDS)
        for seeker in pair:
            seeker.client.send(encode(Found(type="found", commitment=commit(table.next_secret))))
        try:
            async with self._clock.timeout(ACCEPT_SECONDS):
                await asyncio.wait(entropy.values())
            for seeker in pair:
                if seeker.client not in self._seekers:
                    self._no_shows.count(seeker.client.address, on_credit=True)
            if all(seeker.client in self._seekers for seeker in pair):
                for seeker in rng.sample(pair, 2):
                    token, own = digest(new_token(rng)), entropy[seeker].result()
                    person = Seat(
                        name=seeker.name,
                        face=seeker.face,
                        token=token,
                        player=seeker.player,
                        entropy=own,
                    )
                    table.seats.sit(person, None, (), ())
                await self._deal(table, pair)
        except (TimeoutError, Refusal):
            pass  # Those who answered go on waiting.
        finally:
            for seeker in pair:
                if not entropy[seeker].done():
                    self._no_shows.count(seeker.client.address, on_credit=True)
                    self.stop(seeker.client)
                    seeker.client.close(Close.TRY_LATER)
                seeker.entropy, seeker.told = None, ""

    async def _deal(self, table: Table, pair: list[_Seeker]) -> None:
        table.rated, table.seats.host = True, None
        table.deal_if_ready(self._context.rng)
        table.changed = time_json(self._clock.now())
        await self._rooms.add(pair[0].client.address, table)
        log.info("table %s: set for strangers", log_label(table.id))
        for seeker in pair:
            self.stop(seeker.client)
            _send_to_table(seeker.client, table.id, resumed=False)


class Search(Session[SearchMessage]):
    def __init__(self, context: Context, pairing: Pairing, address: str) -> None:
        super().__init__(context, address)
        self._pairing, self._began = pairing, False

    async def receive(self, message: SearchMessage) -> None:
        if isinstance(message, Find) == self._began:
            raise Refusal("hello-first", "the first message, and no other, must be find")
        if isinstance(message, Accept):
            self._pairing.accept(self.client, message.entropy)
        elif isinstance(message, Find):
            self._began = True
            self._hello_timer.cancel()
            try:
                await self._pairing.find(self.client, message)
            except Refusal as refusal:
                self._turn_away(refusal, message.type)

    def end(self) -> None:
        super().end()
        self._pairing.stop(self.client)


def _gap(pair: tuple[_Seeker, _Seeker]) -> int:
    return abs(pair[0].rating - pair[1].rating)


def _send_to_table(client: Client, table_id: str, *, resumed: bool) -> None:
    client.send(encode(Paired(type="paired", table=table_id, resumed=resumed)))
    client.close(Close.NORMAL)
