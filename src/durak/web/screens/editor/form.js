// The editor's form: choose a place, tap the cards that lie there, and count the rest.

import { cardChip, cardName, sortHand } from "../../board/notation.js";
import { assign, fill, h } from "../../core/dom.js";
import { rich, t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { button, choice, iconButton, openDialog, toggle } from "../../core/widgets.js";
import { RulesPicker } from "../../shared/choosing/rules-picker.js";
import { gameName } from "../../shared/choosing/variants.js";
import { deckGrid, SUITS } from "../../shared/study/deck-grid.js";
import { chips, isCard, suitChip } from "../../shared/study/study-words.js";
import { changeRules, fromQuery, MOST_CARDS, placesOf, toggleCard } from "./position.js";

/** @import { Position, Rules } from "../../core/protocol.js" */

/**
 * @param {Position} position
 * @param {number} seat
 */
export function seatName({ rules }, seat) {
  if (seat === 0) return t("you");
  return rules.players === 2 ? t("editor.opponent") : t("player", { number: seat + 1 });
}

/**
 * @param {string} label
 * @param {number} value
 * @param {(value: number) => void} onChange
 */
function counter(label, value, onChange) {
  const input = h("input", {
    type: "number",
    inputmode: "numeric",
    min: 0,
    max: MOST_CARDS,
    value,
    "aria-label": label,
  });
  const read = (step = 0) => Math.min(MOST_CARDS, Math.max(0, Math.trunc(input.valueAsNumber || 0) + step));
  const set = (step = 0) => {
    input.valueAsNumber = read(step);
    onChange(read());
  };
  assign(input, { oninput: () => onChange(read()), onblur: () => input.value === String(read()) || set() });
  const less = iconButton("minus", t("editor.less", { label }), () => set(-1));
  const more = iconButton("plus", t("editor.more", { label }), () => set(1));
  return h("div", "counter", h("span", { "aria-hidden": "true" }, label), less, input, more);
}

export class Form {
  node = h("div", "editor-form");
  #place = "hand";
  #places = h("div");
  #trumps = h("div");
  /** @type {ReturnType<typeof deckGrid> | undefined} */
  #grid;

  /**
   * @param {Position} position is changed in place
   * @param {() => void} onChange
   * @param {HTMLElement} last what comes under the fields
   */
  constructor(position, onChange, last) {
    this.position = position;
    this.onChange = onChange;
    this.node.append(last);
    this.#build();
  }

  #build() {
    const { position } = this;
    const { rules, others } = position;
    this.#grid = deckGrid(rules.deck, t("editor.deck"), (card) => {
      toggleCard(position, card, this.#place);
      this.#drawTrumps();
      this.#set(position, {});
    });
    const seats = [...Array(rules.players).keys()];
    const seatLabel = (/** @type {number} */ seat) =>
      seat && seats.length > 3 ? String(seat + 1) : seatName(position, seat);
    const game = button([gameName(rules), icon("down")], () => this.#chooseGame());
    const fields = [
      h(
        "div",
        "heading",
        game,
        button([icon("remove"), t("editor.clear")], () => this.#clear()),
      ),
      this.#grid.node,
      this.#places,
      this.#trumps,
      h(
        "div",
        {},
        counter(t("editor.stock"), position.stock, (stock) => this.#set(position, { stock })),
        ...others.map((other, index) =>
          counter(t("editor.holds", { name: seatName(position, index + 1) }), other.cards, (cards) =>
            this.#set(other, { cards }),
          ),
        ),
      ),
      choice(t("editor.attacker"), seats, position.attacker, seatLabel, (attacker) =>
        this.#set(position, { attacker }),
      ),
      toggle(t("editor.taking"), position.taking, (taking) => this.#set(position, { taking })),
      seats.length > 2 && h("p", "aside", t("editor.clockwise")),
    ];
    // The last stays in place, since it may have the focus.
    while (this.node.children.length > 1) this.node.firstChild?.remove();
    this.node.prepend(...fields.filter((field) => field !== false));
    this.#drawTrumps();
    this.#drawCards();
  }

  /**
   * @template {object} T
   * @param {T} part of the position
   * @param {Partial<T>} fields
   */
  #set(part, fields) {
    Object.assign(part, fields);
    this.#drawCards();
    this.onChange();
  }

  #drawTrumps() {
    const { position } = this;
    const choose = (/** @type {string} */ trump) => this.#set(position, { trump, trump_card: null });
    fill(this.#trumps, choice(t("editor.trump"), SUITS, position.trump, suitChip, choose));
  }

  #drawCards() {
    const places = placesOf(this.position);
    if (!places.has(this.#place)) this.#place = "hand";
    const label = (/** @type {string} */ place) => {
      const cards = (places.get(place) ?? []).filter(isCard);
      const inOrder = place === "table" ? cards : sortHand(cards, this.position.trump);
      return [
        h("span", { "data-place": place.split(":")[0] }, ...this.#nameOf(place, (card) => cardChip(card, true))),
        h("span", "cards", ...chips(inOrder)),
      ];
    };
    const choose = (/** @type {string} */ place) => {
      this.#place = place;
    };
    fill(this.#places, choice(t("editor.place"), [...places.keys()], this.#place, label, choose, "places"));
    this.#grid?.mark((card) => {
      const [place] = [...places].find(([, cards]) => cards.includes(card)) ?? [];
      const where = place ? `: ${this.#nameOf(place, (under) => cardName(under, true)).join("")}` : "";
      return { place: place?.split(":")[0] ?? null, label: cardName(card) + where };
    });
  }

  /**
   * @template T
   * @param {string} place
   * @param {(card: string) => T} draw
   */
  #nameOf(place, draw) {
    const [kind, which] = place.split(":");
    const target = kind === "cover" && isCard(which) ? draw(which) : "";
    return rich(`place.${kind}`, { target, name: kind === "known" ? seatName(this.position, Number(which)) : "" });
  }

  /** @param {"first" | "last"} [focused] which of the heading's two buttons gets the focus back */
  #rebuild(focused) {
    this.#place = "hand";
    this.#build();
    if (focused) /** @type {HTMLElement} */ (this.node.querySelector(`.heading > :${focused}-child`)).focus();
    this.onChange();
  }

  #clear() {
    const { rules } = this.position;
    changeRules(Object.assign(this.position, fromQuery(new URLSearchParams())), rules);
    this.#rebuild("last");
  }

  /** @param {Position} position */
  setPosition(position) {
    Object.assign(this.position, position);
    this.#rebuild();
  }

  /** @param {Rules} rules */
  setRules(rules) {
    changeRules(this.position, rules);
    this.#rebuild("first");
  }

  #chooseGame() {
    const picker = new RulesPicker(this.position.rules);
    const choose = () => {
      dialog.close();
      this.setRules(picker.rules);
    };
    const apply = button(t("editor.apply"), choose, "primary");
    const dialog = openDialog(t("setup.change"), [picker.game, picker.finer], { actions: [apply], look: "setup" });
  }
}
