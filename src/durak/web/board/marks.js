// How the cards and the Take and Done button show what the player can do, to the eye and to a screen reader.

import { assign, fillIfChanged, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { isFree, openCards } from "./bout.js";
import { whoIs } from "./characters.js";
import { cardName } from "./notation.js";
import { doneLabel } from "./prompts.js";

/** @import { View } from "../core/types.js" */
/** @import { CardNode } from "./cards.js" */
/** @import { Controls } from "./controls.js" */

/**
 * @param {View} view
 * @param {CardNode} cardNode
 */
function labelOf(view, { place: { card, pile } }) {
  if (!card || pile === "stock") return null;
  const name = cardName(card);
  if (pile.startsWith("seat")) return `${whoIs(view, Number(pile.slice(5)))}: ${name}`;
  const covered = view.table.find((pair) => pair.cover === card);
  if (covered) return t("card.covers", { card: name, target: cardName(covered.attack, true) });
  return card.endsWith(view.trump) ? t("card.trump", { card: name }) : name;
}

/**
 * @param {Controls} controls
 * @param {View} view
 * @param {CardNode | undefined} cursor the card that the Tab key reaches
 */
export function markCards(controls, view, cursor) {
  const { moves, suggestion, open, hand, early, advance } = controls;
  const target = controls.target ?? openCards(view)[0];
  for (const cardNode of controls.renderer.cards.nodes) {
    const { card, pile } = cardNode.place;
    const mine = hand.includes(cardNode);
    const playable = mine && card !== null && controls.intentOf(view, card).moves.length > 0;
    const [pickable, picked] = [mine && early.card, mine && card === advance.choice];
    const aimable = open.length > 1 && open.includes(card ?? "");
    const label = labelOf(view, cardNode);
    assign(cardNode.node, {
      "data-card": card,
      "data-state": mine && moves.length > 0 && (playable ? "playable" : "dimmed"),
      "data-trump": (pile === "hand" || pile.startsWith("seat")) && card?.endsWith(view.trump),
      "data-target": card !== null && card === target && pile === "table",
      "data-suggested": card !== null && card === suggestion?.card,
      "data-picked": picked,
      role: mine || aimable ? "button" : label && "img",
      tabindex: aimable || cardNode === cursor ? 0 : mine && -1,
      "data-default-focus": cardNode === cursor && !controls.readOnly,
      "aria-label": label,
      "aria-disabled": mine && !playable && !pickable && "true",
      "aria-pressed": aimable ? String(card === target) : pickable && String(picked),
    });
  }
}

/**
 * @param {Controls} controls
 * @param {View} view
 * @param {HTMLElement} node
 */
export function markButton({ moves, suggestion, early, advance, settling, readOnly }, view, node) {
  const { seat, bout, rules } = view;
  const call = bout.defender === seat ? "take" : "done";
  const key = call === "take" ? "T" : "D";
  const ticked = advance.choice === "done" || (isFree(view) && view.passed.includes(seat ?? -1));
  const label = call === "take" ? t(`move.take.${rules.pace}`) : early.pass ? t("move.pass") : doneLabel(view);
  fillIfChanged(
    node,
    (early.pass || ticked) && h("span", "tick", ticked && icon("check")),
    label,
    h("kbd", { "aria-hidden": "true" }, key),
  );
  const legal = moves.some((move) => move.text === call) && !settling;
  const plays = seat !== null && view.playing.includes(seat) && !view.seats[seat].resigned;
  assign(node, {
    hidden: readOnly || !plays || view.turn === null,
    "data-move": call,
    "data-idle": call === "done" && rules.throwers === "none" && !legal,
    "data-suggested": suggestion?.text === call,
    "aria-label": early.pass && t("move.pass.early"),
    "aria-pressed": early.pass && String(ticked),
    "aria-keyshortcuts": key,
    "aria-disabled": !legal && !early.pass && "true",
  });
}
