// The player's side of the board: turns taps, drags and keys into one of the server's legal moves.

import { assign, fill, h } from "../core/dom.js";
import { rich, t } from "../core/i18n.js";
import { button } from "../core/widgets.js";
import { playSound } from "../sounds.js";
import { enableDrag } from "./drag.js";
import { TALLNESS } from "./layout.js";
import { cardChip, cardName, parseMove } from "./notation.js";
import { promptLine, refusalLine, whoIs } from "./words.js";

/** @import { View } from "../core/types.js" */
/** @import { Piece } from "./cards.js" */
/** @import { Spot } from "./layout.js" */
/** @import { Move } from "./notation.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Line } from "./words.js" */

const DOUBLE_CLICK = 450; // ms; by then another card has slid under the pointer

/** @type {(point: {x: number, y: number}, spot: Spot) => boolean} */
const isOver = (point, { x, y, w }) => Math.abs(point.x - x) < w * 0.7 && Math.abs(point.y - y) < w * TALLNESS * 0.65;

export class Controls {
  /** @type {View | null} */
  view = null;
  /** @type {Move[]} Empty unless the board waits for the player. */
  moves = [];
  /** @type {string | null} The card to be beaten. */
  target = null;
  /** @type {Move | null} */
  suggestion = null;
  #playedAt = -Infinity;
  #cursor = 0;
  #keepFocus = false;
  #chooser = h("div", { class: "chooser", role: "group", "aria-label": t("move.choose") });
  #button = button("", (event) => this.#isEcho(event) || this.call(this.#button.dataset.move ?? ""), "call");

  /**
   * @param {Stage} stage
   * @param {(move: string) => void} play
   * @param {() => void} settle puts a dragged card back
   */
  constructor(stage, play, settle) {
    this.stage = stage;
    this.onPlay = play;
    stage.actions.append(this.#button);
    stage.groups.hand.after(this.#chooser);
    stage.node.addEventListener("click", (event) => {
      if (this.#chooser.contains(/** @type {Node} */ (event.target))) return;
      this.closeChooser();
      const piece = stage.cards.at(event.target);
      if (this.#isEcho(event)) return;
      if (piece) this.activate(piece);
      else if (stage.spare.contains(/** @type {Node} */ (event.target))) this.#transfer();
    });
    enableDrag(stage.node, {
      grab: (target) => (this.moves.length ? this.hand.find((piece) => piece === stage.cards.at(target)) : undefined),
      drop: (piece, point) => {
        const asked = this.moves.length > 0;
        if (point && point.y < stage.zones.hand.y) this.#drop(piece, point);
        if (!asked || this.moves.length > 0) settle();
      },
    });
  }

  get hand() {
    return this.view?.seat === null ? [] : this.stage.cards.in("hand");
  }

  /** The attacking cards among which the defender may choose. */
  get open() {
    const defending = this.moves.some((move) => move.kind === "take");
    return defending && this.view ? this.view.table.filter((pair) => !pair.cover).map((pair) => pair.attack) : [];
  }

  /** Call before cards move, so that the keyboard's place in the hand outlives the card that had it. */
  noteFocus() {
    const index = this.hand.findIndex(({ node }) => node === document.activeElement);
    if (index >= 0) this.#cursor = index;
    this.#keepFocus = index >= 0 && this.hand[index].node.matches(":focus-visible");
  }

  /**
   * @param {View} view
   * @param {boolean} asked whether the player may move now
   * @param {boolean} readOnly
   */
  offer(view, asked, readOnly) {
    if (view.moves !== this.view?.moves || !asked) this.closeChooser();
    this.view = view;
    this.moves = asked ? view.legal.map(parseMove) : [];
    if (!this.open.includes(this.target ?? "")) this.target = this.open[0] ?? null;
    this.#button.hidden = readOnly || view.seat === null || !view.playing.includes(view.seat) || view.turn === null;
    this.draw();
    if (this.#keepFocus && document.activeElement === document.body) this.focusCard(0);
  }

  /** Bring marks, labels and the button up to date. */
  draw() {
    const { view, moves, suggestion, open, hand } = this;
    if (!view) return;
    const asked = moves.length > 0;
    const target = this.target ?? (view.bout.taking ? null : view.table.find((pair) => !pair.cover)?.attack);
    const cursor = hand[Math.min(this.#cursor, hand.length - 1)];
    for (const piece of this.stage.cards.pieces) {
      const { card } = piece.place;
      const mine = hand.includes(piece);
      const playable = mine && moves.some((move) => move.card === card);
      const aimable = open.length > 1 && open.includes(card ?? "");
      const label = this.#labelOf(piece);
      assign(piece.node, {
        "data-card": card,
        "data-state": mine && asked && (playable ? "playable" : "dimmed"),
        "data-target": card !== null && card === target && piece.place.pile === "table",
        "data-suggested": card !== null && card === suggestion?.card,
        role: mine || aimable ? "button" : label && "img",
        tabindex: aimable || piece === cursor ? 0 : mine && -1,
        "aria-label": label,
        "aria-disabled": mine && !playable && "true",
        "aria-pressed": aimable && String(card === target),
      });
    }
    const call = view.bout.defender === view.seat ? "take" : "done";
    const key = call === "take" ? "T" : "D";
    // Russian says "Бито" only of cards that have been beaten.
    const label = call === "done" && view.table.some((pair) => !pair.cover) ? "enough" : call;
    fill(this.#button, t(`move.${label}.${view.rules.pace}`), h("kbd", { "aria-hidden": "true" }, key));
    assign(this.#button, {
      "data-move": call,
      "data-suggested": suggestion?.text === call,
      "aria-keyshortcuts": key,
      "aria-disabled": !moves.some((move) => move.text === call) && "true",
    });
    this.stage.node.toggleAttribute("data-asked", asked);
    this.stage.drawPrompt(promptLine(view, asked, this.target), asked ? "turn" : "");
  }

  /**
   * A tap on a card, or Enter.
   * @param {Piece} piece
   */
  activate(piece) {
    const { card } = piece.place;
    if (!card) return;
    if (this.open.includes(card)) return this.aim(card);
    if (!this.hand.includes(piece)) return;
    const moves = this.moves.filter((move) => move.card === card);
    const covers = moves.filter((move) => move.target);
    const cover = covers.find((move) => move.target === this.target) ?? covers[0];
    this.#choose(piece, [...(cover ? [cover] : []), ...moves.filter((move) => !move.target)]);
  }

  /** @param {string} card */
  aim(card) {
    this.target = card;
    this.draw();
    if (this.view) this.stage.announce(promptLine(this.view, true, card));
  }

  /** @param {string} text "take" or "done" */
  call(text) {
    if (this.moves.some((move) => move.text === text)) this.#play(text);
  }

  /** @param {number} step along the hand; the first press only finds the current card */
  focusCard(step) {
    const { hand } = this;
    const index = hand.findIndex(({ node }) => node === document.activeElement);
    if (!hand.length) return;
    this.#cursor = index < 0 ? Math.min(this.#cursor, hand.length - 1) : (index + step + hand.length) % hand.length;
    for (const [place, { node }] of hand.entries()) node.tabIndex = place === this.#cursor ? 0 : -1;
    hand[this.#cursor].node.focus({ preventScroll: true });
  }

  closeChooser() {
    const focused = this.#chooser.querySelector(":focus-visible");
    fill(this.#chooser);
    for (const { node } of this.hand) node.removeAttribute("data-chosen");
    if (focused) this.focusCard(0);
  }

  /** @param {Line} line */
  refuse(line) {
    this.stage.drawPrompt(line, "refusal");
    this.stage.announce(line);
    playSound("refuse");
  }

  /** @param {Piece} piece */
  #labelOf({ place: { card, pile } }) {
    if (!card || !this.view || pile === "stock") return null;
    const name = cardName(card);
    if (pile.startsWith("seat")) return `${whoIs(this.view, Number(pile.slice(5)))}: ${name}`;
    const covered = this.view.table.find((pair) => pair.cover === card);
    if (covered) return t("card.covers", { card: name, target: cardName(covered.attack, true) });
    return card.endsWith(this.view.trump) ? t("card.trump", { card: name }) : name;
  }

  /** A tap on the spare place. */
  #transfer() {
    const moves = this.moves.filter(({ kind }) => kind === "transfer" || kind === "show");
    const piece = this.hand.find(({ place }) => place.card === moves[0]?.card);
    if (piece) this.#choose(piece, moves);
  }

  /**
   * A card dropped on a certain place means that place; anywhere else on the table it is a tap.
   * @param {Piece} piece
   * @param {{x: number, y: number}} point
   */
  #drop(piece, point) {
    const { spareSpot, cards } = this.stage;
    const moves = this.moves.filter((move) => move.card === piece.place.card);
    const under = cards.in("table").find(({ place }) => this.open.includes(place.card ?? "") && isOver(point, place));
    const target = under?.place.card;
    const covers = moves.filter((move) => move.target === target);
    const transfers = moves.filter((move) => !move.target);
    if (covers.length) this.#choose(piece, covers);
    else if (spareSpot && isOver(point, spareSpot) && transfers.length) this.#choose(piece, transfers);
    else if (target && moves.length > transfers.length)
      this.refuse(rich("why.not-this", { target: cardChip(target, true) }));
    else this.activate(piece);
  }

  /**
   * @param {Piece} piece
   * @param {Move[]} moves what the card could do
   */
  #choose(piece, moves) {
    const { view } = this;
    if (!view) return;
    this.#cursor = this.hand.indexOf(piece);
    if (moves.length === 1) return this.#play(moves[0].text);
    if (moves.length === 0) {
      const waiting = view.turn !== null && view.turn !== view.seat && !this.stage.node.hasAttribute("data-read-only");
      const code = this.moves.length ? (view.why_not[piece.place.card ?? ""] ?? "other") : waiting && "not-your-turn";
      if (!code) return;
      if (!matchMedia("(prefers-reduced-motion)").matches) {
        piece.paper.animate({ rotate: ["0deg", "-3deg", "3deg", "-2deg", "0deg"] }, 280);
      }
      return this.refuse(refusalLine(view, code, this.target));
    }
    const oneCard = moves.every((move) => move.card === piece.place.card);
    piece.node.toggleAttribute("data-chosen", oneCard);
    const buttons = moves.map(({ kind, card, target, text }) => {
      const words = rich(`move.${kind}`, { target: target ? cardChip(target, true) : "" });
      const label = [h("span", {}, ...words), !oneCard && card && cardChip(card)];
      return assign(
        button(label, () => this.#play(text), kind === "cover" ? "primary" : "danger"),
        { "data-move": text },
      );
    });
    const { prompt, hand } = this.stage.zones;
    Object.assign(this.#chooser.style, { left: `${hand.x}px`, width: `${hand.w}px`, top: `${prompt.y + prompt.h}px` });
    fill(this.#chooser, ...buttons);
    buttons[0].focus({ preventScroll: true });
  }

  /** @param {string} text */
  #play(text) {
    this.#playedAt = performance.now();
    this.closeChooser();
    this.moves = [];
    this.stage.node.removeAttribute("data-asked");
    this.onPlay(text);
  }

  /** @param {MouseEvent} event */
  #isEcho(event) {
    return event.detail > 1 && performance.now() - this.#playedAt < DOUBLE_CLICK;
  }
}
