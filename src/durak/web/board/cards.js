// One node a card, moved by difference: whatever has left one pile and turned up in another flies there.

import { cardBack, cardFace } from "../art/deck.js";
import { h } from "../core/dom.js";

/** @import { Place, Spot } from "./layout.js" */
/** @typedef {{duration: number, stagger?: number}} Flight */

const NODE_WIDTH = 100; // as in cards.css; a card gets its real size by scaling
const IN_THE_AIR = 500;
const EASING = "cubic-bezier(.25,.7,.3,1)";

/** @param {Spot} spot */
export function transformTo({ x, y, w, angle }) {
  return `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${w / NODE_WIDTH})`;
}

export class CardNode {
  /** @type {Animation[]} Kept here, since `getAnimations` would restyle the page for every card that moves. */
  #flights = [];
  /** Whether a finger has it, so that the moves of others leave it there. */
  held = false;

  /** @param {Place} place */
  constructor(place) {
    this.place = place;
    this.back = cardBack();
    /** @type {SVGSVGElement | null} */
    this.face = null;
    /** @type {string | null} */
    this.shows = null;
    this.paper = h("div", "paper", this.back);
    this.node = h("div", "card", this.paper);
  }

  /**
   * @param {Place} place
   * @param {number} duration
   * @param {number} delay
   */
  moveTo(place, duration, delay) {
    const { node } = this;
    const [was, to] = [this.place, transformTo(place)];
    this.place = place;
    this.held &&= was.pile === place.pile && was.card === place.card;
    if (this.held) return;
    node.style.zIndex = String(place.z);
    node.classList.toggle("buried", Boolean(place.buried));
    // A hand that is covered must not linger in sight.
    this.#turn({ duration: was.pile === "hand" && place.pile === "hand" ? 0 : duration, delay, fill: "backwards" });
    if (node.dataset.at === to) return;
    const flying = this.#flights.some(({ playState }) => playState === "running");
    const from = flying ? getComputedStyle(node).transform : node.style.transform;
    this.#land();
    node.style.transform = node.dataset.at = to;
    if (!duration || !from) return;
    const zIndex = was.pile === place.pile || place.pile === "hand" ? place.z : IN_THE_AIR + place.z;
    /** @type {KeyframeAnimationOptions} */
    const timing = { duration, delay, easing: EASING, fill: "backwards" };
    // Two animations, because the compositor takes over only one that is purely a transform.
    this.#flights = [
      node.animate({ transform: [from, to] }, timing),
      node.animate({ zIndex: [zIndex, zIndex], visibility: ["visible", "visible"] }, timing),
    ];
  }

  #land() {
    for (const flight of this.#flights.splice(0)) flight.cancel();
  }

  /**
   * Follow a finger, until it lets go or the card leaves the hand.
   * @param {number} x
   * @param {number} y
   */
  holdAt(x, y) {
    this.held = true;
    this.#land();
    this.node.style.transform = this.node.dataset.at = transformTo({ x, y, w: this.place.w, angle: 0 });
    this.node.style.zIndex = String(2 * IN_THE_AIR);
  }

  /** @param {KeyframeAnimationOptions} timing */
  #turn(timing) {
    const { card } = this.place;
    if (card === this.shows) return;
    const old = this.face;
    this.shows = card;
    this.face = card ? cardFace(card) : null;
    if (this.face) this.paper.append(this.face);
    if (!timing.duration || (old && this.face)) return old?.remove();
    this.back.animate({ visibility: ["visible", "visible"] }, timing);
    this.face?.animate({ opacity: [0, 1, 1, 1] }, timing);
    old?.animate({ opacity: [1, 1, 1, 0] }, timing).addEventListener("finish", () => old.remove());
  }
}

export class Cards {
  /** @type {CardNode[]} In the order of their places. */
  nodes = [];

  /** @param {(pile: string) => HTMLElement} groupOf the parent of a pile's nodes */
  constructor(groupOf) {
    this.groupOf = groupOf;
  }

  /** @param {EventTarget | null} target */
  at(target) {
    return this.nodes.find(({ node }) => target instanceof Node && node.contains(target));
  }

  /** @param {string} pile */
  in(pile) {
    return this.nodes.filter(({ place }) => place.pile === pile);
  }

  /**
   * @param {Place[]} places
   * @param {Flight} flight
   */
  arrange(places, { duration, stagger = 0 }) {
    const free = new Set(this.nodes);
    /** @type {(CardNode | undefined)[]} */
    const chosen = [];
    /** @param {(was: Place, place: Place) => boolean} fits */
    const match = (fits) => {
      for (const [index, place] of places.entries()) {
        const cardNode = chosen[index] ?? [...free].find((cardNode) => fits(cardNode.place, place));
        chosen[index] = cardNode;
        if (cardNode) free.delete(cardNode);
      }
    };
    match((was, place) => place.card !== null && was.card === place.card);
    match((was, place) => was.pile === place.pile && was.card === null && place.card === null);
    match((was, place) => was.pile === place.pile && was.pile.startsWith("seat"));
    match(() => true);
    for (const { node } of free) node.remove();

    this.nodes = places.map((place, index) => chosen[index] ?? new CardNode(place));
    /** @type {Map<string, number>} */
    const arrivals = new Map();
    for (const [index, place] of places.entries()) {
      const cardNode = this.nodes[index];
      const earlier = cardNode.place.pile === place.pile ? -1 : (arrivals.get(place.pile) ?? 0);
      if (earlier >= 0) arrivals.set(place.pile, earlier + 1);
      cardNode.moveTo(place, duration, duration && Math.max(0, earlier) * stagger);
    }
    this.#regroup();
  }

  /** Keep the document in reading order, moving as few nodes as can be: a moved node loses focus. */
  #regroup() {
    for (const { node, place } of this.nodes) {
      if (node.parentNode !== this.groupOf(place.pile)) node.remove();
    }
    /** @type {Map<HTMLElement, Element>} */
    const last = new Map();
    for (const { node, place } of this.nodes) {
      const group = this.groupOf(place.pile);
      const next = last.has(group) ? last.get(group)?.nextElementSibling : group.firstElementChild;
      if (next !== node) group.insertBefore(node, next ?? null);
      last.set(group, node);
    }
  }
}
