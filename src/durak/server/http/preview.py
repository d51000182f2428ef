"""What a messenger shows of a link: the page's Open Graph tags."""

import asyncio
import re
from html import escape

from starlette.requests import Request

from durak.server.http.requests import address_of
from durak.server.http.state import ServerState
from durak.service.errors import Refusal
from durak.service.tables.documents import load_seats
from durak.service.tables.seats import HUMAN, Seat

_PICTURE = "static/art/preview.jpg"
_TABLE = re.compile(r"t/([\w-]{1,64})/?", re.ASCII)
_TAG = re.compile(r'(<meta property="og:(\w+)" content=")[^"]*')
_CYRILLIC = re.compile("[\u0400-\u04ff]")
_READING_SECONDS = 1
_WORDS = {
    "en": {
        "title": "Come and play Durak",
        "table": "A table for {count}.",
        "people": "Playing: {names}.",
        "how": "It opens in the browser, with no account.",
    },
    "ru": {
        "title": "Сыграем в дурака?",
        "table": "Мест за столом: {count}.",
        "people": "Играют: {names}.",
        "how": "Прямо в браузере, без регистрации.",
    },
}


async def with_preview(html: str, path: str, request: Request, server: ServerState) -> str:
    """The page, with its picture's whole address and, at a table's link, an invitation."""
    root = server.addresses.public_url or f"{request.scope['scheme']}://{request.headers['host']}"
    tags = {"image": f"{root}/{_PICTURE}"}
    if (table := _TABLE.fullmatch(path)) and (seats := await _seats(table[1], request, server)):
        tags |= _invitation(seats, request.headers.get("accept-language", ""))
    return _TAG.sub(lambda tag: tag[1] + escape(tags[tag[2]]) if tag[2] in tags else tag[0], html)


async def _seats(table_id: str, request: Request, server: ServerState) -> list[Seat]:
    """Read from the store, so that no table wakes. The page is served whatever goes wrong there."""
    context, address = server.service.context, address_of(request)
    try:
        async with asyncio.timeout(_READING_SECONDS):
            if document := await context.store.load_table(table_id):
                return await context.shares.run_without_engine(address, load_seats, document)
        return []
    except (Refusal, TimeoutError):
        return []


def _invitation(seats: list[Seat], languages: str) -> dict[str, str]:
    names = ", ".join(seat.name for seat in seats if seat.kind == HUMAN and seat.name)
    # Most messengers fetch a link from their own servers, which tell nothing of the reader.
    words = _WORDS["ru" if languages.startswith("ru") or _CYRILLIC.search(names) else "en"]
    lines = [words["table"], words["people"] if names else "", words["how"]]
    description = " ".join(filter(None, lines)).format(count=len(seats), names=names)
    return {"title": words["title"], "description": description}
