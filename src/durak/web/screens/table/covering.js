// On one phone, keeps each hand off the board until its owner asks for it. The board is then given views
// without the hand, and stays turned to whoever had the phone last.

import { stepBetween } from "../../board/scene.js";

/** @import { Board } from "../../board/board.js" */
/** @import { TableView } from "../../core/protocol.js" */
/** @import { PlayedView } from "./views.js" */

/** @type {(view: TableView) => number[]} The seats of the people who are still in the game. */
export const peoplePlaying = ({ playing, seats }) =>
  playing.filter((seat) => seats[seat].kind === "human" && !seats[seat].resigned);

/** @type {(view: TableView) => boolean} Whether anyone's hand must be kept from another at this phone. */
export const passesPhone = (view) => Boolean(view.one_phone && !view.outcome && peoplePlaying(view).length > 1);

/** It stands in for the board's `show` and `jump`. */
export class Covering {
  /** @type {PlayedView | null} The latest, with its hand. */
  latest = null;
  /** Whether the board is given that hand. */
  isOpen = false;
  /** @type {PlayedView[]} Given to the board, and not yet at rest there. */
  #waiting = [];
  #near = 0;
  #board;

  /** @param {Pick<Board, "view" | "show" | "jump" | "hush">} board */
  constructor(board) {
    this.#board = board;
  }

  /** @param {PlayedView} view */
  show(view) {
    this.#follow(view);
    this.#give(view);
  }

  /** @param {PlayedView} view */
  jump(view) {
    this.#follow(view);
    this.#waiting = [];
    this.#board.jump(this.#drawn(view), { glide: true });
  }

  /** @param {PlayedView} view has come to rest on the board */
  shown(view) {
    this.#waiting.splice(0, this.#waiting.findIndex(({ live }) => live === view.live) + 1);
  }

  uncover() {
    if (!this.latest) return;
    [this.isOpen, this.#near, this.#waiting] = [true, this.latest.seat ?? 0, []];
    this.#board.jump(this.#drawn(this.latest));
  }

  /** At once, also in the moves that the board has yet to show. */
  cover() {
    const [{ view }, waiting] = [this.#board, this.#waiting];
    [this.isOpen, this.#waiting] = [false, []];
    this.#board.hush();
    if (view) this.#board.jump(this.#drawn(/** @type {PlayedView} */ (view)));
    for (const later of waiting) this.#give(later);
  }

  /** @param {PlayedView} view */
  #follow(view) {
    const before = this.latest;
    this.latest = view;
    if (!before) this.#near = view.seat ?? 0;
    else if (this.isOpen && (view.seat !== before.seat || view.game !== before.game)) {
      const step = stepBetween(this.#board.view, { ...view, seat: before.seat });
      // A card that he has just played flies on from his finger, while the others turn over.
      if (step?.seat === before.seat && !step.end && this.#waiting.length === 0) {
        this.isOpen = false;
        this.#board.hush();
      } else this.cover();
    }
    if (view.seats[this.#near].resigned) this.#near = view.seat ?? 0;
  }

  /** @param {PlayedView} view */
  #give(view) {
    this.#waiting.push(view);
    this.#board.show(this.#drawn(view));
  }

  /**
   * @param {PlayedView} view
   * @returns {PlayedView}
   */
  #drawn(view) {
    return this.isOpen ? view : { ...view, seat: this.#near, covered: true, hand: [], legal: [], why_not: {} };
  }
}
