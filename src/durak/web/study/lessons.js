// The guided first game. Each lesson is given when the server's legal moves first call for it.

import { cardChip, parseMove, RANKS } from "../board/notation.js";
import { attempt } from "../core/api.js";
import { assign, h } from "../core/dom.js";
import { rich, t } from "../core/i18n.js";
import { recall, remember } from "../core/storage.js";
import { button } from "../core/widgets.js";
import { openTable } from "../table/tickets.js";
import { Slip } from "./engine.js";
import { suitChip } from "./words.js";

/** @import { Move } from "../board/notation.js" */
/** @import { TableView, View } from "../core/types.js" */
/** @import { Extra } from "../table/extras.js" */
/** @import { Table } from "../table/screen.js" */

/** Stacked so that, against the easy bot, every lesson comes up within a few bouts. */
const DEAL = `[Rules "duel"]
[Hand0 "7S 7D 10C QS KD 6H"]
[Hand1 "9S 8D 6C 7C 8C AD"]
[Stock "QD 6D 9D 10D 8S JS KS 10S JD 6S AS KC JC QH 9C KH JH QC 9H 7H 8H AH AC 10H"]`;

/**
 * @typedef {object} Lesson
 * @property {string} name
 * @property {(view: View, move: Move) => boolean} applies `move` is the plainest one on offer
 * @property {string} [wording] which of its texts to show
 * @property {boolean} [told] it is only read, and asks for no move
 */

/** @type {(view: View, move: Pick<Move, "card" | "target">) => boolean} */
const ruffs = (view, { card, target }) => Boolean(card?.endsWith(view.trump) && !target?.endsWith(view.trump));

/** @type {Lesson[]} */
const LESSONS = [
  { name: "goal", told: true, applies: () => true },
  { name: "refill", told: true, applies: (view) => view.stock > 0 && view.steps.some((step) => step.end) },
  { name: "take", wording: "told", told: true, applies: (view) => view.stock === 0 },
  { name: "ending", told: true, applies: (view) => view.stock === 0 },
  {
    name: "trump",
    wording: "seen",
    told: true,
    applies: (view) => view.table.some(({ attack, cover }) => ruffs(view, { card: cover, target: attack })),
  },
  { name: "attack", applies: (view) => view.table.length === 0 },
  { name: "pile-on", applies: (view, move) => view.bout.taking && move.kind === "attack" },
  { name: "pile-on", wording: "nothing", applies: (view) => view.bout.taking },
  { name: "throw-in", applies: ({ table, bout }, move) => move.kind === "attack" && table.length > 0 && !bout.taking },
  { name: "done", applies: ({ legal, bout }) => legal.join() === "done" && !bout.taking },
  { name: "keep", applies: ({ legal, bout }, move) => move.kind === "done" && legal.length > 1 && !bout.taking },
  { name: "cover", applies: (view, move) => move.kind === "cover" && !ruffs(view, move) },
  { name: "trump", applies: (view, move) => move.kind === "cover" && ruffs(view, move) },
  { name: "take", applies: (_, move) => move.kind === "take" },
];

/** Between lessons, until picking up has been taught: it keeps the game on the prepared path. */
const PRACTICE = { name: "practice", applies: () => true };

/**
 * The move with the lowest card, and no trump thrown in while there is a stock.
 * It needs no engine, which on a first start is still warming up.
 * @param {View} view
 */
function plainestMove({ legal, trump, stock }) {
  const cost = (/** @type {Move} */ { card, kind }) => {
    if (card) return RANKS.indexOf(card.slice(0, -1)) + (card.endsWith(trump) ? 100 : 0);
    return kind === "done" && stock > 0 ? 50 : 200;
  };
  return legal.map(parseMove).sort((a, b) => cost(a) - cost(b))[0];
}

export const startLessons = attempt(async () => {
  await openTable({ seats: ["human", "easy"], from: { record: DEAL } }, (table) =>
    remember("lessons", { table, given: [] }),
  );
});

/**
 * @param {Table} table
 * @returns {Extra}
 */
export function lessons(table) {
  const stored = recall("lessons");
  if (stored.table !== table.id) return {};
  const { board } = table;
  const given = new Set(Array.isArray(stored.given) ? stored.given : []);
  const slip = new Slip(board, "lesson");
  /** @type {{name: string, ply: number} | null} */
  let current = null;
  let running = true;

  /** @param {View} view */
  const due = (view) => {
    if (view.legal.length === 0) return null;
    const lesson = LESSONS.find(({ name, applies }) => !given.has(name) && applies(view, plainestMove(view)));
    return lesson ?? (view.legal.length > 1 && !given.has("take") ? PRACTICE : null);
  };
  const stop = () => {
    running = false;
    slip.show();
    board.suggest(null);
    remember("lessons", { table: null });
  };
  /** @param {TableView} view */
  const moveOn = (view) => {
    if (current) remember("lessons", { given: [...given.add(current.name)] });
    current = null;
    slip.show();
    if (view.outcome || LESSONS.every(({ name }) => given.has(name))) return stop();
    const lesson = due(view);
    if (lesson) give(lesson, view, plainestMove(view));
  };
  /** @type {(lesson: Lesson, view: TableView, move: Move) => void} */
  const give = ({ name, told, wording = "text" }, view, move) => {
    current = { name, ply: view.ply };
    const target = move.target ?? view.table.find((pair) => !pair.cover)?.attack;
    const cards = {
      card: move.card ? cardChip(move.card, true) : "",
      target: target ? cardChip(target, true) : "",
      suit: suitChip(view.trump),
    };
    const onward = () => {
      moveOn(view);
      /** @type {HTMLElement | null} */ (
        slip.node.querySelector(".primary") ?? board.element.querySelector('.hand [tabindex="0"]')
      )?.focus();
    };
    board.suggest(told ? null : move.text);
    assign(slip.node, { "data-lesson": name });
    slip.show(
      h("p", "slip-title", t(`lesson.${name}`)),
      h("p", {}, ...rich(`lesson.${name}.${wording}`, cards)),
      h(
        "div",
        "slip-actions",
        button(t("lesson.skip"), stop, "quiet"),
        told && button(t("lesson.next"), onward, "primary"),
      ),
    );
  };

  return {
    shown: (view) => running && view.ply !== current?.ply && moveOn(view),
    // An automatic pass would sweep a lesson away unread.
    holdsPass: (view) => running && Boolean(due(view)),
  };
}
