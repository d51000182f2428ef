// The guided first game. Each lesson is given when the server's legal moves first call for it.

import { cardChip, parseMove, RANKS } from "../../board/notation.js";
import { assign, h } from "../../core/dom.js";
import { addMessages, rich, t } from "../../core/i18n.js";
import { readStored, writeStored } from "../../core/storage.js";
import { button } from "../../core/widgets.js";
import messages from "../../messages/lessons.js";
import { BoardNote } from "../../shared/board-note.js";
import { suitChip } from "../../shared/study-words.js";

/** @import { Move } from "../../board/notation.js" */
/** @import { TableView, View } from "../../core/types.js" */
/** @import { Feature } from "./features.js" */
/** @import { TableScreen } from "./screen.js" */

addMessages(messages);

/**
 * @typedef {object} Lesson
 * @property {string} name
 * @property {(view: View, move: Move) => boolean} applies `move` is the plainest one on offer
 * @property {string} [wording] which of its texts to show
 * @property {boolean} [readOnly] it is only read, and asks for no move
 */

/** @type {(view: View, move: Pick<Move, "card" | "target">) => boolean} */
const trumpsPlainCard = (view, { card, target }) =>
  Boolean(card?.endsWith(view.trump) && !target?.endsWith(view.trump));

/** @type {Lesson[]} */
const LESSONS = [
  { name: "goal", readOnly: true, applies: () => true },
  { name: "refill", readOnly: true, applies: (view) => view.stock > 0 && view.steps.some((step) => step.end) },
  { name: "take", wording: "told", readOnly: true, applies: (view) => view.stock === 0 },
  { name: "ending", readOnly: true, applies: (view) => view.stock === 0 },
  {
    name: "trump",
    wording: "seen",
    readOnly: true,
    applies: (view) => view.table.some(({ attack, cover }) => trumpsPlainCard(view, { card: cover, target: attack })),
  },
  { name: "attack", applies: (view) => view.table.length === 0 },
  { name: "pile-on", applies: (view, move) => view.bout.taking && move.kind === "attack" },
  { name: "pile-on", wording: "nothing", applies: (view) => view.bout.taking },
  { name: "throw-in", applies: ({ table, bout }, move) => move.kind === "attack" && table.length > 0 && !bout.taking },
  { name: "done", applies: ({ legal, bout }) => legal.join() === "done" && !bout.taking },
  { name: "keep", applies: ({ legal, bout }, move) => move.kind === "done" && legal.length > 1 && !bout.taking },
  { name: "cover", applies: (view, move) => move.kind === "cover" && !trumpsPlainCard(view, move) },
  { name: "trump", applies: (view, move) => move.kind === "cover" && trumpsPlainCard(view, move) },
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

/**
 * @param {TableScreen} table
 * @returns {Feature}
 */
export function lessons(table) {
  const stored = readStored("lessons");
  if (stored.table !== table.id) return {};
  const { board } = table;
  const given = new Set(Array.isArray(stored.given) ? stored.given : []);
  const note = new BoardNote(board, "lesson");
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
    note.show();
    board.suggest(null);
    writeStored("lessons", { table: null });
  };
  /** @param {TableView} view */
  const moveOn = (view) => {
    if (current) writeStored("lessons", { given: [...given.add(current.name)] });
    current = null;
    note.show();
    if (view.outcome || LESSONS.every(({ name }) => given.has(name))) return stop();
    const lesson = due(view);
    if (lesson) give(lesson, view, plainestMove(view));
  };
  /** @type {(lesson: Lesson, view: TableView, move: Move) => void} */
  const give = ({ name, readOnly, wording = "text" }, view, move) => {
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
        note.node.querySelector(".primary") ?? board.element.querySelector('.hand [tabindex="0"]')
      )?.focus();
    };
    board.suggest(readOnly ? null : move.text);
    assign(note.node, { "data-lesson": name });
    note.show(
      h("p", "note-title", t(`lesson.${name}`)),
      h("p", {}, ...rich(`lesson.${name}.${wording}`, cards)),
      h(
        "div",
        "note-actions",
        button(t("lesson.skip"), stop, "quiet"),
        readOnly && button(t("lesson.next"), onward, "primary"),
      ),
    );
  };

  return {
    shown: (view) => running && view.ply !== current?.ply && moveOn(view),
    // An automatic pass would sweep a lesson away unread.
    holdsPass: (view) => running && Boolean(due(view)),
  };
}
