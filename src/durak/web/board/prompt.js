// The line above the hand: what is going on, why a card came back, and the time left to throw in.

import { assign, fill, h } from "../core/dom.js";

/** @import { Line } from "./words.js" */

const TICK = 50; // ms

export class Prompt {
  node = h("p", "prompt");
  /** A second, smaller line. */
  tip = "";
  #line = h("span");
  #tip = h("small");
  #countdown = h("b", { class: "countdown", role: "timer" });
  /** @type {[Line, string]} */
  #said = [[], ""];
  #refusalTimer = 0;
  #ticker = 0;

  /**
   * @param {Line} line
   * @param {string} [look] "turn" for what the player is to do
   */
  say(line, look = "") {
    this.#said = [line, look];
    if (!this.#refusalTimer) this.#draw(line, look);
  }

  /**
   * @param {Line} line
   * @param {number} ms how long it stays whatever else is said; with 0, until then
   */
  refuse(line, ms) {
    this.dropRefusal();
    this.#draw(line, "refusal");
    if (ms) this.#refusalTimer = setTimeout(() => this.dropRefusal(), ms);
  }

  dropRefusal() {
    clearTimeout(this.#refusalTimer);
    this.#refusalTimer = 0;
    this.#draw(...this.#said);
  }

  /** @param {{ends: number, length: number} | null} countdown in the milliseconds of `performance.now` */
  runCountdown(countdown) {
    clearInterval(this.#ticker);
    if (!countdown) return this.#countdown.remove();
    const tick = () => {
      const left = Math.max(0, countdown.ends - performance.now());
      this.#countdown.style.setProperty("--left", String(left / countdown.length));
      const seconds = String(Math.ceil(left / 1000));
      if (seconds !== this.#countdown.textContent) fill(this.#countdown, seconds);
      // On a dead connection no view comes to end it.
      if (!left) this.runCountdown(null);
    };
    if (!this.#countdown.isConnected) this.node.prepend(this.#countdown);
    this.#ticker = setInterval(tick, TICK);
    tick();
  }

  /**
   * @param {Line} line
   * @param {string} look
   */
  #draw(line, look) {
    fill(this.#line, ...line, !look && this.tip && fill(this.#tip, this.tip));
    assign(this.node, { "data-look": look });
    if (line.length === 0) this.#line.remove();
    else if (!this.#line.parentNode) this.node.append(this.#line);
  }
}
