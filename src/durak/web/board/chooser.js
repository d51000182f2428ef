// The buttons that ask what a card is to do.

import { assign, fill, h } from "../core/dom.js";
import { rich, t } from "../core/i18n.js";
import { button } from "../core/widgets.js";
import { isTransfer } from "./intent.js";
import { cardChip } from "./notation.js";

/** @import { CardNode } from "./cards.js" */
/** @import { Move } from "./notation.js" */
/** @import { Zones } from "./zones.js" */

export class Chooser {
  node = h("div", { class: "chooser", role: "group", "aria-label": t("move.choose") });
  /** @type {Move[]} */
  moves = [];
  /** @type {CardNode | null} */
  #cardNode = null;

  /** @param {(move: string) => void} play */
  constructor(play) {
    this.play = play;
  }

  /**
   * @param {CardNode} cardNode
   * @param {Move[]} moves
   * @param {Zones} zones
   */
  open(cardNode, moves, { prompt, hand }) {
    this.close();
    [this.#cardNode, this.moves] = [cardNode, moves];
    const oneCard = moves.every((move) => move.card === cardNode.place.card);
    cardNode.node.toggleAttribute("data-chosen", oneCard);
    const buttons = moves.map((move) => {
      const { kind, card, target, text } = move;
      const words = rich(`move.${kind}`, { target: target ? cardChip(target, true) : "" });
      const label = [h("span", {}, ...words), !oneCard && card && cardChip(card)];
      const choice = button(label, () => this.play(text), isTransfer(move) ? "danger" : "primary");
      return assign(choice, { "data-move": text });
    });
    Object.assign(this.node.style, { left: `${hand.x}px`, width: `${hand.w}px`, top: `${prompt.y + prompt.h}px` });
    fill(this.node, ...buttons);
    buttons[0].focus({ preventScroll: true });
  }

  /** @returns {boolean} whether it had the keyboard's focus */
  close() {
    const focused = this.node.querySelector(":focus-visible") !== null;
    fill(this.node);
    this.#cardNode?.node.removeAttribute("data-chosen");
    [this.#cardNode, this.moves] = [null, []];
    return focused;
  }
}
