// The line over the toolbar that says what the cards don't show. It holds one notice at a time, so it
// covers nothing: trouble with the connection first, then news in turn, then a countdown.

import { assign, fill, h } from "../../core/dom.js";

/** @import { Line } from "../../board/words.js" */

/**
 * @typedef {object} Countdown
 * @property {string} topic
 * @property {number} ends in the milliseconds of `performance.now`; a wait without a limit shows no seconds
 * @property {(seconds: Node) => Line} line
 */

const TICK = 250;
const RELOAD_TAKES = 2000; // and is no reason for a countdown

export class Notices {
  node = h("p", { class: "notice", role: "status" });
  #trouble = "";
  /** @type {Map<string, {line: Line, left: number}>} By topic, with the time left for reading it. */
  #news = new Map();
  /** @type {(Countdown & {starts: number}) | null} */
  #countdown = null;
  // A timer is not read out at every change, as the rest of the line is.
  #seconds = h("span", { role: "timer", "aria-live": "off" });
  /** @type {unknown} */
  #shown = null;
  #ticker = 0;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.signal = signal;
    signal.addEventListener("abort", () => {
      clearInterval(this.#ticker);
      fill(this.node);
    });
  }

  /** @param {string} text empty when all is well */
  setTrouble(text) {
    this.#trouble = text;
    this.#draw();
  }

  /**
   * @param {string} topic later news on it replaces this
   * @param {Line} line
   */
  tell(topic, line) {
    const length = line.map((part) => (typeof part === "string" ? part : part.textContent)).join("").length;
    this.#news.set(topic, { line, left: 2500 + length * 40 });
    this.#draw();
  }

  /** @param {string} [topic] without it, all */
  dropNews(topic) {
    if (topic) this.#news.delete(topic);
    else this.#news.clear();
    this.#draw();
  }

  /** @param {Countdown | null} countdown */
  setCountdown(countdown) {
    const running = this.#countdown?.topic === countdown?.topic ? this.#countdown : null;
    this.#countdown = countdown && { ...countdown, starts: running?.starts ?? performance.now() + RELOAD_TAKES };
    this.#draw();
  }

  #tick() {
    const [topic, news] = [...this.#news][0] ?? [];
    const inSight = !this.#trouble && !document.hidden && !document.querySelector("dialog[open]");
    if (topic && news && inSight) {
      news.left -= TICK;
      if (news.left <= 0) this.#news.delete(topic);
    }
    this.#draw();
  }

  #draw() {
    if (this.signal.aborted) return;
    const [news] = this.#news.values();
    const now = performance.now();
    const countdown = this.#countdown && this.#countdown.starts <= now ? this.#countdown : null;
    if (countdown) fill(this.#seconds, String(Math.max(1, Math.ceil((countdown.ends - now) / 1000))));
    const shown = this.#trouble || news || countdown?.topic;
    if (shown !== this.#shown) {
      const line = this.#trouble ? [this.#trouble] : (news?.line ?? countdown?.line(this.#seconds) ?? []);
      assign(fill(this.node, ...line), { "data-trouble": Boolean(this.#trouble) });
    }
    this.#shown = shown;
    if (news || this.#countdown) this.#ticker ||= setInterval(() => this.#tick(), TICK);
    else {
      clearInterval(this.#ticker);
      this.#ticker = 0;
    }
  }
}
