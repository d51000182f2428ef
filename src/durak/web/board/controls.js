// The player's side of the board: turns taps, drags and keys into one of the server's legal moves.

import { t } from "../core/i18n.js";
import { button } from "../core/widgets.js";
import { playSound } from "../sounds.js";
import { Advance, offerInAdvance } from "./advance.js";
import { attackOf, isFree, openCards } from "./bout.js";
import { Chooser } from "./chooser.js";
import { enableDrag } from "./drag.js";
import { droppedBeside, droppedOn, isTransfer, spotUnder, tapped } from "./intent.js";
import { markButton, markCards } from "./marks.js";
import { parseMove } from "./notation.js";
import { advanceLine, hasSay, promptLine, refusalLine, whyNotNow } from "./prompts.js";
import { StrayTaps } from "./stray-taps.js";

/** @import { View } from "../core/types.js" */
/** @import { CardNode } from "./cards.js" */
/** @import { Intent } from "./intent.js" */
/** @import { Move } from "./notation.js" */
/** @import { Renderer } from "./renderer.js" */
/** @import { Line } from "./words.js" */

/**
 * @typedef {object} Actions
 * @property {(move: string) => void} play
 * @property {() => void} settle puts a dragged card back
 * @property {() => boolean} hurry gives whether there was anything to hurry
 */

const READING = 2200; // ms for which a refusal outlasts the moves of others
const NOTHING = { card: false, pass: false };

export class Controls {
  /** @type {View | null} */
  view = null;
  /** @type {Move[]} Empty unless the player may move. */
  moves = [];
  /** @type {string | null} The card to be beaten. */
  target = null;
  /** @type {Move | null} */
  suggestion = null;
  readOnly = false;
  /** What he may choose before his turn. */
  early = NOTHING;
  advance = new Advance();
  /** Whether the player chose the target, so that no other card may be covered in its place. */
  #aimed = false;
  #cursor = 0;
  #keepFocus = false;
  #strayTaps = new StrayTaps(() => this.draw());
  #chooser = new Chooser((move) => this.#play(move));
  #button = button("", (event) => this.#press(event), "call");

  /**
   * @param {Renderer} renderer
   * @param {Actions} actions
   * @param {boolean} live whether other seats take their turns meanwhile
   */
  constructor(renderer, actions, live) {
    this.renderer = renderer;
    this.actions = actions;
    this.live = live;
    renderer.actions.append(this.#button);
    renderer.groups.hand.after(this.#chooser.node);
    renderer.node.addEventListener("click", (event) => this.#click(event));
    enableDrag(renderer.node, {
      grab: (target) => this.hand.find((cardNode) => !this.readOnly && cardNode === renderer.cards.at(target)),
      drop: (cardNode, point) => {
        const asked = this.moves.length > 0;
        if (point && point.y < renderer.zones.hand.y) this.#drop(cardNode, point);
        if (!asked || this.moves.length > 0) actions.settle();
      },
    });
  }

  get hand() {
    return this.view?.seat === null || this.view?.covered ? [] : this.renderer.cards.in("hand");
  }

  /** The attacking cards among which the defender may choose. */
  get open() {
    return this.view && this.moves.some((move) => move.kind === "take") ? openCards(this.view) : [];
  }

  /** Whether the player's role has only just changed under his finger. */
  get settling() {
    return this.#strayTaps.settling;
  }

  /** Call before cards move, so that the keyboard's place in the hand outlives the card that had it. */
  noteFocus() {
    const index = this.hand.findIndex(({ node }) => node === document.activeElement);
    if (index >= 0) this.#cursor = index;
    this.#keepFocus = index >= 0 && this.hand[index].node.matches(":focus-visible");
  }

  /**
   * @param {View} view in which `turn` is -1 between two bouts
   * @param {boolean} asked whether the player may move now
   * @param {boolean} readOnly
   */
  offer(view, asked, readOnly) {
    const [before, choices] = [this.view, this.#chooser.moves];
    const same = before && (isFree(view) ? attackOf(view) === attackOf(before) : view.moves === before.moves);
    if (!asked || !same || !choices.every(({ text }) => view.legal.includes(text))) this.closeChooser();
    [this.view, this.readOnly] = [view, readOnly];
    this.moves = asked ? view.legal.map(parseMove) : [];
    this.early = this.live && !readOnly ? offerInAdvance(view) : NOTHING;
    if (view.turn === -1) this.advance.choice = null;
    if (!this.open.includes(this.target ?? "")) [this.target, this.#aimed] = [this.open[0] ?? null, false];
    const adds = this.early.pass || (asked && view.table.length > 0 && view.seat !== view.bout.defender);
    if (this.live) this.#strayTaps.noteRole(adds, asked);
    this.draw();
    if (this.#keepFocus && document.activeElement === document.body) this.focusCard(0);
  }

  /** Bring marks, labels and the button up to date. */
  draw() {
    const { view, hand, renderer } = this;
    if (!view) return;
    const asked = this.moves.length > 0;
    const cursor = hand[Math.min(this.#cursor, hand.length - 1)];
    markCards(this, view, cursor);
    markButton(this, view, this.#button);
    renderer.prompt.node.toggleAttribute("data-default-focus", !this.readOnly && !cursor);
    renderer.node.toggleAttribute("data-asked", asked);
    renderer.node.toggleAttribute("data-settling", this.settling);
    if (this.advance.choice) renderer.prompt.say(advanceLine(this.advance.choice), "advance");
    else if (view.turn !== -1)
      renderer.prompt.say(promptLine(view, asked, this.target), asked && hasSay(view) ? "turn" : "");
  }

  /**
   * What a tap on a card of the hand would do.
   * @param {View} view
   * @param {string} card
   */
  intentOf(view, card) {
    return tapped(view, card, this.#movesOf(card), this.target, this.#aimed);
  }

  /**
   * A tap on a card, or Enter.
   * @param {CardNode} cardNode
   */
  activate(cardNode) {
    const { card } = cardNode.place;
    if (!card || !this.view) return;
    if (this.open.includes(card)) return this.aim(card);
    if (!this.hand.includes(cardNode)) return;
    if (this.early.card) this.pick(this.advance.choice === card ? null : card);
    else this.#choose(cardNode, this.intentOf(this.view, card));
  }

  /**
   * Choose in advance.
   * @param {string | null} choice a card or "done"; null takes the choice back
   * @param {string | null} [target]
   */
  pick(choice, target) {
    if (!this.view || (!choice && !this.advance.choice)) return;
    this.advance.choose(this.view, choice, target);
    this.renderer.prompt.dropRefusal();
    this.draw();
    this.renderer.announce(choice ? advanceLine(choice) : [t("advance.cancelled")]);
  }

  /** @param {string} card */
  aim(card) {
    [this.target, this.#aimed] = [card, true];
    this.closeChooser();
    this.renderer.prompt.dropRefusal();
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
    else if (text === "done" && this.early.pass) this.pick(this.advance.choice === text ? null : text);
  }

  hurry() {
    this.#strayTaps.hurried = this.actions.hurry() || this.#strayTaps.hurried;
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
    if (this.#chooser.close()) this.focusCard(0);
  }

  /** @param {Line} line */
  refuse(line) {
    const othersMove = this.view && this.live && (isFree(this.view) || this.moves.length === 0);
    this.renderer.prompt.refuse(line, othersMove ? READING : 0);
    this.renderer.announce(line);
  }

  /** @param {string} card */
  #movesOf(card) {
    return this.moves.filter((move) => move.card === card);
  }

  /** @param {MouseEvent} event */
  #press(event) {
    if (!this.#strayTaps.isRepeat(event) && !this.settling) this.call(this.#button.dataset.move ?? "");
  }

  /** @param {MouseEvent} event */
  #click(event) {
    // The path is as it was before the chooser or the button redrew itself.
    const path = event.composedPath();
    if (path.includes(this.#chooser.node)) return;
    this.closeChooser();
    const { cards, spare, dock, notes, overlay } = this.renderer;
    if (this.#strayTaps.isRepeat(event) || [dock, notes, overlay].some((part) => path.includes(part))) return;
    const cardNode = cards.at(event.target);
    if (cardNode) this.activate(cardNode);
    else if (path.includes(spare)) this.#transfer();
    else this.hurry();
  }

  /** A tap on the spare place. */
  #transfer() {
    const moves = this.moves.filter(isTransfer);
    const cardNode = this.hand.find(({ place }) => place.card === moves[0]?.card);
    if (cardNode) this.#choose(cardNode, { moves, ask: this.#strayTaps.hurried });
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
    const defends = this.open.length > 0 || (this.early.card && !this.early.pass);
    const spots = defends ? [...renderer.cards.in("table").map(({ place }) => place), ...spare] : [];
    const under = spotUnder(point, spots);
    if (this.early.card) return this.pick(card, under?.card);
    if (under)
      return this.#choose(cardNode, under.card ? droppedOn(view, card, moves, under.card) : droppedBeside(moves));
    // It may have been meant for the attack, and have missed.
    const intent = this.intentOf(view, card);
    this.#choose(cardNode, { ...intent, ask: intent.moves.some(isTransfer) });
  }

  /**
   * @param {CardNode} cardNode
   * @param {Intent} intent
   */
  #choose(cardNode, { moves, ask, refusal }) {
    const { view } = this;
    if (!view || this.readOnly || view.turn === null) return;
    this.#cursor = this.hand.indexOf(cardNode);
    if (moves.length === 1 && !ask && !this.settling) return this.#play(moves[0].text);
    if (moves.length > 0) return this.#chooser.open(cardNode, moves, this.renderer.zones);
    // His last move is on its way.
    if (!this.moves.length && view.turn === view.seat) return;
    const given = view.turn !== -1 && view.why_not[cardNode.place.card ?? ""];
    const code = given && given !== "not-your-turn" ? given : this.moves.length ? "other" : whyNotNow(view);
    if (!matchMedia("(prefers-reduced-motion)").matches) {
      cardNode.paper.animate({ rotate: ["0deg", "-3deg", "3deg", "-2deg", "0deg"] }, 280);
    }
    playSound("refuse");
    this.refuse(refusal ?? refusalLine(view, code, this.target));
  }

  /** @param {string} text */
  #play(text) {
    this.#strayTaps.notePlay();
    this.closeChooser();
    [this.moves, this.#aimed] = [[], false];
    this.renderer.node.removeAttribute("data-asked");
    this.renderer.prompt.dropRefusal();
    this.actions.play(text);
  }
}
