// The card table. It is given views, shows them one by one at the player's pace, and calls back
// with a move's text. It knows no rules and no socket.

import { sleep } from "../core/dom.js";
import { onChange, settings } from "../core/settings.js";
import { playSound } from "../sounds.js";
import { Controls } from "./controls.js";
import { handleKey } from "./keys.js";
import { parseMove } from "./notation.js";
import { Renderer } from "./renderer.js";
import { beforeTheDeal, endOfBout, sceneOf, stepBetween } from "./scene.js";
import { callOf, endLine, openingLine, promptLine, stepLine, whoIs } from "./words.js";

/** @import { Step, View } from "../core/types.js" */
/** @import { Scene } from "./scene.js" */

/** @type {Record<string, {flight: number, gap: number, hold: number}>} Milliseconds. */
const PACES = {
  slow: { flight: 480, gap: 1300, hold: 1600 },
  normal: { flight: 360, gap: 750, hold: 1000 },
  fast: { flight: 230, gap: 350, hold: 600 },
  instant: { flight: 0, gap: 0, hold: 0 },
};
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @typedef {object} BoardOptions
 * @property {AbortSignal} signal ends its listeners and timers
 * @property {(move: string, view: View) => void} [onMove] without it the board is read-only
 * @property {(view: View) => void} [onShown] called as each view comes to rest on the table
 * @property {(view: View) => boolean} [passes] whether to say "done" for a player with nothing to add
 */

export class Board {
  /** @type {View | null} The view on the table, which may lag behind the latest one given. */
  view = null;
  /** Play faster when several views are waiting, because other people are. */
  keepsUp = false;

  #renderer = new Renderer();
  /** @type {View[]} */
  #queue = [];
  /** @type {{view: View, scene: Scene, asked: boolean} | null} */
  #drawn = null;
  #running = Promise.resolve();
  #busy = false;
  #jumps = 0; // an animation stops when this changes under it
  #changedAt = 0;
  #readOnly;
  #options;
  #controls;

  /** @param {BoardOptions} options */
  constructor(options) {
    const { signal } = options;
    this.#options = options;
    this.#readOnly = !options.onMove;
    this.#controls = new Controls(
      this.#renderer,
      (move) => this.#play(move),
      () => this.#moveCards(this.#flight),
    );
    /** The board fills whatever box it is put in. */
    this.element = this.#renderer.node;
    /** A place for notes that leaves the cards in play uncovered. */
    this.notes = this.#renderer.notes;
    /** A place for the panel that ends a game. It leaves faces and their bubbles uncovered. */
    this.overlay = this.#renderer.overlay;
    /** A place for a few icon buttons beside the hand. */
    this.tools = this.#renderer.tools;
    /** The place of the Take and Done button, which is hidden when the player has no say. */
    this.actions = this.#renderer.actions;

    const sizes = new ResizeObserver(() => this.#redraw(0));
    const noteSizes = new ResizeObserver(() => this.#moveCards(this.#flight));
    sizes.observe(this.element);
    noteSizes.observe(this.notes);
    onChange(() => this.#redraw(this.#flight), signal);
    document.addEventListener("keydown", (event) => this.#readOnly || handleKey(this.#controls, event), { signal });
    signal.addEventListener("abort", () => {
      sizes.disconnect();
      noteSizes.disconnect();
      this.#jumps++;
      this.setClock(null);
    });
  }

  /**
   * Animate to a view once those before it have been shown. Resolves when all have.
   * @param {View} view
   */
  show(view) {
    this.#queue.push(view);
    if (!this.#busy) this.#running = this.#run();
    return this.#running;
  }

  /**
   * Go straight to a view, dropping any that wait.
   * @param {View} view
   * @param {{glide?: boolean}} [options] `glide` lets the cards fly there
   */
  jump(view, { glide = false } = {}) {
    this.#jumps++;
    this.#queue = [];
    this.#busy = false;
    this.#rest(view, glide ? this.#flight : 0);
  }

  get readOnly() {
    return this.#readOnly;
  }

  set readOnly(readOnly) {
    this.#readOnly = readOnly;
    if (this.view && !this.#busy) this.#draw(this.view, sceneOf(this.view), 0, { asked: this.#asks(this.view) });
  }

  /**
   * Highlight a move until the position changes.
   * @param {string | null} move
   */
  suggest(move) {
    this.#controls.suggest(move ? parseMove(move) : null);
  }

  /**
   * The move that was called back did not happen: ask again, and say why.
   * @param {string} [reason]
   */
  refuse(reason) {
    if (this.view && !this.#busy) {
      this.#draw(this.view, sceneOf(this.view), this.#flight, { asked: this.#asks(this.view) });
    }
    if (reason) this.#controls.refuse([reason]);
  }

  /**
   * A speech bubble.
   * @param {number} seat
   * @param {string} text
   * @param {string} [look] "reaction" or "chat"
   */
  say(seat, text, look) {
    this.#renderer.seats[seat]?.say([text], 2500 + text.length * 40, look);
    if (this.view) this.#renderer.announce([`${whoIs(this.view, seat)}: ${text}`]);
  }

  /** @param {{seat: number, ends: number, length: number} | null} clock times as of `performance.now` */
  setClock(clock) {
    for (const [seat, plate] of this.#renderer.seats.entries()) plate.runClock(clock?.seat === seat ? clock : null);
  }

  get #pace() {
    const behind = this.keepsUp ? this.#queue.length : 0;
    if (document.hidden || behind > 8) return PACES.instant;
    return PACES[behind > 2 && settings.pace !== "instant" ? "fast" : settings.pace];
  }

  get #flight() {
    return reducedMotion.matches ? 0 : this.#pace.flight;
  }

  async #run() {
    const jumps = this.#jumps;
    this.#busy = true;
    for (let view = this.#queue.shift(); view; view = this.#queue.shift()) {
      for (const ms of this.#animation(view)) {
        if (ms > 0) await sleep(ms);
        if (jumps !== this.#jumps) return;
      }
      this.#rest(view, this.#flight);
      if (jumps !== this.#jumps) return;
    }
    this.#busy = false;
  }

  /**
   * Draw all that comes before a view, yielding how long each picture is to stay.
   * @param {View} view
   * @returns {Generator<number>}
   */
  *#animation(view) {
    const before = this.view;
    const step = stepBetween(before, view);
    if (view.moves === 0 && !view.outcome && (!before || before.game !== view.game)) yield* this.#deal(view);
    if (!before || !step) return;

    const { gap, hold } = this.#pace;
    const wait = before.moves === 0 ? 2 * hold : step.move === "done" ? gap * 0.6 : gap;
    if (step.seat !== view.seat) yield this.#changedAt + wait - performance.now();
    this.#narrate(view, step);
    if (!step.end) return;

    const [full, ...later] = endOfBout(before, view, step);
    const bout = { ...before.bout, taking: step.end.taken };
    const still = { ...before, bout, table: step.end.table, turn: -1, passed: [] };
    const caption = endLine(view, step.end);
    this.#draw(still, full, this.#flight, { caption });
    this.#renderer.drawLog(view);
    this.#renderer.announce(caption);
    yield hold + this.#flight;
    for (const [index, scene] of later.entries()) {
      playSound(index ? "card" : step.end.taken ? "take" : "discard");
      this.#draw(still, scene, this.#flight, { stagger: index ? 0.2 : 0.05, caption });
      yield this.#flight * (index ? 0.8 : 1.3);
    }
  }

  /** @param {View} view */
  *#deal(view) {
    this.#renderer.announce(openingLine(view));
    if (!this.#flight) return;
    const still = { ...view, turn: -1 };
    this.#draw(still, beforeTheDeal(view), 0, { caption: [] });
    this.#renderer.drawLog(view);
    yield this.#flight / 2;
    playSound("deal");
    this.#draw(still, sceneOf(view), this.#flight, { stagger: 0.25, caption: [] });
    yield this.#flight * 2.2;
  }

  /**
   * @param {View} view
   * @param {Step} step
   */
  #narrate(view, step) {
    const { card, target } = parseMove(step.move);
    const [line, call] = [stepLine(view, view.steps.length - 1), callOf(view, step)];
    if (card) playSound(target ? "cover" : "card");
    if (line) this.#renderer.announce(line);
    if (call && step.seat !== view.seat)
      this.#renderer.seats[step.seat].say(call, Math.max(900, this.#pace.hold * 1.3));
  }

  /**
   * @param {View} view
   * @param {number} flight
   */
  #rest(view, flight) {
    const before = this.view;
    const changed = view.moves !== before?.moves || view.game !== before.game;
    this.view = view;
    if (changed) {
      this.#changedAt = performance.now();
      this.#controls.suggestion = null;
    }
    const asks = this.#asks(view);
    const passes = asks && view.legal.join() === "done" && Boolean(this.#options.passes?.(view));
    this.#draw(view, sceneOf(view), flight, { asked: asks && !passes });
    this.#renderer.drawLog(view);
    if (asks && !passes && changed) {
      this.#renderer.announce(promptLine(view, true, this.#controls.target));
      if (this.keepsUp && before?.turn !== view.seat) playSound("turn");
    }
    this.#options.onShown?.(view);
    if (passes) queueMicrotask(() => this.view === view && this.#play("done"));
  }

  /** @param {View} view */
  #asks(view) {
    const outdated = this.#queue.some((later) => later.moves !== view.moves);
    return !this.#readOnly && view.legal.length > 0 && !outdated;
  }

  /**
   * @param {View} view
   * @param {Scene} scene
   * @param {number} flight
   * @param {{asked?: boolean, stagger?: number, caption?: (Node | string)[]}} options `stagger` in flights
   */
  #draw(view, scene, flight, { asked = false, stagger = 0, caption }) {
    this.#drawn = { view, scene, asked };
    this.element.toggleAttribute("data-read-only", this.#readOnly);
    this.element.dataset.moves = String(view.moves);
    this.#controls.noteFocus();
    this.#moveCards(flight, stagger);
    // Between two views it is nobody's turn.
    this.#controls.offer(view.turn === -1 ? { ...view, turn: view.bout.defender } : view, asked, this.#readOnly);
    if (caption) this.#renderer.drawPrompt(caption, "");
  }

  /**
   * @param {number} duration
   * @param {number} [stagger]
   */
  #moveCards(duration, stagger = 0) {
    if (!this.#drawn) return;
    const { view, scene, asked } = this.#drawn;
    const spare = asked && view.legal.some((move) => move.includes(":"));
    this.#renderer.draw(view, scene, { duration, stagger: stagger * duration }, spare);
  }

  /** @param {number} flight */
  #redraw(flight) {
    this.#controls.closeChooser();
    this.#moveCards(flight);
    if (this.view && !this.#busy) {
      this.#controls.draw();
      this.#renderer.drawLog(this.view);
    }
  }

  /** @param {string} move */
  #play(move) {
    if (this.view) this.#options.onMove?.(move, this.view);
  }
}
