// Stepping through a stored game on the table: by buttons, keys or a slider, or playing by itself.

import { backend } from "../../backend/index.js";
import { Board } from "../../board/board.js";
import { gameKey } from "../../board/keys.js";
import { clamp } from "../../board/zones.js";
import { assign, fill, h, setEnabled, sleep } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { iconButton } from "../../core/widgets.js";
import { withKey } from "../../shared/menu/shortcuts.js";

/** @import { PastGame } from "../../backend/types.js" */
/** @import { View } from "../../core/types.js" */

const BETWEEN_MOVES = 650; // ms

/**
 * The view after each move, with every hand.
 * @param {PastGame} game
 */
export async function loadFrames({ game_id: id, seat, moves, watched }) {
  /** @type {View[]} */
  const frames = [];
  while (frames.length <= moves) {
    frames.push(...(await backend.frames(id, seat, frames.length)).frames);
  }
  return frames.map((frame) => ({ ...frame, watched }));
}

export class Stepper {
  /** The number of moves made. */
  at = 0;
  /** Whether the other hands lie face up. */
  open = false;
  /** @type {{frames: View[], at: number} | null} Other moves than the game's, followed from `at`. */
  line = null;
  /** @type {object | null} Tells one run of playing by itself from the next. */
  #run = null;

  /**
   * @param {View[]} frames
   * @param {AbortSignal} signal
   * @param {() => void} onShown
   */
  constructor(frames, signal, onShown) {
    this.frames = frames;
    this.last = frames.length - 1;
    this.board = new Board({ signal, onShown });
    this.slider = h("input", { type: "range", min: 0, max: this.last, "aria-label": t("replay.slider") });
    this.slider.addEventListener("input", () => this.go(this.slider.valueAsNumber));
    const tool = (/** @type {string} */ name, /** @type {string} */ key, /** @type {() => void} */ action) =>
      withKey(iconButton(name, t(`replay.${name}`), action), key, signal);
    this.buttons = {
      eye: tool("eye", "O", () => this.#turnHands()),
      previous: tool("previous", "ArrowLeft", () => this.#step(-1)),
      play: tool("play", "P", () => (this.#run ? this.#step(0) : this.#play())),
      next: tool("next", "ArrowRight", () => this.#step(1)),
    };
    this.board.tools.append(...Object.values(this.buttons));
    const ends = (/** @type {KeyboardEvent} */ event) => {
      const key = gameKey(event);
      if (key === "Home" || key === "End") this.go(key === "Home" ? 0 : this.last);
    };
    document.addEventListener("keydown", ends, { signal });
    signal.addEventListener("abort", () => {
      this.#run = null;
    });
  }

  /** @param {number} moves */
  go(moves) {
    this.line = null;
    this.#show(moves);
  }

  /** @param {View[]} frames from the present position on */
  follow(frames) {
    this.line = { frames, at: 0 };
    this.#play();
  }

  /** @returns {{frames: View[], at: number}} what the buttons step through */
  get #course() {
    return this.line ?? this;
  }

  /** @param {number} by */
  #step(by) {
    if (this.#course.at + by < 0) this.go(this.at);
    else this.#show(this.#course.at + by);
  }

  /** @param {number} index */
  #show(index) {
    const { frames, at } = this.#course;
    const to = clamp(index, 0, frames.length - 1);
    // The card that ends a bout is never seen on the table unless the bout is played out.
    const endsBout = to === at + 1 && this.board.view?.moves === frames[at].moves && frames[to].steps.at(-1)?.end;
    this.#run = null;
    const view = this.#moveTo(to);
    if (endsBout) this.board.show(view);
    else this.board.jump(view, { glide: true });
  }

  async #play() {
    const course = this.#course;
    const last = course.frames.length - 1;
    this.#show(course.at === last ? 0 : course.at);
    const run = {};
    this.#run = run;
    while (this.#run === run && course.at < last) {
      await this.board.show(this.#moveTo(course.at + 1));
      await sleep(BETWEEN_MOVES);
    }
    if (this.#run === run) this.#step(0);
  }

  #turnHands() {
    this.open = !this.open;
    this.board.jump(this.#moveTo(this.#course.at), { glide: true });
  }

  /** @param {number} index */
  #moveTo(index) {
    const { eye, previous, play, next } = this.buttons;
    const course = this.#course;
    course.at = index;
    this.slider.valueAsNumber = this.at;
    assign(this.slider, { "aria-valuetext": t("replay.move", { number: this.at, total: this.last }) });
    assign(eye, { "aria-pressed": String(this.open) });
    assign(fill(play, icon(this.#run ? "pause" : "play")), { "aria-pressed": String(Boolean(this.#run)) });
    setEnabled(previous, index > 0 || this.line !== null);
    setEnabled(next, index < course.frames.length - 1);
    // A line is proved only where each player can work out the other's cards.
    return this.open || this.line ? course.frames[index] : { ...course.frames[index], hands: undefined };
  }
}
