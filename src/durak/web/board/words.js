// What the board says: names, roles, the log and the prompt.

import { h, picture } from "../core/dom.js";
import { host } from "../core/host.js";
import { addMessages, hasMessage, listOf, rich, t } from "../core/i18n.js";
import messages from "../messages/board.js";
import { cardChip, parseMove } from "./notation.js";

/** @import { BoutEnd, Seat, Step, View } from "../core/types.js" */
/** @typedef {(Node | string)[]} Line */
/** @typedef {{seat: number | null, seats: Seat[]}} Seating */

addMessages(messages);

/** @type {(seats: Seat[], seat: number) => number} How many of the same kind sit before this seat. */
const earlierOfKind = (seats, seat) => seats.slice(0, seat).filter(({ kind }) => kind === seats[seat].kind).length;

/**
 * A seat's name. Our bots go by folk-tale names in the player's language.
 * @param {Seating} seating
 * @param {number} seat
 */
export function nameOf({ seats }, seat) {
  const { kind, name } = seats[seat];
  if (!host.levels.includes(kind)) return name || t("player", { number: seat + 1 });
  const names = t(`names.${kind}`).split(" ");
  return names[earlierOfKind(seats, seat)];
}

/**
 * The same, but "You" for the viewer.
 * @param {Seating} seating
 * @param {number} seat
 */
export function whoIs(seating, seat) {
  return seat === seating.seat ? t("you") : nameOf(seating, seat);
}

/**
 * A bot's portrait or, among several people, a person's initial.
 * @param {Seating} seating
 * @param {number} seat
 */
export function portraitOf({ seats }, seat) {
  const { kind, name } = seats[seat];
  if (host.levels.includes(kind)) {
    const earlier = earlierOfKind(seats, seat);
    return picture(`avatar-${kind}`, `portrait ${earlier ? `twin-${earlier}` : `level-${kind}`}`);
  }
  if (kind !== "human") return picture("logo", "portrait");
  const alone = seats.filter((other) => other.kind === "human").length === 1;
  if (alone || !name) return picture("avatar-human", "portrait");
  return h("span", { class: `portrait initial tint-${seat}`, "aria-hidden": "true" }, [...name][0].toUpperCase());
}

/**
 * A message about a seat, in the second person if it is the viewer's, or about the bot that has its cards.
 * @param {View} view
 * @param {number} seat
 * @param {string} key
 * @param {Record<string, Node | string | number>} [params]
 * @param {number} [moves] how many had been made before what it tells of
 * @returns {Line}
 */
function about(view, seat, key, params = {}, moves = view.moves) {
  if (moves >= (view.seats[seat].resigned_after ?? Infinity)) {
    return rich(key, { name: h("bdi", {}, t("log.bot", { name: nameOf(view, seat) })), ...params });
  }
  return rich(seat === view.seat ? `${key}.you` : key, { name: h("bdi", {}, nameOf(view, seat)), ...params });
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

/**
 * Who leads the game, and why.
 * @param {View} view
 */
export function openingLine(view) {
  const { attacker, lead_card: card } = view.opening;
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
  if (kind === "done" && !leads && previous.seat === step.seat) return null;
  const cards = { card: card ? cardChip(card) : "", target: target ? cardChip(target, true) : "" };
  const key = `log.${kind === "attack" && leads ? "lead" : kind}`;
  return about(view, step.seat, key, cards, movesBeforeStep(view, index));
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
    index < start ? [] : [stepLine(view, index), step.end && endLine(view, step.end, index)],
  );
  const first = view.moves === steps.length && start === 0 && view.opening.lead_card;
  return [first ? openingLine(view) : null, ...lines].filter((line) => line !== null);
}

/**
 * What a player calls out with a move, if anything.
 * @param {View} view
 * @param {Step} step
 */
export function callOf(view, step) {
  const { kind, card } = parseMove(step.move);
  if (kind === "take" || kind === "transfer") return [t(`call.${kind}`)];
  if (kind === "show" && card) return rich("call.show", { card: cardChip(card) });
  if (kind !== "done") return null;
  if (step.end) return step.end.taken ? null : [t("call.beaten")];
  return stepLine(view, view.steps.length - 1) && [t("call.pass")];
}

/**
 * The button that ends a turn to add cards. In Russian only the leader says "Бито", and only of beaten cards.
 * @param {View} view
 */
export function doneLabel({ seat, bout, table, steps, rules }) {
  const leads = seat === bout.leader;
  const adding = table.some((pair) => !pair.cover) && (leads || steps.at(-1)?.seat === seat);
  return t(`move.${adding ? "enough" : leads ? "done" : "pass"}.${rules.pace}`);
}

/**
 * Who lost.
 * @param {View} view
 */
export function verdictOf(view) {
  const losers = view.outcome?.losers ?? [];
  if (losers.length === 0) return t("end.draw");
  if (view.seat !== null && losers.includes(view.seat)) {
    // One who resigns loses alone, whatever becomes of the others.
    const side = view.seat % 2;
    const together = view.rules.teams && losers.filter((seat) => seat % 2 === side).length === view.rules.players / 2;
    return t(together ? "end.team.you" : "end.durak.you");
  }
  return t(losers.length > 1 ? "end.team" : "end.durak", { name: listOf(losers.map((seat) => nameOf(view, seat))) });
}

/**
 * What is going on, or what the player is to do.
 * @param {View} view
 * @param {boolean} asked whether the board waits for this player's move
 * @param {string | null} target the highlighted card
 * @returns {Line}
 */
export function promptLine(view, asked, target) {
  const { turn, bout, table, legal } = view;
  if (turn === null) return [verdictOf(view)];
  if (view.seat !== null && view.seats[view.seat].resigned) return [t("prompt.resigned")];
  const defender = h("bdi", {}, nameOf(view, bout.defender));
  if (!asked) {
    const doing = turn === bout.defender ? "defends" : table.length ? "adds" : "leads";
    return turn === view.seat && legal.join() === "done" ? [t("prompt.nothing")] : about(view, turn, `prompt.${doing}`);
  }
  if (target) {
    const transfers = legal.some((move) => move.includes(":"));
    const covers = legal.some((move) => move.startsWith(`${target}/`));
    if (!covers && !transfers) return rich("prompt.must-take", { target: cardChip(target, true) });
    return rich(transfers ? "prompt.cover-or-transfer" : "prompt.cover", { target: cardChip(target, true) });
  }
  if (table.length === 0) return rich(view.rules.players > 2 ? "prompt.lead-at" : "prompt.lead", { defender });
  if (legal.length === 1) return [t("prompt.nothing")];
  return rich(bout.taking ? "prompt.pile-on" : "prompt.add", { defender });
}

/**
 * Why a card can't be played, from the server's code for it.
 * @param {View} view
 * @param {string} code
 * @param {string | null} target
 */
export function refusalLine(view, code, target) {
  const open = view.table.filter((pair) => !pair.cover).length;
  const beatsNothing = open > 1 && (code === "too-low" || code === "wrong-suit");
  const needsTrump = code === "wrong-suit" && target?.endsWith(view.trump);
  const key = `why.${beatsNothing ? "beats-none" : needsTrump ? "needs-trump" : code}`;
  return rich(hasMessage(key) ? key : "why.other", { target: target ? cardChip(target, true) : "" });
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
