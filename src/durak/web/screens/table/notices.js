// The line over the toolbar that says what the cards don't show. It holds one notice at a time, so it
// covers nothing: trouble with the connection first, then news in turn, then a countdown.

import { nameOf } from "../../board/characters.js";
import { assign, fill, h } from "../../core/dom.js";
import { rich, t } from "../../core/i18n.js";
import { engineNotice } from "../../shared/choosing/levels.js";
import { freshHostInfo } from "../../shared/host-info.js";
import { isOutdated, newsBetween, waitOf } from "./news.js";
import { troubleOf } from "./state.js";

/** @import { Line } from "../../board/words.js" */
/** @import { TableView } from "../../core/protocol.js" */
/** @import { State } from "./state.js" */

const TICK = 250;
const RELOAD_TAKES = 2000; // and is no reason for a countdown

export class Notices {
  node = h("p", { class: "notice", role: "status" });
  /** @type {Map<string, {line: Line, left: number}>} By topic, with the time left for reading it. */
  #news = new Map();
  /** @type {{topic: string, key: string, name: string, starts: number, ends: number} | null} */
  #countdown = null;
  // A timer is not read out at every change, as the rest of the line is.
  #seconds = h("span", { role: "timer", "aria-live": "off" });
  /** @type {unknown} */
  #shown = null;
  #ticker = 0;
  #state;
  #signal;

  /**
   * @param {Readonly<Pick<State, "view" | "status" | "waiting">>} state
   * @param {AbortSignal} signal
   */
  constructor(state, signal) {
    this.#state = state;
    this.#signal = signal;
    signal.addEventListener("abort", () => {
      clearInterval(this.#ticker);
      fill(this.node);
    });
  }

  /**
   * @param {TableView | null} before
   * @param {TableView} view
   * @param {boolean} missed whether there may have been views in between
   */
  tellNews(before, view, missed) {
    this.#setCountdown(view);
    for (const topic of this.#news.keys()) if (isOutdated(topic, before, view)) this.#news.delete(topic);
    // People who share a phone see for themselves what the others do.
    const news = view.one_phone && view.seat !== null ? [] : newsBetween(before, view, missed);
    for (const [topic, key, params] of news) {
      this.#add(topic, rich(key, { ...params, name: h("bdi", {}, String(params?.name ?? "")) }));
    }
    if (view.phase === "playing" && view.warming_up && view.game !== before?.game) this.#tellOfEngine();
    this.draw();
  }

  async #tellOfEngine() {
    const { engine } = await freshHostInfo();
    if (this.#state.view?.warming_up) this.#add("engine", [engineNotice(engine)]);
    this.draw();
  }

  /**
   * @param {string} topic later news on it replaces this
   * @param {Line} line
   */
  #add(topic, line) {
    const length = line.map((part) => (typeof part === "string" ? part : part.textContent)).join("").length;
    this.#news.set(topic, { line, left: 2500 + length * 40 });
  }

  /** @param {TableView} view */
  #setCountdown(view) {
    const [wait, now] = [waitOf(view), performance.now()];
    const topic = `${wait?.key} ${wait?.seat}`;
    const starts = this.#countdown?.topic === topic ? this.#countdown.starts : now + RELOAD_TAKES;
    this.#countdown = wait && { topic, key: wait.key, name: nameOf(view, wait.seat), starts, ends: now + wait.ms };
  }

  #tick() {
    const [topic, news] = [...this.#news][0] ?? [];
    const inSight = !troubleOf(this.#state) && !document.hidden && !document.querySelector("dialog[open]");
    if (topic && news && inSight) {
      news.left -= TICK;
      if (news.left <= 0) this.#news.delete(topic);
    }
    this.draw();
  }

  draw() {
    if (this.#signal.aborted) return;
    const trouble = troubleOf(this.#state);
    const [news] = this.#news.values();
    const now = performance.now();
    const countdown = this.#countdown && this.#countdown.starts <= now ? this.#countdown : null;
    if (countdown) fill(this.#seconds, String(Math.max(1, Math.ceil((countdown.ends - now) / 1000))));
    const shown = trouble || news || countdown?.topic;
    if (shown !== this.#shown) {
      const wait = countdown && rich(countdown.key, { name: h("bdi", {}, countdown.name), seconds: this.#seconds });
      const line = trouble ? [t(trouble)] : (news?.line ?? wait ?? []);
      assign(fill(this.node, ...line), { "data-trouble": Boolean(trouble) });
    }
    this.#shown = shown;
    if (news || this.#countdown) this.#ticker ||= setInterval(() => this.#tick(), TICK);
    else {
      clearInterval(this.#ticker);
      this.#ticker = 0;
    }
  }
}
