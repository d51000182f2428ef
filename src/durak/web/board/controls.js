// The player's side of the board: turns taps, drags and keys into one of the server's legal moves.

import { assign, fill, h } from "../core/dom.js";
import { rich, t } from "../core/i18n.js";
import { button } from "../core/widgets.js";
import { playSound } from "../sounds.js";
import { enableDrag } from "./drag.js";
import { droppedBeside, droppedOn, isTransfer, spotUnder, tapped } from "./intent.js";
import { cardChip, cardName, parseMove } from "./notation.js";
import { doneLabel, promptLine, refusalLine, whoIs } from "./words.js";

/** @import { View } from "../core/types.js" */
/** @import { CardNode } from "./cards.js" */
/** @import { Intent } from "./intent.js" */
/** @import { Move } from "./notation.js" */
/** @import { Renderer } from "./renderer.js" */
/** @import { Line } from "./words.js" */

const DOUBLE_CLICK = 450; // ms; by then another card has slid under the pointer

export class Controls {
  /** @type {View | null} */
  view = null;
  /** @type {Move[]} Empty unless the board waits for the player. */
  moves = [];
  /** @type {string | null} The card to be beaten. */
  target = null;
  /** @type {Move | null} */
  suggestion = null;
  /** Whether the player chose the target, so that no other card may be covered in its place. */
  #aimed = false;
  #playedAt = -Infinity;
  #cursor = 0;
  #keepFocus = false;
  #chooser = h("div", { class: "chooser", role: "group", "aria-label": t("move.choose") });
  #button = button("", (event) => this.#isRepeatedClick(event) || this.call(this.#button.dataset.move ?? ""), "call");

  /**
   * @param {Renderer} renderer
   * @param {(move: string) => void} play
   * @param {() => void} settle puts a dragged card back
   */
  constructor(renderer, play, settle) {
    this.renderer = renderer;
    this.onPlay = play;
    renderer.actions.append(this.#button);
    renderer.groups.hand.after(this.#chooser);
    renderer.node.addEventListener("click", (event) => {
      if (this.#chooser.contains(/** @type {Node} */ (event.target))) return;
      this.closeChooser();
      const cardNode = renderer.cards.at(event.target);
      if (this.#isRepeatedClick(event)) return;
      if (cardNode) this.activate(cardNode);
      else if (renderer.spare.contains(/** @type {Node} */ (event.target))) this.#transfer();
    });
    enableDrag(renderer.node, {
      grab: (target) =>
        this.moves.length ? this.hand.find((cardNode) => cardNode === renderer.cards.at(target)) : undefined,
      drop: (cardNode, point) => {
        const asked = this.moves.length > 0;
        if (point && point.y < renderer.zones.hand.y) this.#drop(cardNode, point);
        if (!asked || this.moves.length > 0) settle();
      },
    });
  }

  get hand() {
    return this.view?.seat === null ? [] : this.renderer.cards.in("hand");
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
    if (!this.open.includes(this.target ?? "")) [this.target, this.#aimed] = [this.open[0] ?? null, false];
    const plays = view.seat !== null && view.playing.includes(view.seat) && !view.seats[view.seat].resigned;
    this.#button.hidden = readOnly || !plays || view.turn === null;
    this.draw();
    if (this.#keepFocus && document.activeElement === document.body) this.focusCard(0);
  }

  /** Bring marks, labels and the button up to date. */
  draw() {
    const { view, moves, suggestion, open, hand } = this;
    if (!view) return;
    const asked = moves.length > 0;
    const target = this.target ?? (view.bout.taking ? null : view.table.find((pair) => !pair.cover)?.attack);
    const plays = !this.renderer.node.hasAttribute("data-read-only");
    const cursor = hand[Math.min(this.#cursor, hand.length - 1)];
    for (const cardNode of this.renderer.cards.nodes) {
      const { card } = cardNode.place;
      const mine = hand.includes(cardNode);
      const playable = mine && card !== null && this.#tapped(view, card).moves.length > 0;
      const aimable = open.length > 1 && open.includes(card ?? "");
      const label = this.#labelOf(cardNode);
      assign(cardNode.node, {
        "data-card": card,
        "data-state": mine && asked && (playable ? "playable" : "dimmed"),
        "data-target": card !== null && card === target && cardNode.place.pile === "table",
        "data-suggested": card !== null && card === suggestion?.card,
        role: mine || aimable ? "button" : label && "img",
        tabindex: aimable || cardNode === cursor ? 0 : mine && -1,
        "data-default-focus": cardNode === cursor && plays,
        "aria-label": label,
        "aria-disabled": mine && !playable && "true",
        "aria-pressed": aimable && String(card === target),
      });
    }
    const call = view.bout.defender === view.seat ? "take" : "done";
    const key = call === "take" ? "T" : "D";
    fill(
      this.#button,
      call === "take" ? t(`move.take.${view.rules.pace}`) : doneLabel(view),
      h("kbd", { "aria-hidden": "true" }, key),
    );
    assign(this.#button, {
      "data-move": call,
      "data-suggested": suggestion?.text === call,
      "aria-keyshortcuts": key,
      "aria-disabled": !moves.some((move) => move.text === call) && "true",
    });
    this.renderer.prompt.toggleAttribute("data-default-focus", plays && !cursor);
    this.renderer.node.toggleAttribute("data-asked", asked);
    this.renderer.drawPrompt(promptLine(view, asked, this.target), asked ? "turn" : "");
  }

  /**
   * A tap on a card, or Enter.
   * @param {CardNode} cardNode
   */
  activate(cardNode) {
    const { card } = cardNode.place;
    if (!card) return;
    if (this.open.includes(card)) return this.aim(card);
    if (this.view && this.hand.includes(cardNode)) this.#choose(cardNode, this.#tapped(this.view, card));
  }

  /** @param {string} card */
  aim(card) {
    [this.target, this.#aimed] = [card, true];
    this.closeChooser();
    this.draw();
    if (this.view) this.renderer.announce(promptLine(this.view, true, card));
  }

  /** @param {Move | null} move to highlight; it overrides the player's choice of a target */
  suggest(move) {
    this.suggestion = move;
    if (move) this.#aimed = false;
    if (move?.target && this.open.includes(move.target)) this.target = move.target;
    this.draw();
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
    this.renderer.drawPrompt(line, "refusal");
    this.renderer.announce(line);
    playSound("refuse");
  }

  /** @param {CardNode} cardNode */
  #labelOf({ place: { card, pile } }) {
    if (!card || !this.view || pile === "stock") return null;
    const name = cardName(card);
    if (pile.startsWith("seat")) return `${whoIs(this.view, Number(pile.slice(5)))}: ${name}`;
    const covered = this.view.table.find((pair) => pair.cover === card);
    if (covered) return t("card.covers", { card: name, target: cardName(covered.attack, true) });
    return card.endsWith(this.view.trump) ? t("card.trump", { card: name }) : name;
  }

  /** @param {string} card */
  #movesOf(card) {
    return this.moves.filter((move) => move.card === card);
  }

  /**
   * @param {View} view
   * @param {string} card
   */
  #tapped(view, card) {
    return tapped(view, card, this.#movesOf(card), this.target, this.#aimed);
  }

  /** A tap on the spare place. */
  #transfer() {
    const moves = this.moves.filter(isTransfer);
    const cardNode = this.hand.find(({ place }) => place.card === moves[0]?.card);
    if (cardNode) this.#choose(cardNode, { moves });
  }

  /**
   * A card dropped on a certain place means that place; anywhere else on the table it is a tap.
   * @param {CardNode} cardNode
   * @param {{x: number, y: number}} point
   */
  #drop(cardNode, point) {
    const { view, renderer } = this;
    const { card } = cardNode.place;
    if (!view || !card) return;
    const moves = this.#movesOf(card);
    const spare = renderer.spareSpot ? [{ ...renderer.spareSpot, card: null }] : [];
    const spots = this.open.length ? [...renderer.cards.in("table").map(({ place }) => place), ...spare] : [];
    const under = spotUnder(point, spots);
    if (under)
      return this.#choose(cardNode, under.card ? droppedOn(view, card, moves, under.card) : droppedBeside(moves));
    // It may have been meant for the attack, and have missed.
    const intent = this.#tapped(view, card);
    this.#choose(cardNode, { ...intent, ask: intent.moves.some(isTransfer) });
  }

  /**
   * @param {CardNode} cardNode
   * @param {Intent} intent
   */
  #choose(cardNode, { moves, ask, refusal }) {
    const { view } = this;
    if (!view) return;
    this.#cursor = this.hand.indexOf(cardNode);
    if (moves.length === 1 && !ask) return this.#play(moves[0].text);
    if (moves.length === 0) {
      const waiting =
        view.turn !== null && view.turn !== view.seat && !this.renderer.node.hasAttribute("data-read-only");
      const code = this.moves.length
        ? (view.why_not[cardNode.place.card ?? ""] ?? "other")
        : waiting && "not-your-turn";
      if (!code) return;
      if (!matchMedia("(prefers-reduced-motion)").matches) {
        cardNode.paper.animate({ rotate: ["0deg", "-3deg", "3deg", "-2deg", "0deg"] }, 280);
      }
      return this.refuse(refusal ?? refusalLine(view, code, this.target));
    }
    const oneCard = moves.every((move) => move.card === cardNode.place.card);
    cardNode.node.toggleAttribute("data-chosen", oneCard);
    const buttons = moves.map(({ kind, card, target, text }) => {
      const words = rich(`move.${kind}`, { target: target ? cardChip(target, true) : "" });
      const label = [h("span", {}, ...words), !oneCard && card && cardChip(card)];
      return assign(
        button(label, () => this.#play(text), kind === "cover" ? "primary" : "danger"),
        { "data-move": text },
      );
    });
    const { prompt, hand } = this.renderer.zones;
    Object.assign(this.#chooser.style, { left: `${hand.x}px`, width: `${hand.w}px`, top: `${prompt.y + prompt.h}px` });
    fill(this.#chooser, ...buttons);
    buttons[0].focus({ preventScroll: true });
  }

  /** @param {string} text */
  #play(text) {
    this.#playedAt = performance.now();
    this.closeChooser();
    [this.moves, this.#aimed] = [[], false];
    this.renderer.node.removeAttribute("data-asked");
    this.onPlay(text);
  }

  /** @param {MouseEvent} event */
  #isRepeatedClick(event) {
    return event.detail > 1 && performance.now() - this.#playedAt < DOUBLE_CLICK;
  }
}
