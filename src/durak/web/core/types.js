// The shapes of the server's messages. docs/protocol.md is the authority.

/**
 * @typedef {object} Rules
 * @property {number} players
 * @property {number} deck
 * @property {string} pace
 * @property {string} first_limit
 * @property {string} throwers
 * @property {string} transfer
 * @property {boolean} teams
 * @property {boolean} first_transfer
 */

/**
 * What a table agrees on for a series of games.
 * @typedef {object} Customs
 * @property {string} lead who leads the next game
 * @property {boolean} redeal
 * @property {string} epaulettes
 */

/** @typedef {{attack: string, cover: string | null}} Pair */

/**
 * @typedef {object} BoutEnd
 * @property {number} defender
 * @property {boolean} taken
 * @property {Pair[]} table
 * @property {[number, number][]} drawn each seat that drew, and how many
 * @property {number | null} trump_to
 */

/** @typedef {{seat: number, move: string, end: BoutEnd | null}} Step */

/**
 * @typedef {object} Bout
 * @property {number} leader
 * @property {number} defender
 * @property {number[]} attackers
 * @property {number} limit
 * @property {boolean} taking
 * @property {string | null} shown
 */

/** @typedef {{losers: number[], reason: string, epaulettes: number[], resigned: number | null}} Outcome */

/**
 * @typedef {object} Seat
 * @property {string | null} name
 * @property {string} kind "human", or a bot's level
 * @property {number | null} [character] which face a bot has: 0 is its level's own
 * @property {number | null} [played_as] which of a table's `players` he is, if he was dealt its latest game
 * @property {boolean} [away]
 * @property {boolean} [stand_in]
 * @property {number | null} [wait_ms] how much longer one who is away is waited for
 * @property {number} [stand_in_moves]
 * @property {number} [timeouts]
 * @property {boolean} [open]
 * @property {boolean} [left] still his if he returns first; open meanwhile, unless the table is rated
 * @property {boolean} [resigned]
 * @property {number | null} [resigned_after] the moves made before a bot took his cards
 * @property {boolean} [ready]
 * @property {{rating: number, provisional: boolean, change: number | null} | null} [rating] at a rated table
 */

/**
 * A position as one seat sees it: all that the board needs.
 * @typedef {object} View
 * @property {number} [game] the number of the game at its table
 * @property {number | null} seat
 * @property {number | null} turn
 * @property {Rules} rules
 * @property {string[]} hand
 * @property {(string[] | null)[]} [hands] other seats' cards, to be shown face up
 * @property {string[]} legal
 * @property {Record<string, string>} why_not
 * @property {Pair[]} table
 * @property {string} trump
 * @property {string | null} trump_card
 * @property {number} stock
 * @property {number} discards
 * @property {number[]} hand_sizes
 * @property {number[]} playing
 * @property {number[]} passed
 * @property {Bout} bout
 * @property {{attacker: number, lead_card: string | null, named?: boolean}} opening
 * @property {number} moves
 * @property {Step[]} steps
 * @property {Outcome | null} outcome
 * @property {Seat[]} seats
 * @property {{seat: number, cause: "time" | "left"} | null} [forfeit] why a rated game has ended in a resignation
 * @property {Customs | null} [dealt_customs] those that this game was dealt under
 * @property {string[][] | null} [final_hands] once the game is over, the cards left to each seat
 */

/**
 * @typedef {object} Fairness
 * @property {string} commitment
 * @property {string[]} entropy
 * @property {string | null} secret
 * @property {string[] | null} deck
 * @property {boolean} redeal whether five of a suit called for another shuffle
 * @property {number | null} redeals with that custom, after the game: the decks set aside
 */

/**
 * What a served table adds to a view.
 * @typedef {object} TableFacts
 * @property {string} table_id
 * @property {"lobby" | "playing" | "over"} phase
 * @property {number} game
 * @property {string | null} game_id
 * @property {number} ply
 * @property {Seat[] | null} players who was dealt this game, whoever sits in `seats` now
 * @property {number | null} played_as
 * @property {boolean} with_friends
 * @property {boolean} waits no bot stands in for one who is away until another asks for it
 * @property {boolean} rated
 * @property {boolean} rating_at_stake both have moved
 * @property {number} erasures grows when a name is erased
 * @property {string | null} preset
 * @property {number | null} host
 * @property {number} spectators
 * @property {{seconds: number, left_ms: number | null} | null} clock
 * @property {{seconds: number, left_ms: number} | null} countdown until silent attackers are passed for
 * @property {Rules} next_rules for the next deal; between games `seats` and `tally` follow them
 * @property {Customs} customs for the next deal
 * @property {number | null} next_leader between games, the one of `seats` whom the custom names to lead
 * @property {{games: number, draws: number, durak: number[], former: (Seat & {durak: number})[]}} tally
 * @property {Fairness | null} fairness
 * @property {string | null} next_commitment
 * @property {string | null} next_entropy the viewer's, as the server holds it
 * @property {boolean} can_help
 * @property {boolean} can_undo
 * @property {boolean} can_resign
 * @property {boolean} resign_ends_game otherwise a bot plays on
 * @property {boolean} helped
 * @property {{gone: string[], known: string[][], unseen: string[]} | null} aid
 * @property {boolean} warming_up
 */

/** @typedef {View & TableFacts} TableView */

export {};
