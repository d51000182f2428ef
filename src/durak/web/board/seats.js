// A player at the table: portrait, card count, name, role, clock and speech bubble.

import { assign, fill, fitLine, h, svg } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { isAwaited } from "./bout.js";
import { characterOf, isYou, levelMark, portraitOf, ratingFigure, shortNameOf, whoIs } from "./characters.js";
import { roleOf } from "./words.js";

/** @import { View } from "../core/types.js" */

const HURRY = 10; // seconds from which the clock shows its figures
/** @type {Record<string, string>} */
const ROLE_ICONS = { attacks: "sword", throws: "sword", defends: "shield", takes: "shield", passed: "check" };

export class SeatPlate {
  #face = h("div", "face");
  #count = h("span", { class: "count", role: "img" });
  #badge = h("span", "badge");
  #name = h("bdi", "name");
  #rating = h("span", "rating");
  #role = h("span", "role");
  #clock = h("div", "clock");
  #bubble = h("div", { class: "bubble", "aria-hidden": "true" });
  #occupant = "";
  #words = "";
  #ticker = 0;
  #bubbleTimer = 0;
  node = h(
    "div",
    { class: "seat", role: "group" },
    h("div", "avatar", this.#face, this.#clock, this.#badge, this.#count),
    h("div", "plate", this.#name, this.#rating, this.#role),
    this.#bubble,
  );

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(this.node);
  }

  #fit() {
    this.#words = this.#name.textContent + this.#role.textContent;
    for (const line of [this.#name, this.#role]) fitLine(line);
  }

  /**
   * @param {View} view
   * @param {number} seat
   * @param {(string | null)[]} hand
   */
  draw(view, seat, hand) {
    const { kind, name, face, away, stand_in: standIn, resigned, rating } = view.seats[seat];
    const occupant = `${seat} ${kind} ${name} ${face} ${characterOf(view.seats[seat])}`;
    if (occupant !== this.#occupant) fill(this.#face, portraitOf(view, seat), levelMark(kind));
    this.#occupant = occupant;

    const role = roleOf(view, seat);
    const absence = resigned ? "resigned" : standIn ? "stand-in" : away && "away";
    const partner = view.rules.teams && view.seat !== null && seat !== view.seat && seat % 2 === view.seat % 2;
    const level = characterOf(view.seats[seat]) && t(`level.${kind}`);
    assign(this.#face, { title: level });
    assign(this.node, {
      "aria-label": [whoIs(view, seat), level, partner && t("role.partner")].filter(Boolean).join(", "),
      "data-seat": seat,
      "data-own": seat === view.seat,
      "data-role": role,
      "data-absence": absence,
      "data-team": view.rules.teams && String((seat + (view.seat ?? 0)) % 2),
      "data-turn": isAwaited(view, seat),
      "data-open": seat !== view.seat && hand.length > 0 && hand.every(Boolean),
    });
    // Here the portrait tells a bot from a person of the same name.
    fill(this.#name, isYou(view, seat) ? t("you") : shortNameOf(view, seat));
    fill(this.#rating, rating && ratingFigure(rating)).hidden = !rating;
    this.node.toggleAttribute("data-rated", Boolean(rating));
    const says = (!view.outcome && absence) || role || (partner && "partner");
    fill(this.#role, says && t(isYou(view, seat) ? `role.${says}.you` : `role.${says}`));
    if (this.#words !== this.#name.textContent + this.#role.textContent) requestAnimationFrame(() => this.#fit());
    fill(this.#badge, role in ROLE_ICONS && icon(ROLE_ICONS[role]));
    assign(this.#count, { "aria-label": t("cards", { count: hand.length }), hidden: hand.length === 0 });
    fill(this.#count, String(hand.length));
  }

  /**
   * @param {(Node | string)[]} words
   * @param {number} ms
   * @param {string} [look]
   */
  say(words, ms, look = "") {
    clearTimeout(this.#bubbleTimer);
    assign(fill(this.#bubble, ...words), { "data-look": look });
    // The print is sized for the longest word.
    const lengths = this.#bubble.textContent.split(" ").map((word) => word.length);
    this.#bubble.style.setProperty("--letters", String(Math.max(...lengths)));
    this.#bubbleTimer = setTimeout(() => fill(this.#bubble), ms);
  }

  /** @param {{ends: number, length: number} | null} clock in the milliseconds of `performance.now` */
  runClock(clock) {
    clearInterval(this.#ticker);
    fill(this.#clock);
    if (!clock) return;
    const ring = svg("circle", { cx: 50, cy: 50, r: 46, pathLength: 1 });
    const figures = h("span", { role: "timer" });
    fill(this.#clock, svg("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, ring), figures);
    const tick = () => {
      const left = Math.max(0, clock.ends - performance.now());
      const hurry = left <= Math.min(HURRY * 1000, clock.length / 2);
      ring.style.strokeDashoffset = String(left / clock.length - 1);
      this.#clock.classList.toggle("hurry", hurry);
      fill(figures, hurry && String(Math.ceil(left / 1000)));
      if (!left) clearInterval(this.#ticker);
    };
    this.#ticker = setInterval(tick, 200);
    tick();
  }
}
