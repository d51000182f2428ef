// A game's moves, a bout to a line, for the mouse. The slider does the same for the keyboard.

import { cardChip, parseMove } from "../../board/notation.js";
import { assign, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { resignationsAt } from "./resignations.js";

/** @import { View } from "../../core/types.js" */

/**
 * @param {View[]} frames
 * @param {(moves: number) => void} go
 */
export function moveList(frames, go) {
  const node = h("ol", { class: "bouts", tabindex: 0, "aria-label": t("replay.moves") });
  /** @type {[number, HTMLElement][]} With the number of moves made; a pass has none. */
  const buttons = [];
  /** @type {(moves: number, kind: string, label: Node | string) => void} */
  const add = (moves, kind, label) => {
    const pick = h("button", { type: "button", tabindex: -1, class: `step-${kind}`, onclick: () => go(moves) }, label);
    buttons.push([moves, pick]);
    (node.lastElementChild ?? node.appendChild(h("li"))).append(pick);
  };
  for (const [moves, frame] of frames.entries()) {
    const step = frame.steps.at(-1);
    if (frame.steps.at(-2)?.end) node.append(h("li"));
    const move = step && parseMove(step.move);
    if (move && move.kind !== "done") add(moves, move.kind, move.card ? cardChip(move.card) : t("call.take"));
    for (const line of resignationsAt(frame)) add(moves, "resign", line);
  }
  /** @param {number} at */
  const mark = (at) => {
    const [, current] = buttons.findLast(([moves]) => moves <= at) ?? [];
    for (const [, pick] of buttons) assign(pick, { "aria-current": pick === current && "true" });
    const top = current?.offsetTop ?? 0;
    node.scrollTop = Math.min(top - 4, Math.max(node.scrollTop, top + 32 - node.clientHeight));
  };
  return { node, mark };
}
