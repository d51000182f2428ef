// How long each picture stays. The board takes its time while it can, and goes quicker the more there is to
// show before the player is needed.

import { sleep } from "../core/dom.js";
import { settings } from "../core/settings.js";
import { isFree } from "./bout.js";
import { stepsBetween } from "./scene.js";
import { clamp } from "./zones.js";

/** @import { Step } from "../core/protocol.js" */
/** @import { View } from "../core/types.js" */

/**
 * Milliseconds.
 * @typedef {object} Times
 * @property {number} flight of a card
 * @property {number} gap from one card to the next
 * @property {number} hold of a bout's last picture
 * @property {number} wait aimed at, from one decision of the player's to the next
 */

/**
 * A view that waits to be shown.
 * @typedef {object} Waiting
 * @property {View} view
 * @property {number} arrived
 * @property {number} work how long the rest of its animation would take at leisure
 * @property {boolean} passed whether the page has passed for the player in it
 */

/** @type {Record<string, Times>} */
const PACES = {
  slow: { flight: 480, gap: 1300, hold: 1600, wait: 11000 },
  normal: { flight: 360, gap: 750, hold: 1000, wait: 4400 },
  fast: { flight: 230, gap: 350, hold: 600, wait: 3000 },
  instant: { flight: 0, gap: 0, hold: 0, wait: 0 },
};
/** Shares of the full times: the least at which play can be followed, and for a player who hurries it. */
const [QUICKEST, HURRIED] = [0.33, 0.12];
/** In gaps: what bots that are still thinking may yet add. */
const STILL_TO_COME = 5;
const FURTHEST_BEHIND = 8; // views, while other people wait
const LOOK_AGAIN = 40; // ms
const LONG_WAIT = 4000; // ms of play at leisure
let knowsHurrying = false;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Pacing {
  /** @type {Waiting[]} The first is being animated. */
  queue = [];
  /** Whether other people are at the table, so that the board must stay close behind it. */
  keepsUp = false;
  /** When the last card was shown, or the player last chose a move. */
  changedAt = 0;
  /** When the player began to wait. */
  waitsSince = 0;
  #share = 1;
  #hurried = false;
  #longWait = false;

  /** @param {boolean} live whether there is a player to keep waiting */
  constructor(live) {
    this.live = live;
  }

  get times() {
    const lost = document.hidden || (this.keepsUp && this.queue.length > FURTHEST_BEHIND);
    return lost ? PACES.instant : PACES[settings.pace];
  }

  get flight() {
    return reducedMotion.matches ? 0 : this.times.flight * Math.max(this.#share, this.#hurried ? 0.4 : 0.65);
  }

  /** How long all that waits would take at leisure. */
  get work() {
    return this.queue.reduce((sum, { work }) => sum + work, 0);
  }

  /**
   * The time from the last card shown to a step. Passes follow it together, and don't put off the next card.
   * Cards that one player lays in a row come as a handful.
   * @param {View} before
   * @param {Step} step
   */
  gapBefore(before, { seat, move }) {
    const { flight, gap, hold } = this.times;
    if (seat === before.seat) return 0;
    if (isFree(before) && this.keepsUp) return move === "done" ? 0 : flight / 2;
    if (before.moves === 0) return 2 * hold;
    if (move === "done") return flight;
    const last = before.steps.at(-1);
    return before.rules.pace !== "one" && last?.seat === seat && !last.end ? gap / 3 : gap;
  }

  /**
   * @param {View | null} before
   * @param {View} view
   * @param {boolean} passed
   */
  add(before, view, passed) {
    const step = stepsBetween(before, view).at(-1);
    const gap = before && step && step.move !== "done" ? this.gapBefore(before, step) : 0;
    const end = step?.end ? this.times.hold + this.times.flight * (2.2 + 0.35 * step.end.drawn.length) : 0;
    this.queue.push({ view, arrived: performance.now(), work: gap + end, passed });
  }

  /** Whether to tell the player that he can hurry the rest. One who has done so is not told again. */
  get isLongWait() {
    this.#longWait ||= this.live && !this.keepsUp && this.work > LONG_WAIT;
    return this.#longWait && !knowsHurrying;
  }

  hurry() {
    this.#hurried = knowsHurrying = true;
  }

  /** The player is needed, or nothing more is known to come. */
  caughtUp() {
    [this.#hurried, this.#longWait, this.#share] = [false, false, 1];
  }

  /**
   * Let a picture stay. What arrives meanwhile, or a tap, may cut that short.
   * @param {number} ms at leisure
   * @param {number} from since when it has been on show
   * @returns {Promise<void> | null} null if its time is up already
   */
  stay(ms, from) {
    const [first] = this.queue;
    first.work = Math.max(0, first.work - ms);
    const left = () => {
      this.#share = this.#shareFor(ms, from);
      return from + ms * this.#share - performance.now();
    };
    const wait = async () => {
      for (let rest = left(); rest > 0; rest = left()) await sleep(Math.min(rest, LOOK_AGAIN));
    };
    return ms > 0 && left() > 0 ? wait() : null;
  }

  /**
   * @param {number} ms
   * @param {number} from
   */
  #shareFor(ms, from) {
    const { queue } = this;
    const last = queue.at(-1);
    if (!last || !this.live) return 1;
    if (this.#hurried) return HURRIED;
    const { view } = last;
    const { gap, hold, wait } = this.times;
    const fitting = (/** @type {number} */ deadline, more = 0) => (deadline - from) / (ms + this.work + more);
    if (isFree(view) && this.keepsUp) {
      // The race for the next cards is on already.
      const next = queue.find((later) => later.view.moves !== queue[0].view.moves);
      return next ? clamp(fitting(next.arrived + gap), HURRIED, 1) : 1;
    }
    if (this.keepsUp) return clamp(fitting(last.arrived + 2 * hold), QUICKEST, 1);
    if (!queue[0].view.playing.includes(view.seat ?? -1)) return 1;
    const needed = view.outcome || (view.legal.length > 0 && !last.passed);
    return clamp(fitting(this.waitsSince + wait, needed ? 0 : STILL_TO_COME * gap), QUICKEST, 1);
  }
}
