// Stepping through a stored game on the table: by buttons, keys or a slider, or playing by itself.

import { backend } from "../../backend/index.js";
import { Board } from "../../board/board.js";
import { gameKey } from "../../board/keys.js";
import { assign, fill, h, setEnabled, sleep } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { iconButton } from "../../core/widgets.js";
import { withKey } from "../../shared/shortcuts.js";

/** @import { PastGame } from "../../backend/types.js" */
/** @import { View } from "../../core/types.js" */

const BETWEEN_MOVES = 650; // ms

/**
 * The view after each move, with every hand.
 * @param {PastGame} game
 */
export async function loadFrames({ game_id: id, seat, moves }) {
  /** @type {View[]} */
  const frames = [];
  while (frames.length <= moves) {
    frames.push(...(await backend.frames(id, seat, frames.length)).frames);
  }
  return frames;
}

export class Stepper {
  /** The number of moves made. */
  at = 0;
  /** Whether the other hands lie face up. */
  open = false;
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
      previous: tool("previous", "ArrowLeft", () => this.go(this.at - 1)),
      play: tool("play", "P", () => (this.#run ? this.go(this.at) : this.#play())),
      next: tool("next", "ArrowRight", () => this.go(this.at + 1)),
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
    const to = Math.min(this.last, Math.max(0, moves));
    // The card that ends a bout is never seen on the table unless the bout is played out.
    const endsBout = to === this.at + 1 && this.board.view?.moves === this.at && this.frames[to].steps.at(-1)?.end;
    this.#run = null;
    const view = this.#moveTo(to);
    if (endsBout) this.board.show(view);
    else this.board.jump(view, { glide: true });
  }

  async #play() {
    this.go(this.at === this.last ? 0 : this.at);
    const run = {};
    this.#run = run;
    while (this.#run === run && this.at < this.last) {
      await this.board.show(this.#moveTo(this.at + 1));
      await sleep(BETWEEN_MOVES);
    }
    if (this.#run === run) this.go(this.at);
  }

  #turnHands() {
    this.open = !this.open;
    this.board.jump(this.#moveTo(this.at), { glide: true });
  }

  /** @param {number} moves */
  #moveTo(moves) {
    const { eye, previous, play, next } = this.buttons;
    this.at = moves;
    this.slider.valueAsNumber = moves;
    assign(this.slider, { "aria-valuetext": t("replay.move", { number: moves, total: this.last }) });
    assign(eye, { "aria-pressed": String(this.open) });
    assign(fill(play, icon(this.#run ? "pause" : "play")), { "aria-pressed": String(Boolean(this.#run)) });
    setEnabled(previous, moves > 0);
    setEnabled(next, moves < this.last);
    return this.open ? this.frames[moves] : { ...this.frames[moves], hands: undefined };
  }
}
