"""The tags of a record, read into the start of a game."""

from dataclasses import replace

from durak.records.record import (
    CARRIED_OVER_FORMAT,
    HOUSE_RULES_FORMAT,
    NAMED_LEADER,
    NEWEST_FORMAT,
    OWN_TAG,
    Tags,
    has_house_rules,
)
from durak.records.scanning import Token, on_line
from durak.records.values import parse_carried_over, parse_customs
from durak.rules import (
    HAND_SIZE,
    Card,
    Cards,
    Customs,
    Game,
    NotationError,
    Rules,
    Suit,
    parse_cards,
)
from durak.rules.deal import check_seat
from durak.rules.option_text import parse_rules


class Header:
    """The tags, by their names in lower case."""

    def __init__(self) -> None:
        self.tags: dict[str, Token] = {}
        self.last_line = 1
        self.format = NEWEST_FORMAT

    def add(self, tag: Token) -> None:
        """Add a tag, unless it is a repeat or names an unknown format."""
        name = tag.name.lower()
        with on_line(tag.line):
            if name in self.tags:
                raise NotationError.of(
                    "tag-twice", name=tag.name, earlier_line=self.tags[name].line
                )
            if name == "format":
                self.format = _parse_format(tag.text)
        self.tags[name], self.last_line = tag, tag.line

    def names(self, rules: Rules) -> tuple[str, ...]:
        """A name for each seat, or none if no seat has one."""
        tags = [self.tags.get(f"name{seat}") for seat in range(rules.players)]
        return tuple(tag.text if tag else "" for tag in tags) if any(tags) else ()

    def other_tags(self) -> Tags:
        """The tags that go to `Record.tags`, such as `Date`."""
        return Tags({t.name: t.text for t in self.tags.values() if not OWN_TAG.fullmatch(t.name)})

    def check_format(self, needed: int, feature: str) -> None:
        """Refuse a feature that programs of the record's own format don't know."""
        if self.format < needed:
            raise NotationError.of("older-format", feature=feature, format=needed)

    def rules(self) -> Rules:
        """What the Rules tag says."""
        tag = self._needed("Rules")
        with on_line(tag.line):
            rules = parse_rules(tag.text)
            if has_house_rules(rules):
                self.check_format(HOUSE_RULES_FORMAT, "a house rule")
        for name, tag in self.tags.items():
            if name.startswith(("name", "hand")) and OWN_TAG.fullmatch(name):
                with on_line(tag.line):
                    parse_seat(name[4:], rules)
        return rules

    def customs(self) -> Customs:
        """What the TableCustoms tag says."""
        tag = self._optional("tablecustoms")
        with on_line(tag.line):
            customs = parse_customs(tag.text)
            if customs.redeal:
                self.check_format(HOUSE_RULES_FORMAT, "a redeal")
        return customs

    def game(self, rules: Rules) -> Game:
        """The game before its first move."""
        start = self._start()
        position = start == "position"
        seen: dict[Card, int] = {}
        hands = []
        for seat in range(rules.players):
            tag = self._needed(f"Hand{seat}")
            hands.append(_cards(tag, rules, seen))
            if not position and len(hands[-1]) != HAND_SIZE:
                raise NotationError.of("not-a-deal", tag.line, count=len(hands[-1]))
        stock = _cards(self._optional("stock"), rules, seen)
        if position:
            return self._position(rules, hands, stock)
        leader = self._attacker(rules) if start == NAMED_LEADER else None
        with on_line(self._optional("stock").line):
            game = Game.from_deal(rules, hands, stock, leader)
        self._check_deal(game)
        return game

    def _needed(self, name: str) -> Token:
        if name.lower() not in self.tags:
            raise NotationError.of("missing-tag", self.last_line, name=name)
        return self.tags[name.lower()]

    def _optional(self, name: str) -> Token:
        return self.tags.get(name, Token("tag", "", self.last_line))

    def _start(self) -> str:
        tag = self._optional("start")
        start = tag.text.strip().lower()
        if start.startswith("position "):
            return "position"
        with on_line(tag.line):
            if start not in ("", "deal", "position", NAMED_LEADER):
                raise NotationError.of("bad-start", text=start)
            if start == NAMED_LEADER:
                self.check_format(HOUSE_RULES_FORMAT, "a named leader")
        return start

    def _attacker(self, rules: Rules) -> int:
        tag = self._needed("Attacker")
        with on_line(tag.line):
            return parse_seat(tag.text, rules)

    def _trump(self) -> Suit | None:
        tag = self._optional("trump")
        with on_line(tag.line):
            return Suit.parse(tag.text) if tag.text.strip() else None

    def _position(self, rules: Rules, hands: list[Cards], stock: Cards) -> Game:
        attacker, trump = self._attacker(rules), self._trump()
        with on_line(self.tags["start"].line):
            Game.from_position(rules, hands, stock, trump, attacker)
            carried_over = parse_carried_over(self.tags["start"].text.strip()[len("position") :])
            if any(carried_over):
                self.check_format(CARRIED_OVER_FORMAT, "a setting after position")
        tag = self._optional("known")
        with on_line(tag.line):
            deal = Game.from_position(rules, hands, stock, trump, attacker, tag.text).deal
        return Game._starting_from(rules, replace(deal, carried_over=carried_over))

    def _check_deal(self, game: Game) -> None:
        deal = game.deal
        if self._trump() not in (None, deal.trump):
            line = self.tags["trump"].line
            raise NotationError.of("wrong-trump", line, card=deal.trump_card, suit=str(deal.trump))
        if (tag := self.tags.get("attacker")) and self._attacker(game.rules) != deal.attacker:
            raise NotationError.of(
                "wrong-leader", tag.line, seat=deal.attacker, card=deal.lead_card
            )
        if (tag := self._optional("known")).text.strip():
            raise NotationError.of("known-in-deal", tag.line)


def parse_seat(text: str, rules: Rules) -> int:
    """A seat at this table."""
    seat = text.strip()
    check_seat(rules, int(seat) if len(seat) == 1 and seat in "0123456789" else seat)
    return int(seat)


def _parse_format(text: str) -> int:
    if text.strip() not in map(str, range(1, NEWEST_FORMAT + 1)):
        raise NotationError.of("newer-format", newest=NEWEST_FORMAT, text=text)
    return int(text)


def _cards(tag: Token, rules: Rules, seen: dict[Card, int]) -> Cards:
    with on_line(tag.line):
        cards = parse_cards(tag.text)
        for card in cards:
            if card not in rules.cards:
                raise NotationError.of("not-in-deck", card=card, deck=rules.deck)
            if card in seen:
                raise NotationError.of("card-repeated", card=card, earlier_line=seen[card])
            seen[card] = tag.line
    return cards
