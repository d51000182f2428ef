// A game's moves, bout by bout, for the mouse. The slider does the same for the keyboard.

import { whoIs } from "../../board/characters.js";
import { cardChip, parseMove } from "../../board/notation.js";
import { stepLine } from "../../board/words.js";
import { assign, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { moveLabel } from "../../shared/study/study-words.js";
import { resignationsAt } from "./resignations.js";

/** @import { Mistake } from "../../core/protocol.js" */
/** @import { View } from "../../core/types.js" */

/** @type {(frame: View, seat: number) => HTMLElement} */
const mover = (frame, seat) => h("bdi", "mover", whoIs(frame, seat));

/**
 * A lead or a transfer starts a row with who attacks whom. In it, each cover stands beside the card
 * that it beat, and a name stands wherever another player throws in.
 * @param {View[]} frames
 * @param {(moves: number) => void} go
 */
export function moveList(frames, go) {
  const node = h("ol", { class: "bouts", tabindex: 0, "aria-label": t("replay.moves") });
  /** @type {[number, HTMLElement][]} With the number of moves made; a pass has none. */
  const buttons = [];
  /** @type {(moves: number, kind: string, ...label: (Node | string)[]) => HTMLElement} */
  const pick = (moves, kind, ...label) => {
    const made = h(
      "button",
      { type: "button", tabindex: -1, class: `step-${kind}`, onclick: () => go(moves) },
      ...label,
    );
    buttons.push([moves, made]);
    return made;
  };
  const bout = () => node.lastElementChild ?? node.appendChild(h("li"));
  /** @type {Map<string, HTMLElement>} Where each attacking card stands, for its cover to join it. */
  const places = new Map();
  /** @type {(card: string, ...parts: (Node | false)[]) => void} */
  const lay = (card, ...parts) => void places.set(card, bout().appendChild(h("span", "laid", ...parts)));

  let lastAttacker = -1;
  for (const [moves, frame] of frames.entries()) {
    const step = frame.steps.at(-1);
    if (frame.steps.at(-2)?.end) node.append(h("li"));
    const { kind, card, target } = parseMove(step?.move ?? "done");
    if (kind === "take") bout().append(pick(moves, kind, ...(stepLine(frame, frame.steps.length - 1) ?? [])));
    else if (card && target) places.get(target)?.append(pick(moves, kind, cardChip(card)));
    else if (card && step) {
      const { table } = frames[moves - 1];
      const throwsIn = kind === "attack" && table.length > 0;
      if (!throwsIn) {
        bout().append(h("span", "roles", mover(frame, step.seat), " → ", mover(frame, frame.bout.defender)));
        for (const { attack } of table) lay(attack, h("span", "transferred", cardChip(attack)));
      }
      lay(card, throwsIn && step.seat !== lastAttacker && mover(frame, step.seat), pick(moves, kind, cardChip(card)));
      lastAttacker = step.seat;
    }
    for (const line of resignationsAt(frame)) bout().append(pick(moves, "resign", line));
  }
  /** @param {number} at */
  const mark = (at) => {
    const [, current] = buttons.findLast(([moves]) => moves <= at) ?? [];
    for (const [, one] of buttons) assign(one, { "aria-current": one === current && "true" });
    const top = current?.offsetTop ?? 0;
    node.scrollTop = Math.min(top - 24, Math.max(node.scrollTop, top + 32 - node.clientHeight));
  };
  /** @param {Mistake[]} mistakes */
  const flag = (mistakes) => {
    for (const { moves, severity } of mistakes) {
      // A pass has no button, so it is given one after the move before it.
      const [, before] = buttons.findLast(([made]) => made <= moves) ?? [];
      const [, own] = buttons.find(([made]) => made === moves + 1) ?? [];
      const flagged = own ?? h("button", { type: "button", tabindex: -1, class: "step-done" }, moveLabel("done"));
      if (!own) (before?.closest(".laid") ?? before)?.after(flagged);
      assign(flagged, { "data-severity": severity, title: t(`review.${severity}`) });
      flagged.addEventListener("click", () => go(moves));
    }
  };
  return { node, mark, flag };
}
