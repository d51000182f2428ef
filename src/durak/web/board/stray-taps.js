// Telling a tap that was meant from one that the board has moved under.

const DOUBLE_CLICK = 450; // ms; by then another card has slid under the pointer
const SAME_PLACE = 16; // pixels
const SEEN = 300; // ms; nobody aims at what has been on offer for less
const ON_ITS_WAY = 700; // ms in which a finger can't be stopped

export class StrayTaps {
  /** Whether the player has tapped the table to hurry it since his last move, and so may tap it once more. */
  hurried = false;
  /** Whether a tap meant to pass or to throw in would now take, cover or lead. */
  settling = false;
  #playedAt = -Infinity;
  #click = { x: 0, y: 0 };
  #playClick = this.#click;
  /** @type {number | null} */
  #addsSince = null;
  #timer = 0;

  /** @param {() => void} settled */
  constructor(settled) {
    this.settled = settled;
  }

  /**
   * @param {boolean} adds whether passing or throwing in is on offer
   * @param {boolean} asked
   */
  noteRole(adds, asked) {
    const now = performance.now();
    if (!adds && now - (this.#addsSince ?? now) > SEEN) {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#settle(), ON_ITS_WAY);
    }
    this.#addsSince = adds ? (this.#addsSince ?? now) : null;
    this.settling = this.#timer !== 0 && asked && !adds;
  }

  notePlay() {
    [this.#playedAt, this.#playClick] = [performance.now(), this.#click];
    [this.#addsSince, this.hurried] = [null, false];
  }

  /**
   * Whether this is the second half of a double click whose first half made a move.
   * @param {MouseEvent} event
   */
  isRepeat({ detail, clientX: x, clientY: y }) {
    this.#click = { x, y };
    const near = Math.hypot(x - this.#playClick.x, y - this.#playClick.y) < SAME_PLACE;
    return detail > 1 && near && performance.now() - this.#playedAt < DOUBLE_CLICK;
  }

  #settle() {
    const was = this.settling;
    [this.#timer, this.settling] = [0, false];
    if (was) this.settled();
  }
}
