"""The page's cards as SVG, each 200 by 280, put together from `web/art` as `deck.js` does."""

import json
import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from xml.etree import ElementTree

from durak.rules.cards import Card, Rank, Suit

_PAPER = (
    '<rect x="1" y="1" width="198" height="278" rx="15" fill="#fffdf7" stroke="#a99e88" '
    'stroke-width="2"/>'
)
_INDEX_FONT = "Cambria, Palatino, 'Palatino Linotype', P052, 'Noto Serif', 'Times New Roman', serif"
_REFERENCE = re.compile(r'(?:href="|url\()#([\w-]+)')
_ID = re.compile(r'( id="|href="#|url\(#)')


def card_id(card: Card | None) -> str:
    """The id that `definitions` gives to a card's face, or for `None` to the back."""
    return f"card-{card or 'back'}"


def definitions(cards: Iterable[Card | None]) -> str:
    """These cards, and only as much of the art as they use."""
    found = {card_id(c): f'<g id="{card_id(c)}">{_PAPER}{_face(c)}</g>' for c in cards}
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
    outline = json.loads(_constant(str(suit)))
    return f'<path d="{outline}" transform="translate({x} {y}) scale({size / 100})"/>'


def ink(suit: Suit) -> str:
    """Red or black."""
    return "#c0181c" if suit in (Suit.DIAMONDS, Suit.HEARTS) else "#191514"


def _face(card: Card | None) -> str:
    if card is None:
        return '<use href="#back-sheet" x="100" y="140"/>'
    squeeze = ' textLength="47" lengthAdjust="spacingAndGlyphs"' * (card.rank == Rank.TEN)
    index = (
        f'<text font-family="{_INDEX_FONT}" font-size="56" font-weight="700" x="29" y="49" '
        f'text-anchor="middle"{squeeze}>{card.rank!s}</text>{pip(card.suit, 29, 83, 38)}'
    )
    turned = f'<g transform="rotate(180 100 140)">{index}</g>'
    return f'<g fill="{ink(card.suit)}">{_body(*card)}{index}{turned}</g>'


def _body(rank: Rank, suit: Suit) -> str:
    if rank == Rank.ACE:
        return _cell("flourishes", 1) + pip(suit, 100, 140, 92) + _cell("flourishes", 2)
    if rank > Rank.TEN:
        return _cell("courts", suit, rank - Rank.JACK)
    sides, middle = map(json.loads, re.findall(r"\[.*?]", _constant(str(rank))))
    size = 35 if sides else 52
    return _cell("flourishes", 0) + "".join(
        pip(suit, x, 140 - height, -size if height < 0 else size)
        for x, heights in ((79, sides), (100, middle), (121, sides))
        for height in heights
    )


def _cell(sheet: str, column: int, row: int = 0) -> str:
    return f'<use href="#{sheet}-cell-{column:d}-{row}" x="{-200 * column}" y="{-280 * row}"/>'


@cache
def _art(name: str) -> str:
    return (files("durak") / "web" / "art" / name).read_text("utf-8")


@cache
def _constant(key: str) -> str:
    """A suit's outline or a rank's pips, from the page's own tables."""
    return str(re.findall(rf'^  {key}: ("M.*"|{{ sides.*}}),$', _art("deck.js"), re.MULTILINE)[0])


@cache
def _sheet(name: str) -> dict[str, str]:
    """A sheet's parts by id: its definitions, each cell, and the whole."""
    text = with_prefix(re.sub(r' xmlns=".*?"', "", _art(f"{name}.svg")), name)
    root = ElementTree.fromstring(text)
    defined, *drawn = root
    style = "".join(f' {key}="{value}"' for key, value in root.items() if key != "viewBox")
    parts = {part.attrib["id"]: _markup(part) for part in defined}
    cells = {f"{name}-sheet": "".join(map(_markup, drawn))}
    for part in drawn:
        moved = re.match(r"translate\((\d+) (\d+)\)", part.get("transform", ""))
        x, y = map(int, moved.groups()) if moved else (0, 0)
        cells[f"{name}-cell-{x // 200}-{y // 280}"] = _markup(part)
    return parts | {key: f'<g id="{key}"{style}>{cell}</g>' for key, cell in cells.items()}


def _markup(element: ElementTree.Element) -> str:
    return re.sub(r">\s+", ">", ElementTree.tostring(element, encoding="unicode"))
