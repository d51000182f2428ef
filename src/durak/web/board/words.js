// What the board says: roles, the log and the verdict.

import { h } from "../core/dom.js";
import { addMessages, hasMessage, listOf, rich, t } from "../core/i18n.js";
import messages from "../messages/board.js";
import { isFree } from "./bout.js";
import { isYou, nameOf, whoIs } from "./characters.js";
import { cardChip, parseMove } from "./notation.js";

/** @import { BoutEnd } from "../core/protocol.js" */
/** @import { View } from "../core/types.js" */
/** @typedef {(Node | string)[]} Line */

addMessages(messages);

/**
 * A message about a seat, in the second person if it is the viewer's, or about the bot that has its cards.
 * @param {View} view
 * @param {number} seat
 * @param {string} key
 * @param {Record<string, Node | string | number>} [params]
 * @param {number} [moves] how many had been made before what it tells of
 * @returns {Line}
 */
export function about(view, seat, key, params = {}, moves = view.moves) {
  if (moves >= (view.seats[seat].resigned_after ?? Infinity)) {
    return rich(key, { name: h("bdi", {}, t("log.bot", { name: nameOf(view, seat) })), ...params });
  }
  return rich(isYou(view, seat) ? `${key}.you` : key, { name: h("bdi", {}, nameOf(view, seat)), ...params });
}

/**
 * @param {View} view
 * @param {number} seat
 * @returns {string} a key under "role.", or "" for a bystander
 */
export function roleOf({ outcome, playing, bout, passed }, seat) {
  if (outcome) return outcome.losers.includes(seat) ? "durak" : "";
  if (!playing.includes(seat)) return "out";
  if (seat === bout.defender) return bout.taking ? "takes" : "defends";
  if (passed.includes(seat)) return "passed";
  if (seat === bout.leader) return "attacks";
  return bout.attackers.includes(seat) ? "throws" : "";
}

/** @type {(view: View) => boolean} Otherwise it began from a position. */
export const isDealt = ({ opening }) => Boolean(opening.lead_card || opening.named);

/**
 * Who leads the game, and why.
 * @param {View} view
 */
export function openingLine(view) {
  const { attacker, lead_card: card, named } = view.opening;
  const custom = view.dealt_customs?.lead;
  if (named && custom && hasMessage(`opening.${custom}`)) return about(view, attacker, `opening.${custom}`, {}, -1);
  if (!card) return about(view, attacker, "opening.set", {}, -1);
  const key = card.endsWith(view.trump) ? "opening.trump" : "opening.card";
  return about(view, attacker, key, { card: cardChip(card) }, -1);
}

/** @type {(view: View, index: number) => number} */
const movesBeforeStep = ({ moves, steps }, index) => moves - steps.length + index;

/**
 * @param {View} view
 * @param {BoutEnd} end
 * @param {number} [index] of its step in `view.steps`
 */
export function endLine(view, { taken, defender, table }, index = view.steps.length - 1) {
  const count = table.length + table.filter((pair) => pair.cover).length;
  return taken ? about(view, defender, "log.taken", { count }, movesBeforeStep(view, index)) : [t("log.beaten")];
}

/**
 * What a step says in the log: nothing for the "done" that merely ends one's own attack.
 * @param {View} view
 * @param {number} index in `view.steps`
 * @returns {Line | null}
 */
export function stepLine(view, index) {
  const [step, previous] = [view.steps[index], view.steps[index - 1]];
  const { kind, card, target } = parseMove(step.move);
  const leads = !previous || previous.end;
  if (kind === "done" && !leads && previous.seat === step.seat && !isFree(view)) return null;
  const cards = { card: card ? cardChip(card) : "", target: target ? cardChip(target, true) : "" };
  const key = `log.${kind === "attack" && (leads || view.rules.throwers === "none") ? "lead" : kind}`;
  return about(view, step.seat, key, cards, movesBeforeStep(view, index));
}

/**
 * Passes in a row share a line, which the last of them gives.
 * @param {View} view
 * @param {number} index in `view.steps`
 * @returns {Line | null}
 */
function logLine(view, index) {
  const { steps } = view;
  const passes = (/** @type {number} */ at) => steps[at]?.move === "done" && stepLine(view, at) !== null;
  if (passes(index) && passes(index + 1)) return null;
  const seats = [];
  for (let at = index; passes(at); at--) seats.unshift(steps[at].seat);
  if (seats.length < 2) return stepLine(view, index);
  if (seats.length === view.hand_sizes.length - 1) return [t("log.passes.all")];
  const names = seats.flatMap((seat) => [", ", h("bdi", {}, whoIs(view, seat))]).slice(1);
  return [t("log.passes"), ...names];
}

/**
 * The bout so far or, before its first card, the one that has just ended.
 * @param {View} view
 * @returns {Line[]}
 */
export function boutLog(view) {
  const { steps } = view;
  const start = steps.slice(0, -1).findLastIndex((step) => step.end) + 1;
  const lines = steps.flatMap((step, index) =>
    index < start ? [] : [logLine(view, index), step.end && endLine(view, step.end, index)],
  );
  const first = view.moves === steps.length && start === 0 && isDealt(view);
  return [first ? openingLine(view) : null, ...lines].filter((line) => line !== null);
}

/**
 * What a player calls out with a move, if anything.
 * @param {View} view
 * @param {number} index in `view.steps`
 */
export function callOf(view, index) {
  const step = view.steps[index];
  const { kind, card } = parseMove(step.move);
  if (kind === "take" || kind === "transfer") return [t(`call.${kind}`)];
  if (kind === "show" && card) return rich("call.show", { card: cardChip(card) });
  if (kind !== "done") return null;
  if (step.end) return step.end.taken ? null : [t("call.beaten")];
  // At the free pace the seat's plate says it, and a bubble might hide a card in the race.
  return isFree(view) ? null : stepLine(view, index) && [t("call.pass")];
}

/**
 * Who lost.
 * @param {View} view
 */
export function verdictOf(view) {
  const losers = view.outcome?.losers ?? [];
  if (losers.length === 0) return t("end.draw");
  if (view.seat !== null && isYou(view, view.seat) && losers.includes(view.seat)) {
    // One who resigns loses alone, whatever becomes of the others.
    const side = view.seat % 2;
    const together = view.rules.teams && losers.filter((seat) => seat % 2 === side).length === view.rules.players / 2;
    return t(together ? "end.team.you" : "end.durak.you");
  }
  return t(losers.length > 1 ? "end.team" : "end.durak", { name: listOf(losers.map((seat) => nameOf(view, seat))) });
}
