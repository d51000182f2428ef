"""The page's cards as SVG, each 200 by 280, put together from `web/art` as `deck.js` does."""

import json
import re
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from xml.etree import ElementTree

from durak.rules import Card, Rank, Suit

_ART = files("durak") / "web" / "art"
_FACES = json.loads(
    (_ART / "faces.js").read_text("utf-8").partition("export default")[2].rstrip(";\n")
)
_REFERENCE = re.compile(r'(?:href="|url\()#([\w-]+)')
_ID = re.compile(r'( id="|href="#|url\(#)')


def card_id(card: Card | None) -> str:
    """The id that `definitions` gives to a card's face, or for `None` to the back."""
    return f"card-{card or 'back'}"


def definitions(cards: Iterable[Card | None]) -> str:
    """These cards, and only as much of the art as they use."""
    paper = f"<rect{_attributes(_FACES['paper'])}/>"
    found = {card_id(c): f'<g id="{card_id(c)}">{paper}{_face(c)}</g>' for c in cards}
    wanted = _REFERENCE.findall("".join(found.values()))
    for name in wanted:
        if name not in found:
            found[name] = _sheet(name.partition("-")[0])[name]
            wanted += _REFERENCE.findall(found[name])
    return "".join(found.values())


def with_prefix(svg: str, prefix: str) -> str:
    """The same drawing, with a prefix on every id."""
    return _ID.sub(rf"\g<1>{prefix}-", svg)


def pip(suit: Suit, x: float, y: float, size: float) -> str:
    """A suit's symbol, upside down if the size is negative."""
    outline = _FACES["outlines"][str(suit)]
    return f'<path d="{outline}" transform="translate({x} {y}) scale({size / 100})"/>'


def ink(suit: Suit) -> str:
    """Red or black."""
    return str(_FACES["inks"][str(suit)])


def _face(card: Card | None) -> str:
    if card is None:
        return '<use href="#back-sheet" x="100" y="140"/>'
    font = _FACES["index"] | (_FACES["wideIndex"] if card.rank == Rank.TEN else {})
    index = f"<text{_attributes(font)}>{card.rank!s}</text>{pip(card.suit, *_FACES['indexPip'])}"
    turned = f'<g transform="rotate(180 100 140)">{index}</g>'
    return f'<g fill="{ink(card.suit)}">{_body(*card)}{index}{turned}</g>'


def _body(rank: Rank, suit: Suit) -> str:
    if Rank.JACK <= rank <= Rank.KING:
        return _cell("courts", suit, rank - Rank.JACK)
    pips = "".join(pip(suit, *place) for place in _FACES["pips"][str(rank)])
    if rank == Rank.ACE:
        return _cell("flourishes", 1) + pips + _cell("flourishes", 2)
    return _cell("flourishes", 0) + pips


def _cell(sheet: str, column: int, row: int = 0) -> str:
    return f'<use href="#{sheet}-cell-{column:d}-{row}" x="{-200 * column}" y="{-280 * row}"/>'


def _attributes(values: Mapping[str, object]) -> str:
    return "".join(f' {name}="{value}"' for name, value in values.items())


@cache
def _sheet(name: str) -> dict[str, str]:
    """A sheet's parts by id: its definitions, each cell, and the whole."""
    text = with_prefix(re.sub(r' xmlns=".*?"', "", (_ART / f"{name}.svg").read_text("utf-8")), name)
    root = ElementTree.fromstring(text)
    defined, *drawn = root
    style = _attributes({key: value for key, value in root.items() if key != "viewBox"})
    parts = {part.attrib["id"]: _markup(part) for part in defined}
    cells = {f"{name}-sheet": "".join(map(_markup, drawn))}
    for part in drawn:
        moved = re.match(r"translate\((\d+) (\d+)\)", part.get("transform", ""))
        x, y = map(int, moved.groups()) if moved else (0, 0)
        cells[f"{name}-cell-{x // 200}-{y // 280}"] = _markup(part)
    return parts | {key: f'<g id="{key}"{style}>{cell}</g>' for key, cell in cells.items()}


def _markup(element: ElementTree.Element) -> str:
    return re.sub(r">\s+", ">", ElementTree.tostring(element, encoding="unicode"))
