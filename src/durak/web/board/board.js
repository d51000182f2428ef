// The card table. It is given views, shows them one by one at the player's pace, and calls back
// with a move's text. It knows no rules and no socket.

import { hasMessage, t } from "../core/i18n.js";
import { onChange } from "../core/settings.js";
import { playSound } from "../sounds.js";
import { animate } from "./animation.js";
import { attackOf, isAwaited, isFree, positionOf } from "./bout.js";
import { whoIs } from "./characters.js";
import { Controls } from "./controls.js";
import { handleKey } from "./keys.js";
import { ringsFor, soundCard } from "./narration.js";
import { parseMove } from "./notation.js";
import { Pacing } from "./pacing.js";
import { hasSay, promptLine, refusalLine } from "./prompts.js";
import { Renderer } from "./renderer.js";
import { sceneOf } from "./scene.js";
import { SentMoves } from "./sent-moves.js";
import { TurnVibration } from "./turn-vibration.js";

/** @import { View } from "../core/types.js" */
/** @import { BoardParts } from "./animation.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Line } from "./words.js" */

const NEED_NO_WORD = ["repeat", "told"];

/**
 * @typedef {object} BoardOptions
 * @property {AbortSignal} signal ends its listeners and timers
 * @property {boolean} [live] whether it shows a table that plays on by itself
 * @property {(move: string, view: View) => Promise<string | void>} [onMove] without it the board is read-only.
 *   At a live table of the free pace it gives the reason why the move was not made, if it wasn't.
 * @property {(view: View) => void} [onShown] called as each view comes to rest on the table
 * @property {(view: View, shown: boolean) => boolean} [passes] whether to say "done" for a player with nothing to add
 * @property {() => boolean} [answersLate] whether a move will take so long that it is shown as made at any pace
 */

export class Board {
  /** @type {View | null} The view on the table, which may lag behind the latest one given. */
  view = null;

  #renderer = new Renderer();
  #sent = new SentMoves();
  #vibration = new TurnVibration();
  /** @type {{view: View, scene: Scene, asked: boolean} | null} */
  #drawn = null;
  #running = Promise.resolve();
  #busy = false;
  #jumps = 0; // an animation stops when this changes under it
  /** Whether the page has passed for the player in `view`, or made the move that he chose in advance. */
  #answered = false;
  #pacing;
  #readOnly;
  #options;
  #controls;

  /** @param {BoardOptions} options */
  constructor(options) {
    const { signal, live = false } = options;
    this.#options = options;
    this.#readOnly = !options.onMove;
    this.#pacing = new Pacing(live);
    this.#controls = new Controls(
      this.#renderer,
      { play: (move) => this.#play(move), settle: () => this.#moveCards(this.#flight), hurry: () => this.#hurry() },
      live,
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

    const sizes = new ResizeObserver((changes) => {
      this.#renderer.measure();
      if (changes.some(({ target }) => target === this.element)) this.#redraw(0);
      else this.#moveCards(this.#flight);
    });
    sizes.observe(this.element);
    sizes.observe(this.notes);
    onChange(() => this.#redraw(this.#flight), signal);
    document.addEventListener("keydown", (event) => this.#readOnly || handleKey(this.#controls, event), { signal });
    signal.addEventListener("abort", () => {
      sizes.disconnect();
      this.#jumps++;
      this.setClock(null);
      this.setCountdown(null);
    });
  }

  /**
   * Animate to a view once those before it have been shown. Resolves when all have.
   * @param {View} view
   */
  show(view) {
    // Passing now lets the bots think while the board catches up, and tells it how much is to come.
    const passed = this.#passes(view, false);
    if (passed) this.#options.onMove?.("done", view);
    this.#pacing.add(this.#latest, view, passed);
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
    this.#pacing.queue = [];
    this.#pacing.waitsSince = performance.now();
    this.#busy = false;
    this.#sent = new SentMoves();
    this.#controls.advance.choice = null;
    this.#rest(view, glide ? this.#flight : 0, false);
  }

  /** @param {boolean} keepsUp whether other people are at the table */
  set keepsUp(keepsUp) {
    this.#pacing.keepsUp = this.#controls.advance.passStands = keepsUp;
  }

  get readOnly() {
    return this.#readOnly;
  }

  set readOnly(readOnly) {
    this.#readOnly = readOnly;
    if (!this.#busy) this.#offer(0);
  }

  /**
   * Highlight a move until the position changes.
   * @param {string | null} move
   */
  suggest(move) {
    this.#controls.suggest(move ? parseMove(move) : null);
  }

  /** The move that was called back did not happen: ask again. */
  refuse() {
    this.#answered = false;
    for (const waiting of this.#pacing.queue) waiting.passed = false;
    this.#offer(this.#flight);
  }

  /** Take back all that the player has been told, since it may tell another of his hand. */
  hush() {
    this.#renderer.announcements.replaceChildren();
    this.#renderer.prompt.dropRefusal();
  }

  /**
   * A speech bubble.
   * @param {number} seat
   * @param {string} text
   * @param {string} [look] "reaction" or "chat"
   */
  say(seat, text, look) {
    this.#renderer.seats[seat]?.say([text], 2500 + text.length * 40, look);
    if (this.view?.seats[seat]) this.#renderer.announce([`${whoIs(this.view, seat)}: ${text}`]);
  }

  /** @param {{seat: number, ends: number, length: number} | null} clock times as of `performance.now` */
  setClock(clock) {
    for (const [seat, plate] of this.#renderer.seats.entries()) plate.runClock(clock?.seat === seat ? clock : null);
  }

  /** @param {{ends: number, length: number} | null} countdown until silent attackers are passed for */
  setCountdown(countdown) {
    this.#renderer.prompt.runCountdown(countdown);
  }

  get #flight() {
    return this.#pacing.flight;
  }

  get #latest() {
    return this.#pacing.queue.at(-1)?.view ?? this.view;
  }

  /**
   * @param {View} view
   * @param {boolean} shown
   */
  #passes(view, shown) {
    const nothing = view.legal.join() === "done" && isAwaited(view, view.seat);
    return nothing && !this.#readOnly && Boolean(this.#options.passes?.(view, shown));
  }

  #hurry() {
    const { view } = this;
    if (!view || !this.#pacing.live || view.outcome || (this.#drawn?.asked && !this.#busy)) return false;
    this.#pacing.hurry();
    this.#renderer.prompt.tip = "";
    this.#controls.draw();
    return true;
  }

  async #run() {
    const [jumps, pacing] = [this.#jumps, this.#pacing];
    /** @type {BoardParts} */
    const parts = {
      renderer: this.#renderer,
      pacing,
      draw: (...picture) => this.#draw(...picture),
      isSent: (move) => this.#sent.has(move),
    };
    this.#busy = true;
    while (pacing.queue.length > 0) {
      const [next] = pacing.queue;
      for (const [ms, from = performance.now()] of animate(parts, this.view, next.view)) {
        const staying = pacing.stay(ms, from);
        if (staying) await staying;
        if (jumps !== this.#jumps) return;
      }
      pacing.queue.shift();
      this.#rest(next.view, this.#flight, next.passed);
      if (jumps !== this.#jumps) return;
    }
    this.#busy = false;
  }

  /**
   * @param {View} view
   * @param {number} flight
   * @param {boolean} passed whether the page has passed for the player in it already
   */
  #rest(view, flight, passed) {
    const [before, pacing, { prompt }] = [this.view, this.#pacing, this.#renderer];
    const changed = view.moves !== before?.moves || view.game !== before.game || view.covered !== before.covered;
    const said = prompt.node.lastChild?.textContent;
    this.view = view;
    if (!before || positionOf(view) !== positionOf(before)) this.#controls.suggestion = null;
    if (!before && view.moves > 0) pacing.changedAt = pacing.waitsSince = performance.now();
    const asks = this.#asks(view);
    const chosen = this.#controls.advance.review(view, asks);
    const move = passed ? null : (chosen ?? (asks && this.#passes(view, true) ? "done" : null));
    this.#answered = passed || move !== null;
    const needed = asks && !this.#answered;
    if ((needed && hasSay(view)) || view.outcome || (pacing.keepsUp && pacing.queue.length === 0)) pacing.caughtUp();
    prompt.tip = pacing.isLongWait ? t("prompt.hurry") : "";
    if (needed && !isFree(view)) prompt.dropRefusal();
    this.#offer(flight, true);
    this.#renderer.drawLog(view);
    if (needed && changed && hasSay(view) && !(isFree(view) && said === prompt.node.lastChild?.textContent)) {
      this.#renderer.announce(promptLine(view, true, this.#controls.target));
    }
    if (needed && changed && pacing.keepsUp && ringsFor(before, view)) playSound("turn");
    if (pacing.live && changed) this.#vibration.shown(before, view, { needed, answered: this.#answered });
    this.#options.onShown?.(view);
    if (move) queueMicrotask(() => this.view === view && this.#play(move));
  }

  /**
   * At the free pace a move may be made from a view that is a moment old.
   * @param {View} view
   */
  #asks(view) {
    const stage = isFree(view) && this.#pacing.live ? attackOf : (/** @type {View} */ { moves }) => moves;
    const outdated = this.#pacing.queue.some((later) => stage(later.view) !== stage(view));
    return !this.#readOnly && view.legal.length > 0 && !outdated;
  }

  /**
   * Draw the view at rest, with what the player can do in it.
   * @param {number} flight
   * @param {boolean} [anew] even if a deal or a bout's end is on show
   */
  #offer(flight, anew = false) {
    if (!this.view || (this.#drawn?.view.turn === -1 && !anew)) return;
    const view = this.#sent.madeIn(this.view);
    this.#draw(view, sceneOf(view), flight, { asked: this.#asks(view) && !this.#answered });
  }

  /**
   * @param {View} view in which `turn` is -1 between two bouts
   * @param {Scene} scene
   * @param {number} flight
   * @param {{asked?: boolean, stagger?: number, caption?: Line}} options `stagger` in flights
   */
  #draw(view, scene, flight, { asked = false, stagger = 0, caption }) {
    this.#drawn = { view, scene, asked };
    this.element.toggleAttribute("data-read-only", this.#readOnly);
    this.element.dataset.moves = String(view.moves);
    this.#controls.noteFocus();
    this.#moveCards(flight, stagger);
    this.#controls.offer(view, asked, this.#readOnly);
    if (!caption) return;
    this.#renderer.prompt.say(caption);
    this.setCountdown(null);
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
  async #play(move) {
    const { view } = this;
    if (!view) return;
    if (!this.#answered) this.#pacing.changedAt = performance.now();
    this.#pacing.waitsSince = performance.now();
    const answer = this.#options.onMove?.(move, view);
    if (!(isFree(view) ? this.#pacing.live : this.#options.answersLate?.())) return;

    // Only at the free pace can another move follow before the answer.
    this.#answered ||= !isFree(view);
    const sent = this.#sent.add(view, move);
    soundCard(move);
    this.#offer(this.#flight);
    const reason = await answer;
    const [latest, { card }] = [this.#latest ?? view, parseMove(move)];
    if (this.#options.signal.aborted) return;
    sent.madeBy = reason ? 0 : latest.moves;
    this.#offer(this.#flight);
    if (!reason || NEED_NO_WORD.includes(reason) || !card || !latest.hand.includes(card)) return;
    this.#controls.refuse(hasMessage(`late.${reason}`) ? [t(`late.${reason}`)] : refusalLine(view, reason, null));
  }
}
