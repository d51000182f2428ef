"""A position as one SVG picture that needs no other file, for notebooks."""

from zlib import crc32

from durak.drawing.deck import card_id, definitions, ink, pip, with_prefix
from durak.drawing.diagram import diagram, result, role
from durak.records.positions import Pile, piles_of
from durak.rules import Card, Game, View

# In the units of a card, which is 200 by 280.
_WIDTH, _MARGIN, _ROW, _LEFT = 2080, 40, 320, 440
_PIXELS = 0.3
_GOLD, _CREAM = "#eabb4b", "#fbf3dd"


def picture(position: Game | View) -> str:
    """A row for each seat, with the table above the last: the viewer's, or else seat 0."""
    view, hands, stock = piles_of(position)
    drawing, players = _Drawing(), view.rules.players
    *others, own = [((view.seat or 0) + step + 1) % players for step in range(players)]
    y = _MARGIN
    for seat in others:
        drawing.seat(view, seat, hands[seat], y)
        y += _ROW
    drawing.table(view, stock, y + 20)
    drawing.seat(view, own, hands[own], y + _ROW + 90)
    height = y + 2 * _ROW + 90
    content = (
        f"<title>{diagram(position)}</title><defs>{definitions(drawing.cards)}</defs>"
        f'<rect width="{_WIDTH}" height="{height}" rx="36" fill="#0f5a3e"/>{"".join(drawing.parts)}'
    )
    # A notebook may put all its pictures into one page, where they share their ids.
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 {_WIDTH} {height}" '
        f'width="{_WIDTH * _PIXELS:.0f}" height="{height * _PIXELS:.0f}">'
        f"{with_prefix(content, f'd{crc32(content.encode()):08x}')}</svg>"
    )


class _Drawing:
    def __init__(self) -> None:
        self.parts: list[str] = []
        self.cards: list[Card | None] = []

    def seat(self, view: View, seat: int, hand: Pile, y: int) -> None:
        colour = _GOLD if seat == view.turn else _CREAM
        self._text(
            f"Seat {seat}", _MARGIN + 10, y + 100, colour, 'font-size="60" font-weight="700"'
        )
        for line, words in enumerate(role(view, seat).split(", ")):
            self._text(words, _MARGIN + 10, y + 165 + 55 * line, colour)
        step = min(212, (_WIDTH - _MARGIN - _LEFT - 200) // max(len(hand) - 1, 1))
        for place, card in enumerate(hand):
            self._card(card, _LEFT + place * step, y)

    def table(self, view: View, stock: Pile, y: int) -> None:
        self.parts.append(
            f'<rect y="{y - 24}" width="{_WIDTH}" height="{_ROW + 58}" fill="#0a452f"/>'
        )
        if stock:
            self._card(stock[-1], _MARGIN + 340, y + 40, " rotate(90)")
        else:
            self.parts.append(
                f'<circle cx="{_MARGIN + 100}" cy="{y + 140}" r="80" fill="{_CREAM}"/>'
                f'<g fill="{ink(view.trump)}">{pip(view.trump, _MARGIN + 100, y + 140, 96)}</g>'
            )
        if len(stock) > 1:
            self._card(None, _MARGIN, y)
        self._text(f"Stock: {len(stock)}", _MARGIN + 10, y + 330, _CREAM)
        for place, (attack, cover) in enumerate(view.table):
            self._card(attack, _LEFT + place * 268, y)
            if cover:
                self._card(cover, _LEFT + place * 268 + 56, y + 46)
        if not view.table:
            self._text(result(view).capitalize(), _LEFT, y + 165, _GOLD, 'font-size="72"')

    def _card(self, card: Card | None, x: int, y: int, turned: str = "") -> None:
        self.cards.append(card)
        self.parts.append(f'<use href="#{card_id(card)}" transform="translate({x} {y}){turned}"/>')

    def _text(self, text: str, x: int, y: int, colour: str, font: str = 'font-size="46"') -> None:
        self.parts.append(
            f'<text x="{x}" y="{y}" fill="{colour}" font-family="sans-serif" {font}>{text}</text>'
        )
