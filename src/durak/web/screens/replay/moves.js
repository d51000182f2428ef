// A game's moves, a bout to a line, for the mouse. The slider does the same for the keyboard.

import { cardChip, parseMove } from "../../board/notation.js";
import { assign, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";

/** @import { View } from "../../core/types.js" */

/**
 * @param {View[]} frames
 * @param {(moves: number) => void} go
 */
export function moveList(frames, go) {
  const node = h("ol", { class: "bouts", tabindex: 0, "aria-label": t("replay.moves") });
  /** @type {Map<number, HTMLElement>} By the number of moves made; a pass has none. */
  const buttons = new Map();
  for (const [moves, { steps }] of frames.entries()) {
    const step = steps.at(-1);
    if (!step) continue;
    if (moves === 1 || steps.at(-2)?.end) node.append(h("li"));
    const { kind, card } = parseMove(step.move);
    if (kind === "done") continue;
    const props = { type: "button", tabindex: -1, class: `step-${kind}`, onclick: () => go(moves) };
    const pick = h("button", props, card ? cardChip(card) : t("call.take"));
    buttons.set(moves, pick);
    node.lastElementChild?.append(pick);
  }
  /** @param {number} at */
  const mark = (at) => {
    const [, current] = [...buttons].findLast(([moves]) => moves <= at) ?? [];
    for (const pick of buttons.values()) assign(pick, { "aria-current": pick === current && "true" });
    const top = current?.offsetTop ?? 0;
    node.scrollTop = Math.min(top - 4, Math.max(node.scrollTop, top + 32 - node.clientHeight));
  };
  return { node, mark };
}
