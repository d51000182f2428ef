"""What the protocol's codes mean. Only the OpenAPI description reads this, so the app lacks it."""

REFUSALS = {
    # The request itself
    "bad-message": (
        "The request is not JSON, is a binary frame or has an unknown `type`, or one of its fields "
        "is missing or has the wrong type."
    ),
    "too-deep": "The JSON is nested more than 8 deep.",
    "too-large": "The request is over a limit on size.",
    "bad-rules": "The rules or customs are impossible. The message says why.",
    "bad-seats": "The seats are impossible. The message says why.",
    "bad-record": "The record can't be read. The refusal's `fault` says where and why.",
    "bad-move": "This is not the text of a move.",
    "bad-line": (
        "The line of moves can't be used. In a puzzle, it has ended the game, has lost the win, or "
        "doesn't end on the turn of seat 0."
    ),
    "bad-position": "No game can reach this position. The refusal's `problem` says why.",
    # Who is asking
    "bad-token": "The token is wrong, or there is no seat to give.",
    "bad-player": "The player key is missing or malformed, or its player has been erased.",
    "foreign-host": "The server doesn't answer to this host name. A socket's handshake is refused.",
    "foreign-origin": "The request came from another site's page. A socket's handshake is refused.",
    "spectator": "You need a seat for this.",
    "not-host": "Only the table's host may do this.",
    "not-owner": "Only the server's owner may do this.",
    "no-help": "Hints, undo and the memory aid are offered only when you are alone with bots.",
    "no-chat": "A rated table has reactions, but no chat.",
    "rated-game": "You can't ask for advice during your own rated game.",
    "hello-first": "The socket has not had its first message yet, or has had it twice.",
    "wrong-seat": "The message names a `seat` that is not yours.",
    # What is asked for
    "no-table": "There is no such table.",
    "no-game": "There is no such game. A game gets its id when it ends.",
    "no-puzzle": "There is no such puzzle.",
    "no-link": "The code of this private link doesn't work.",
    "no-pairing": "This server doesn't pair strangers.",
    "not-found": "There is no route with this method and path.",
    "needs-server": "The app's own host was asked for something that only a server can do.",
    # The state of the table
    "table-full": "Every seat is taken.",
    "seat-taken": "The seat that you asked for is taken.",
    "stale-ply": (
        "The game has moved on, perhaps by this very move, so wait for the next view. At the free "
        "pace the refusal has a `cause`."
    ),
    "stale-seats": "The table no longer has that many `chairs`, perhaps because of this message.",
    "stale-table": "Another process or tab was changing the table. Try again.",
    "not-started": "The cards have not been dealt yet.",
    "not-over": "This has to wait until the game is over.",
    "game-over": "The game is over.",
    "already-out": "You are no longer in this game.",
    "still-playing": "The bots can't hurry while a person is still in the game.",
    "nothing-to-undo": "You have made no move that can be taken back.",
    "not-away": "The table is not waiting for the person in that seat.",
    "searching-elsewhere": "The player has begun another search for a game.",
    # The rules of the game
    "not-your-turn": "It is not your turn.",
    "not-in-hand": "You don't hold that card.",
    "must-lead": "The leader can't pass before laying a card.",
    "no-match": "The card's rank is not on the table or, in a transfer, is not the attack's rank.",
    "attacking": "You are attacking, and only the defender may make that move.",
    "defending": "You are defending, and only an attacker may make that move.",
    "not-open": "The card that you want to beat does not lie uncovered on the table.",
    "too-low": "The card is too low to beat the attacking card.",
    "wrong-suit": "The card is neither of the attacking card's suit nor a trump.",
    "no-transfer": "These rules don't allow this kind of transfer.",
    "first-bout": "These rules allow no transfer in the first bout.",
    "too-late": "An attack can't be transferred once a card is covered.",
    "not-trump": "Only a trump may be shown.",
    "shown-already": "The trump may be shown only once in a bout.",
    "no-room": "The next player has too few cards to answer a transfer.",
    "at-limit": "The table holds as many attacking cards as it may.",
    "passed-already": "You have passed already.",
    # The home network
    "no-switch": "The server was started with `--host` or `--public-url`, which fixes who gets in.",
    "no-network": "The server's machine is on no network.",
    "public-network": "The machine's address is a public one, and not that of a home network.",
    "port-taken": "Another program has the server's port on the home network.",
    "cannot-listen": "The server can't listen on the home network. The message says why.",
    "network-closed": "The owner has shut the home network out. A guest's socket gets this.",
    # The host's own troubles
    "slow-down": "You are over a limit on how often this may be asked.",
    "quota": "Your address has stored its share for now.",
    "storage-quota": "The database is over its limit, and takes no imports.",
    "server-full": "The server has too many tables, sockets, spectators or studies just now.",
    "storage": (
        "The database is full, locked or out of reach, so try again. If it was out of reach, the "
        "change may have been saved, and the next view shows whether it was."
    ),
    "no-engine": "This needs the engine, which is off or has failed.",
    "newer-format": "A newer version of open-durak stored this table.",
    "damaged": "What is stored of this table or game can't be read.",
    "internal": "The server has met a fault of its own, and has logged it.",
}

CLOSINGS = {
    1008: (
        "You sent no `hello`, sent too many messages or stopped reading. Connect again after a "
        "pause."
    ),
    1009: "A frame was over 64 times the limit on a message. Connect again after a pause.",
    1012: "The server is restarting. Connect again.",
    1013: "The server is full or can't serve you just now. Connect again.",
    4001: (
        "There is no such table, the token is wrong, the seat was given away or the network was "
        "shut out. An `error` comes first. Don't connect again."
    ),
    4002: (
        "The seat has left, or too many newer sockets have the same seat. Connect again only if "
        "the user asks."
    ),
}

PROBLEMS = {
    "bad-text": (
        "The one-line text can't be read, or it hides your hand. `reason` says why in English, and "
        "the refusal also has a `fault`."
    ),
    "not-a-card": "The `text` is neither a card nor a suit.",
    "not-in-deck": "The `deck` is too small to have the `card`.",
    "card-twice": "The `card` is in two places.",
    "seat-count": "The number of hands, counting yours, is not the rules' number of `players`.",
    "no-seat": "The `seat` that is named as the attacker is not at this table.",
    "no-trump": "No trump is named.",
    "no-trump-card": "There is a stock, but no face-up card.",
    "trump-mismatch": "The face-up `card` is not of the trump `suit`.",
    "empty-hand": "You have no cards.",
    "no-opponent": "No opponent has cards.",
    "attacker-out": "The attacker's `seat` has no cards and has laid none.",
    "too-many-known": "A `seat` has more `known` cards than the `cards` that it holds.",
    "too-many-cards": "The `count` of the cards in all places is more than the `deck`.",
    "odd-discards": "The `count` of discards would be odd, but cards are discarded in pairs.",
    "short-hand": (
        "A `seat` has too few `cards`, even with those that it could have laid. Hands are refilled "
        "to six while there is a stock."
    ),
    "bad-cover": "The `card` doesn't beat the `target` under it.",
    "no-match": "In no order of play is the rank of the `card` on the table when it is thrown in.",
    "over-limit": "The `count` of attacking cards is over the defender's `limit`.",
    "nothing-to-take": "The defender is said to be picking up, but no card lies uncovered.",
    "bout-over": "The table is full, and nobody has anything to decide.",
    "not-your-turn": "Someone else is to move.",
    "unreachable": "No order of play under these rules gives this table with these hand sizes.",
}
"""Why a position is impossible. The names in backquotes are those of its `params`."""
