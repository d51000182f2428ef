// What the board tells the player to do, and why a card can't be played.

import { h } from "../core/dom.js";
import { hasMessage, rich, t } from "../core/i18n.js";
import { isAwaited, isFree, openCards } from "./bout.js";
import { nameOf } from "./characters.js";
import { cardChip } from "./notation.js";
import { about, verdictOf } from "./words.js";

/** @import { View } from "../core/types.js" */
/** @import { Line } from "./words.js" */

/**
 * Some lines have a wording of their own for games without throw-ins, where a second card is still the lead.
 * @param {View} view
 * @param {string} key
 */
const worded = ({ rules }, key) => (rules.throwers === "none" && hasMessage(`${key}.lead`) ? `${key}.lead` : key);

/**
 * The button that ends a turn to add cards. In Russian only the leader says "Бито", and only of beaten cards.
 * @param {View} view
 */
export function doneLabel(view) {
  const { seat, bout, table, steps, rules } = view;
  const leads = seat === bout.leader;
  const unbeaten = table.some((pair) => !pair.cover);
  if (isFree(view)) return t(leads && table.length > 0 && !unbeaten ? "move.done.free" : "move.pass");
  const laying = unbeaten && steps.at(-1)?.seat === seat;
  if (laying && rules.pace === "several") return t("move.end-attack");
  return t(laying || (leads && unbeaten) ? "move.enough" : leads ? "move.done" : "move.pass");
}

/**
 * Whether a player who may move has anything to decide. At the free pace he may also pass before anyone waits for it.
 * @param {View} view
 */
export const hasSay = (view) => isAwaited(view, view.seat) || view.legal.some((move) => move !== "done");

/**
 * What the others are doing.
 * @param {View} view
 * @param {number} turn
 * @returns {Line}
 */
function waitingLine(view, turn) {
  const { seat, bout, table, legal, rules } = view;
  if (isFree(view) && table.length > 0) {
    if (openCards(view).length) return about(view, bout.defender, "prompt.defends");
    // `turn` is no help here, since the player's own move may not have been answered yet.
    const awaited = bout.attackers.filter((other) => view.hand_sizes[other] > 0 && !view.passed.includes(other));
    if (awaited.length === 1) return about(view, awaited[0], "prompt.adds");
    return [t(bout.taking ? "prompt.anyone.taking" : "prompt.anyone")];
  }
  if (turn === seat && legal.join() === "done") return [t(worded(view, "prompt.nothing"))];
  const adds = table.length > 0 && rules.throwers !== "none";
  return about(view, turn, `prompt.${turn === bout.defender ? "defends" : adds ? "adds" : "leads"}`);
}

/**
 * What is going on, or what the player is to do.
 * @param {View} view
 * @param {boolean} asked whether the player may move
 * @param {string | null} target the highlighted card
 * @returns {Line}
 */
export function promptLine(view, asked, target) {
  const { seat, turn, bout, table, legal } = view;
  if (turn === null) return [verdictOf(view)];
  if (seat !== null && view.seats[seat].resigned) return [t("prompt.resigned")];
  if (!asked || !hasSay(view)) return waitingLine(view, turn);
  const defender = h("bdi", {}, nameOf(view, bout.defender));
  if (target) {
    const transfers = legal.some((move) => move.includes(":"));
    const covers = legal.some((move) => move.startsWith(`${target}/`));
    if (!covers && !transfers) return rich("prompt.must-take", { target: cardChip(target, true) });
    return rich(transfers ? "prompt.cover-or-transfer" : "prompt.cover", { target: cardChip(target, true) });
  }
  if (table.length === 0) return rich(view.rules.players > 2 ? "prompt.lead-at" : "prompt.lead", { defender });
  if (legal.join() === "done") return [t(worded(view, "prompt.nothing"))];
  if (!legal.includes("done")) return [t("prompt.passed")];
  return rich(worded(view, bout.taking ? "prompt.pile-on" : "prompt.add"), { defender });
}

/**
 * @param {string} choice a card, or "done"
 * @returns {Line}
 */
export function advanceLine(choice) {
  return choice === "done" ? [t("advance.pass")] : rich("advance.card", { card: cardChip(choice) });
}

/**
 * Why a card can't be played, from the server's code for it.
 * @param {View} view
 * @param {string} code
 * @param {string | null} target
 */
export function refusalLine(view, code, target) {
  const beatsNothing = openCards(view).length > 1 && (code === "too-low" || code === "wrong-suit");
  const needsTrump = code === "wrong-suit" && target?.endsWith(view.trump);
  const reason = beatsNothing ? "beats-none" : needsTrump ? "needs-trump" : code;
  const key = view.seat === view.bout.defender ? `why.${reason}` : worded(view, `why.${reason}`);
  return rich(hasMessage(key) ? key : "why.other", { target: target ? cardChip(target, true) : "" });
}

/**
 * Why a card can't be played by one who has no move at all.
 * @param {View} view
 * @returns {string} a code, as the server's are
 */
export function whyNotNow(view) {
  const { seat, turn, bout, table } = view;
  const [attacks, defends] = [bout.attackers.includes(seat ?? -1), seat === bout.defender];
  if (turn === -1) return table.length > 0 && attacks ? "bout-over" : "not-your-turn";
  if (table.length === 0) return "not-your-turn";
  if (defends) return bout.taking ? "taking" : "nothing-open";
  if (view.rules.throwers === "none") return "no-throw-ins";
  if (!attacks) return "bystander";
  return table.length >= bout.limit ? "at-limit" : "not-your-turn";
}

/**
 * Why a card doesn't cover the one attack that it was meant for.
 * @param {View} view
 * @param {string} card
 * @param {string} target
 */
export function cannotBeatLine({ trump }, card, target) {
  const why = card.at(-1) === target.at(-1) ? "too-low" : target.endsWith(trump) ? "needs-trump" : "wrong-suit";
  return rich(`why.${why}`, { target: cardChip(target, true) });
}
