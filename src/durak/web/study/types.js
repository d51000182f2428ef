// The shapes of the server's answers. docs/protocol.md and docs/protocol-study.md are the authority.

/** @import { Outcome, Rules, Seat } from "../core/types.js" */

/** @typedef {{move: string, chance: number, draw: number, exact: boolean}} Rating */
/** @typedef {{code: string, params: Record<string, string | number>, text: string}} Reason */
/** @typedef {Rating & {reason: Reason, ratings: Rating[]}} Hint */

/**
 * @typedef {object} Mistake
 * @property {number} moves
 * @property {string} severity
 * @property {boolean} exact
 * @property {Rating} played
 * @property {Rating} better
 * @property {Reason} reason
 * @property {Reason} better_reason
 */

/** @typedef {Omit<Rating, "move"> & {moves: number}} Point */
/** @typedef {{decisions: number, points: Point[], mistakes: Mistake[]}} Findings */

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
 * @property {number} seat
 */

/** @typedef {PastGame & {result: string, level: string}} HistoryEntry */
/** @typedef {{preset: string | null, level: string, helped: boolean, wins: number, losses: number, draws: number}} Total */
/** @typedef {{id: number, grade: string, difficulty: number, role: string, cards: number}} Puzzle */

export {};
