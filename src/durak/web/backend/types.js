// The backend's interface, and the shapes of its answers. docs/protocol.md and docs/protocol-study.md are the authority.

/** @import { HostInfo } from "../core/host.js" */
/** @import { Customs, Outcome, Pair, Rules, Seat, TableView, View } from "../core/types.js" */
/** @typedef {{score: number, exact: boolean}} Value an expected score, in which a draw is half */
/** @typedef {Value & {move: string}} RatedMove */
/** @typedef {{code: string, params: Record<string, string | number>, text: string}} Reason */
/** @typedef {RatedMove & {reason: Reason, ratings: RatedMove[]}} Hint */

/**
 * @typedef {object} Mistake
 * @property {number} moves
 * @property {string} severity
 * @property {boolean} exact
 * @property {RatedMove} played
 * @property {RatedMove} better
 * @property {Reason} reason
 * @property {Reason} better_reason
 * @property {Reason[]} findings
 * @property {string[]} line the better move and best play after it, where that is proved
 * @property {string[]} good_moves
 */

/** @typedef {Value & {moves: number, played: RatedMove | null}} Point */
/** @typedef {{moves: number, cause: "own" | "others" | "luck", before: Value, after: Value}} Change */
/** @typedef {Record<Change["cause"], {size: number, grade: number}>} Effects */
/** @typedef {{effects: Effects, unlucky: boolean, turning_point: Change | null}} Swing */
/** @typedef {{decisions: number, points: Point[], mistakes: Mistake[], accuracy: number | null, swing: Swing | null}} Review */
/** @typedef {{state: string, progress: number, review: Review | null}} ReviewProgress */

/**
 * A stored game, and the seat that it is seen from.
 * @typedef {object} PastGame
 * @property {string} game_id
 * @property {string} time
 * @property {Rules} rules
 * @property {Seat[]} seats
 * @property {number} moves
 * @property {Outcome | null} outcome
 * @property {boolean} helped
 * @property {boolean} imported
 * @property {boolean} [rated]
 * @property {boolean} [without_engine] a level had to move without it, so the game isn't rated
 * @property {boolean} [restored] brought from an exported history
 * @property {boolean} [on_device] played on a device, and restored on a server
 * @property {string | null} [date] the day that an imported record names
 * @property {number[]} [unrecorded_resignations] seats that were left to a bot, though the record doesn't say when
 * @property {number} seat
 */

/** @typedef {PastGame & {result: string, level: string}} HistoryEntry */
/** @typedef {{preset: string | null, level: string, helped: boolean, wins: number, losses: number, draws: number}} Total */
/** @typedef {{id: number, grade: string, difficulty: number, role: string, cards: number, themes: string[]}} Puzzle */

/** @typedef {Puzzle & {view: View}} OpenPuzzle */
/** @typedef {{verdict: string, result: string, line: string[], views: View[]}} PuzzleAnswer */

/**
 * @typedef {object} Rating
 * @property {number} rating
 * @property {boolean} provisional
 * @property {number} count of the games that it is from
 * @property {{result: string, rating: number}[]} games the last of them, the oldest first
 * @property {Record<string, number>} levels their ratings, the weakest first
 * @property {string | null} ready_for
 */

/** @typedef {Pick<Rating, "rating" | "provisional" | "count">} PeopleRating */

/**
 * @typedef {object} WholeHistoryPage
 * @property {HistoryEntry[]} games
 * @property {number | null} next
 * @property {Total[]} totals
 * @property {Rating | null} rating against bots
 * @property {PeopleRating | null} [people_rating]
 */

/** @typedef {WholeHistoryPage & {partial?: "offline" | "unsent"}} HistoryPage `partial` says why games are missing */
/** @typedef {{game_id: string, time: string, imported: boolean, on_device: boolean, record: string}} ExportedGame and more */
/** @typedef {{games: ExportedGame[], next: number | null, damaged: number}} ExportPage */

/**
 * A position as one player knows it.
 * @typedef {object} Position
 * @property {Rules} rules
 * @property {string[]} hand
 * @property {string} trump
 * @property {string | null} trump_card
 * @property {number} stock
 * @property {{cards: number, known: string[]}[]} others
 * @property {string[]} gone
 * @property {number} attacker
 * @property {Pair[]} table
 * @property {boolean} taking
 */

/**
 * @typedef {object} TableRequest
 * @property {Rules} [rules]
 * @property {Customs} [customs]
 * @property {string[]} [seats] each "human", or a bot's level
 * @property {number | null} [clock] seconds for a move
 * @property {boolean} [waits] without a clock, for someone who is away
 * @property {{record: string, moves?: number} | {game: string, moves: number}} [from] a position to start from
 */

/**
 * A table at which the player waits, plays, is asked for a rematch, or has a series or a result to come back to.
 * @typedef {object} ListedTable
 * @property {string} table_id
 * @property {"lobby" | "playing" | "over"} phase
 * @property {Rules} rules
 * @property {string | null} preset
 * @property {number} seat
 * @property {number | null} turn
 * @property {number} moves
 * @property {boolean} with_friends
 * @property {boolean} [rated]
 * @property {{name: string, kind: string, open: boolean, ready: boolean, durak: number}[]} seats
 * @property {boolean} idle the game is over, and nobody has asked for another
 * @property {boolean} series
 * @property {string | null} missed_result of a rated game that ended while he was away
 * @property {boolean} resigned he has, and the others play on
 * @property {boolean} untouched a game against bots in which he has made no choice yet
 * @property {number[]} here the seats whose people are connected
 * @property {string | null} time of its last change, if that is known
 */

/** @typedef {{code: string, url: string, local_only: boolean, qr: string}} PrivateLink `qr` is SVG */
/** @typedef {{state: "open" | "closed" | "fixed", owner: boolean, url: string | null}} HomeNetwork */
/** @typedef {"tried" | "helped" | "clean"} PuzzleMark */
/** @typedef {Record<number, PuzzleMark | undefined>} PuzzleMarks by the puzzle's id */
/** @typedef {Omit<PastGame, "game_id" | "seat"> & {known: HistoryEntry[]}} CheckedRecord */
/** @typedef {{line: number, record: string | null, error: string | null, fault?: object | null}} FilePart one game of a file of many */
/** @typedef {{name: string, seat?: number, entropy: string, request: string}} SeatRequest */

/** @typedef {string | undefined} Token Proves a seat. Without one, the player's key gives his seat, if he has one. */
/** @typedef {{token?: string, held?: boolean}} Claim One who has `held` a seat is told if it is lost, not left to watch. */
/** @typedef {{code: string, message?: string, cause?: string | null}} Ending */
/** @typedef {{type: string} & Record<string, unknown>} TableMessage */

/** @typedef {"online" | "slow" | "offline" | "server-full"} ConnectionState `slow` looks open, but an answer is late */
/** @typedef {(view: TableView) => boolean} StillDue Whether a message is to be sent, once the connection is back. */

/**
 * @typedef {object} TableListener
 * @property {(message: any) => void} message
 * @property {(state: ConnectionState) => void} status
 * @property {(ending: Ending) => void} ended with the server's refusal, or the code "left"
 */

/**
 * `send` is true once the host has done it, and false if it is no longer due or the connection has ended.
 * Without `stillDue` it doesn't wait for a lost connection, and is refused as "unsent".
 * @typedef {object} TableConnection
 * @property {(message: TableMessage, stillDue?: StillDue) => Promise<boolean>} send
 * @property {() => void} check find out now whether the connection lives
 */

/** @typedef {{waiting: Record<string, number>, rating: PeopleRating | null}} Queue `waiting` is by preset */
/** @typedef {{waiting: Record<string, number>, bot: string | null, pause: number}} QueueNews the player is among the `waiting`, once the seconds of his `pause` are over */
/** @typedef {{name: string, preset: string}} SearchRequest */
/** @typedef {{commitment: string, entropy: string}} Offer the server's promise for a deal, and our randomness for it */

/**
 * @typedef {object} SearchListener
 * @property {(news: QueueNews) => void} waiting
 * @property {() => void} found `paired` follows, or `waiting` if the other doesn't answer
 * @property {(table: string, offer: Offer | null) => void} paired without an offer, the game was under way already
 * @property {(state: ConnectionState) => void} lost the search goes on when the connection is back
 * @property {(ending: Ending) => void} ended
 */

/**
 * What is used of a WebSocket.
 * @typedef {object} Socket
 * @property {number} readyState
 * @property {(text: string) => void} send
 * @property {() => void} close
 * @property {((event: any) => void) | null} onopen
 * @property {((event: any) => void) | null} onmessage
 * @property {((event: any) => void) | null} onclose
 */

/**
 * A way to a host.
 * @typedef {object} Transport
 * @property {(path: string, init: RequestInit) => Promise<Response>} request the path is under /api
 * @property {(table?: string) => Socket} openSocket a table's, or else that of the search
 */

/**
 * @typedef {object} DeviceStatus
 * @property {"idle" | "starting" | "ready" | "not-loaded" | "unsupported"} runtime
 * @property {number | null} downloaded the share of the runtime, unless it was there already
 * @property {"full" | "refused" | null} storage why the last save has failed
 */

/**
 * All that the page asks of its host. A promise is rejected with a `Refusal`.
 * @typedef {object} Backend
 * @property {() => Promise<HostInfo>} info
 * @property {(secret: string) => Promise<HomeNetwork>} homeNetwork whether it is let in, and the secret is the owner's
 * @property {(secret: string, open: boolean) => Promise<HomeNetwork>} switchHomeNetwork
 *
 * @property {(request: TableRequest) => Promise<{table: string, commitment: string | null}>} createTable
 * @property {(table: string) => Promise<TableView>} table as a spectator sees it
 * @property {(table: string, request: SeatRequest) => Promise<{seat: number, token: string | null}>} sit
 * @property {(table: string, claim: Claim, listener: TableListener, leaving: AbortSignal) => TableConnection} connect
 * @property {(table: string) => Promise<{url: string, local_only: boolean}>} tableLink
 * @property {(table: string) => Promise<string>} tableQrSvg
 * @property {(table: string, token: Token) => Promise<Hint & {ply: number}>} hint
 *
 * @property {() => Promise<Queue>} queue
 * @property {(request: SearchRequest, listener: SearchListener, stopping: AbortSignal) => unknown} search
 *
 * @property {(onLate?: (tables: ListedTable[]) => void) => Promise<ListedTable[]>} playerTables the latest changed
 *   first. If it has not waited for a slow server, `onLate` gets the whole list afterwards
 * @property {(table: string) => Promise<unknown>} unlistTable also leaves it
 * @property {() => Promise<PrivateLink>} makePrivateLink
 * @property {(code: string) => Promise<{linked: boolean}>} checkPrivateLink whether it is this player's own already
 * @property {(code: string) => Promise<unknown>} usePrivateLink
 * @property {(marks: PuzzleMarks) => Promise<PuzzleMarks>} mergePuzzleMarks answers with all, the better of each
 * @property {() => Promise<unknown>} erasePlayer safe to repeat
 *
 * @property {(before?: number | null) => Promise<HistoryPage>} history
 * @property {(game: string) => Promise<unknown>} removeFromHistory
 * @property {(before?: number | null) => Promise<ExportPage>} exportHistory the latest first
 * @property {(entry: ExportedGame) => Promise<{game_id: string, added: boolean}>} restoreGame safe to repeat
 * @property {(entry: ExportedGame) => Promise<boolean>} lacksGame and the player has not removed it
 * @property {(file: Blob) => Promise<FilePart[]>} splitFile into its games
 * @property {(file: Blob) => Promise<CheckedRecord>} checkRecord stores nothing
 * @property {(file: Blob, seat: number | null) => Promise<PastGame>} importRecord with no seat, as other people's game
 * @property {(game: string) => Promise<Omit<PastGame, "seat">>} game
 * @property {(game: string, seat: number, start: number, line?: string[]) => Promise<{frames: View[], aid: TableView["aid"]}>} frames with every hand
 * @property {(game: string) => Promise<File>} record
 * @property {(game: string, seat: number) => Promise<ReviewProgress>} review starts it, or says how far it is
 *
 * @property {(date: string) => Promise<{daily: number, themes: string[], puzzles: Puzzle[]}>} puzzles
 * @property {(puzzle: number) => Promise<OpenPuzzle>} puzzle
 * @property {(puzzle: number, line: string[], move: string) => Promise<PuzzleAnswer>} puzzleMove
 * @property {(puzzle: number, line: string[]) => Promise<{move: string, reason: Reason, views: View[]}>} puzzleSolution
 *
 * @property {(position: Position) => Promise<{view: View, unaccounted: number, text: string}>} checkPosition
 * @property {(text: string) => Promise<Position>} readPosition
 * @property {(position: Position) => Promise<Hint>} advice
 */

export {};
