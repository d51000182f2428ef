// The board's nodes, and drawing one moment on them. It decides nothing.

import { suitIcon } from "../art/deck.js";
import { assign, fill, h } from "../core/dom.js";
import { rich, t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { Cards, transformTo } from "./cards.js";
import { nameOf } from "./characters.js";
import { otherSeats, pairSpots, placeCards } from "./layout.js";
import { cardChip, cardName } from "./notation.js";
import { Prompt } from "./prompt.js";
import { SeatPlate } from "./seats.js";
import { boutLog, isDealt, openingLine } from "./words.js";
import { divide } from "./zones.js";

/** @import { View } from "../core/types.js" */
/** @import { Flight } from "./cards.js" */
/** @import { Spot } from "./layout.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Line } from "./words.js" */
/** @import { Box } from "./zones.js" */

/**
 * @param {HTMLElement} node
 * @param {Box} box
 */
function put(node, { x, y, w, h: height }) {
  Object.assign(node.style, { left: `${x}px`, top: `${y}px`, width: `${w}px`, height: `${height}px` });
  node.style.setProperty("--width", `${w}px`);
  node.style.setProperty("--height", `${height}px`);
}

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;

/**
 * @param {string} name
 * @param {string} label
 */
const group = (name, label) => h("div", { class: `pile ${name}`, role: "group", "aria-label": label });

export class Renderer {
  cloth = h("div", "cloth felt");
  others = h("div", "pile");
  stock = h("div", { class: "stock", role: "img" });
  discards = h("div", { class: "discards", role: "img" });
  opening = h("div", "opening");
  spare = h("div", { class: "card spare", hidden: true, "aria-hidden": "true" }, icon("transfer"), t("move.transfer"));
  prompt = new Prompt();
  log = h("ol", { class: "log", "aria-label": t("board.log") });
  notes = h("div", "notes");
  overlay = h("div", "overlay");
  tools = h("div", "tools");
  actions = h("div", "actions");
  dock = h("div", "dock", this.tools, this.actions);
  announcements = h("div", { class: "announcements visually-hidden", role: "log" });
  /** @type {Record<string, HTMLElement>} */
  groups = {
    table: group("on-table", t("board.table")),
    hand: group("hand", t("board.hand")),
    rest: h("div", "pile rest"),
  };
  cards = new Cards((pile) => this.groups[pile] ?? this.groups.rest);
  node = h(
    "section",
    { class: "board", "aria-label": t("board") },
    ...[this.cloth, this.others, this.stock, this.discards, this.groups.rest, this.opening, this.spare],
    ...[
      this.groups.table,
      this.notes,
      this.overlay,
      this.prompt.node,
      this.groups.hand,
      this.dock,
      this.log,
      this.announcements,
    ],
  );

  /** @type {SeatPlate[]} */
  seats = [];
  zones = divide(360, 600, 1);
  /** @type {Spot | null} Where a card is dropped to transfer. */
  spareSpot = null;
  #arrangement = "";
  /** @type {number[] | null} The board's width and height, and the notes' height. */
  #sizes = null;

  /** Call when a size has changed. Measuring for each picture would make the browser lay the page out each time. */
  measure() {
    this.#sizes = [this.node.clientWidth || 360, this.node.clientHeight || 600, this.notes.offsetHeight];
    return this.#sizes;
  }

  /**
   * @param {View} view
   * @param {Scene} scene
   * @param {Flight} flight
   * @param {boolean} spare whether to offer a place for a transfer
   */
  draw(view, scene, flight, spare) {
    const near = view.seat ?? 0;
    this.#arrange(near, scene.hands.length, Boolean(view.hands));
    this.groups.hand.setAttribute("aria-label", view.seat === null ? nameOf(view, near) : t("board.hand"));
    for (const [seat, plate] of this.seats.entries()) plate.draw(view, seat, scene.hands[seat]);
    this.cards.arrange(placeCards(scene, this.zones, { near, trump: view.trump, spare }), flight);
    this.#drawPiles(view, scene);

    this.spareSpot = spare ? pairSpots(scene.table.length + 1, this.zones)[scene.table.length] : null;
    this.spare.hidden = !spare;
    if (this.spareSpot) this.spare.style.transform = transformTo({ ...this.spareSpot, angle: 0 });

    const opens = view.moves === 0 && scene.table.length === 0 && scene.hands[near].length > 0 && !view.outcome;
    const named = view.stock === 0 && view.trump_card && rich("opening.no-stock", { card: cardChip(view.trump_card) });
    if (opens && isDealt(view)) fill(this.opening, h("p", {}, ...openingLine(view)), named && h("small", {}, ...named));
    else fill(this.opening);
  }

  /** @param {View} view */
  drawLog(view) {
    fill(this.log, ...(view.moves ? boutLog(view) : []).map((line) => h("li", {}, ...line)));
    // The page is laid out for the next frame anyway.
    requestAnimationFrame(() => this.#trimLog());
  }

  /** Only whole lines: the oldest go until the rest fit. */
  #trimLog() {
    const top = this.log.getBoundingClientRect().top;
    // All are measured first, or the page would be laid out again for each.
    const above = [...this.log.children].slice(0, -1).filter((line) => line.getBoundingClientRect().top < top - 1);
    for (const line of above) line.classList.add("visually-hidden");
  }

  /**
   * Tell a screen reader.
   * @param {Line} line
   */
  announce(line) {
    const spoken = line.map((part) =>
      part instanceof Element ? (part.getAttribute("aria-label") ?? part.textContent) : part,
    );
    this.announcements.append(h("p", {}, spoken.join("")));
    if (this.announcements.children.length > 12) this.announcements.firstElementChild?.remove();
  }

  /**
   * @param {number} near
   * @param {number} players
   * @param {boolean} open
   */
  #arrange(near, players, open) {
    const [width, height, notes] = this.#sizes ?? this.measure();
    const arrangement = [width, height, near, players, open, notes].join();
    if (arrangement === this.#arrangement) return;
    this.#arrangement = arrangement;

    const zones = divide(width, height, players - 1, open, notes);
    this.zones = zones;
    this.node.dataset.shape = zones.shape;
    this.node.style.setProperty("--plate", `${zones.plate}px`);
    this.node.style.setProperty("--piles", `${zones.stock.h}px`);
    for (const name of /** @type {const} */ (["cloth", "stock", "discards", "log", "notes", "dock"])) {
      put(this[name], zones[name]);
    }
    Object.assign(this.notes.style, { height: "", maxHeight: `${zones.notes.h}px` });
    this.node.toggleAttribute("data-log-covered", notes > 0 && overlap(zones.notes, zones.log));
    put(this.prompt.node, zones.prompt);
    put(this.opening, zones.table);
    put(this.overlay, zones.overlay);

    for (const { node } of this.seats) node.remove();
    this.seats = Array.from({ length: players }, (_, seat) => this.seats[seat] ?? new SeatPlate());
    for (const [index, seat] of otherSeats(near, players).entries()) {
      const { node } = this.seats[seat];
      const zone = zones.seats[index];
      put(node, zone);
      // A bubble at the edge of the screen opens inward.
      node.dataset.edge = zone.x + zone.w / 2 < 100 ? "left" : zone.x + zone.w / 2 > width - 100 ? "right" : "";
      node.toggleAttribute("data-narrow", zone.w < 84);
      this.others.append(node);
    }
    this.seats[near].node.style.cssText = "";
    assign(this.seats[near].node, { "data-edge": null, "data-narrow": null });
    this.dock.prepend(this.seats[near].node);
  }

  /**
   * @param {View} view
   * @param {Scene} scene
   */
  #drawPiles({ trump }, { stock, trumpCard, discards }) {
    const trumps = t("board.trumps", { suit: t(`suit.${trump}`) });
    const label =
      stock && trumpCard ? t("board.stock", { count: stock, card: cardName(trumpCard) }) : t("board.no-stock");
    assign(this.stock, { "aria-label": `${label} ${trumps}`, title: trumps });
    fill(
      this.stock,
      stock > 0 && h("span", "count", String(stock)),
      h("span", `trump suit-${trump}`, suitIcon(trump), stock === 0 && h("small", {}, t("board.trump"))),
    );
    assign(this.discards, { "aria-label": t("board.discards", { count: discards }), "data-empty": discards === 0 });
    fill(
      this.discards,
      discards > 0 ? h("span", "count", String(discards)) : h("small", {}, t("board.discards.empty")),
    );
  }
}
