"""What can be wrong with cards, rules, a deal, a position or a record: its code and its English.

Programs word a fault from its code and parameters, so keep those when a sentence changes.
`text` is someone's own input. The page has the Russian, in web/messages/faults.js.
"""

FAULTS = {
    # Cards and moves
    "not-a-suit": "{text} is not a suit: write C, D, H or S",
    "not-a-card": "{text} is not a card: write its rank and suit, like 7S, 10H or QD",
    "ten-or-ace": (
        "{text} could be a ten, as the Latin T is, or an ace, as the Russian one is: "
        "write 10{suit} or A{suit}"
    ),
    "not-a-move": (
        "{text} is not a move: write it like 7S, 7S/9S, transfer:7C, show:7H, take or done"
    ),
    "illegal-move": "{move} can't be played: {reason}",
    # Rules and other settings
    "no-rules": "the rules are empty: name a preset, like duel",
    "no-preset": "there is no preset {text}: choose {choices}",
    "no-setting": "there is no {noun} {text}: choose {choices}",
    "setting-twice": "the {noun} {name} is given twice",
    "bad-setting": "{name} must be one of {choices}, not {text}",
    "small-deck": "{deck} cards are enough for {most} players, not {players}",
    "odd-teams": "teams need 4 or 6 players, not {players}",
    "no-throwers": "the free pace is a race to throw in, so throwers can't be 'none'",
    # Where the cards lie
    "no-seat": "there is no seat {text}: seats are 0 to {last}",
    "hand-count": "{players} players need {players} hands, not {count}",
    "not-in-deck": "{card} is not in the {deck}-card deck",
    "card-twice": "{card} appears twice",
    "dealt-hand": "seat {seat} must be dealt 6 cards, not {count}",
    "missing-cards": "the deal lacks {cards}",
    "no-trump": "a position without a stock must name its trump",
    "trump-mismatch": "the stock's last card names the trump, but {card} is not {suit}",
    "short-hand": (
        "seat {seat} holds {count} cards, but hands are refilled to 6 while any stock is left"
    ),
    "attacker-out": "seat {seat} can't attack: it has no cards",
    "no-opponent": "the game is already over: no opponent has cards",
    "known-not-held": "{card} is given as known, but is in nobody's hand",
    # A position in one line
    "long-position": "a position may take at most {most} characters",
    "not-a-position": "a position begins with durak1, not {text}",
    "newer-position": "a position begins with durak1, not {text}: a newer open-durak may read it",
    "short-position": "the position ends before its {field}",
    "bad-note": "only seat=, gone=, pickups= and early may follow the bout, not {text}",
    "note-twice": "{name} is given twice",
    "bad-pickups": "pickups must be 0 to {most}, not {text}",
    "hidden-trump-card": "the stock's last card lies face up, so it must be named",
    "hidden-discard": "gone lists only the discards that are known, without a ?",
    "hidden-shown-card": "seat {seat} has shown {card}, so its hand must name it",
    "hidden-own-hand": "advice is for seat {seat}, but its hand has hidden cards",
    "too-many-cards": "the cards come to {count}, but the deck has {deck}",
    "early-discards": "a position with discards can't be early",
    "move-without-seat": "{text} lacks its seat: write the bout like 0:7S,1:7S/9S",
    "illegal-bout": "the bout can't have {move}: {reason}",
    "bout-over": "{move} ends the bout: write the position after it",
    # A record's text
    "not-utf8": "this is not UTF-8 text, or it is damaged: save it as UTF-8",
    "large-record": "a record may take at most {kib} KiB",
    "not-a-record": (
        'this is not a Durak record: it has no tag like [Rules "duel"] '
        "(if you see one in it, save it as UTF-8)"
    ),
    "second-game": "a second game begins, but a record holds one",
    "broken-tag": 'the tag {text} is cut off or misspelt: write it like [Name0 "Ann"]',
    "open-comment": "the comment {text} is cut off: it has no closing }}",
    "stray-sign": "{text} closes nothing",
    "move-among-tags": (
        "{text} stands among the tags: moves follow the last tag, and remarks go in {{braces}}"
    ),
    # A record's tags
    "tag-twice": "the tag {name} is also on line {earlier_line}",
    "card-repeated": "{card} appears twice: it is already on line {earlier_line}",
    "missing-tag": "the tags end without {name}",
    "newer-format": (
        "this program reads formats up to {newest}, not {text}: a newer open-durak may read it"
    ),
    "older-format": '{feature} needs the tag [Format "{format}"]',
    "bad-start": "Start is deal, position or named-leader, not {text}",
    "not-a-deal": (
        "a deal gives each seat 6 cards, not {count}; "
        'a set-up position needs the tag [Start "position"]'
    ),
    "wrong-trump": "the last card is {card}, so the trump is {suit}",
    "wrong-leader": (
        'seat {seat} has {card} and leads; any other leader needs the tag [Start "named-leader"]'
    ),
    "known-in-deal": "only a set-up position has Known cards",
    "not-a-result": "{text} is not a result: write unfinished, draw, or durak and a seat",
    "wrong-result": 'the result is given as "{stated}", but the moves give "{played}"',
    # A record's moves
    "broken-move": "the move {text} is cut off",
    "move-after-end": "{text} follows the * that closes the moves",
    "who-resigns": "say which seat resigns, like 1:{word}",
    "resigned-twice": "seat {seat} has already resigned",
    "resigned-late": "seat {seat} can't resign: the game is over",
    "moves-missing": 'the record is cut off: its result is "{stated}", but the game is not over',
    "end-missing": "the record is cut off: an unfinished game ends with *",
    "not-over": "the game has no end, so it can only be an imported one",
}
