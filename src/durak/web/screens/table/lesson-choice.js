// Which lesson of the guided game is due. It follows from the view and from what has been taught,
// so it holds wherever the learner strays. Each is given once: before he needs it, or right after he has done it.

import { parseMove, RANKS } from "../../board/notation.js";

/** @import { Move } from "../../board/notation.js" */
/** @import { Step } from "../../core/protocol.js" */
/** @import { View } from "../../core/types.js" */
/** @import { Progress } from "../../shared/guide/guided-game.js" */

/**
 * @typedef {object} Lesson
 * @property {string} name
 * @property {string} wording which of its texts to show
 * @property {Move | null} about the move whose cards the text names
 * @property {boolean} asks for that move; otherwise it is only read
 */

const BASICS = ["attack", "cover", "trump", "take"];
const NAMES = [...BASICS, "goal", "throw-in", "done", "keep", "refill", "pile-on", "ending"];

/** @type {(view: View, card: string | null) => boolean} */
const isTrump = ({ trump }, card) => Boolean(card?.endsWith(trump));

/** @type {(view: View, move: Move) => boolean} */
const trumpsPlainCard = (view, { kind, card, target }) =>
  kind === "cover" && isTrump(view, card) && !isTrump(view, target);

/** @type {(name: string, wording: string, about?: Move | null) => Lesson} */
const telling = (name, wording, about = null) => ({ name, wording, about, asks: false });

/** @type {(name: string, about: Move, wording?: string) => Lesson} */
const asking = (name, about, wording = "text") => ({ name, wording, about, asks: true });

/**
 * The move with the lowest card, and no trump thrown in while there is a stock.
 * It needs no engine, which on a first start is still warming up.
 * @param {View} view
 */
function thriftiestMove(view) {
  const cost = (/** @type {Move} */ { card, kind }) => {
    if (card) return RANKS.indexOf(card.slice(0, -1)) + (isTrump(view, card) ? 100 : 0);
    return kind === "done" && view.stock > 0 ? 50 : 200;
  };
  return view.legal.map(parseMove).sort((a, b) => cost(a) - cost(b))[0];
}

/**
 * @param {View} view
 * @param {number} index of the learner's last move in `view.steps`
 */
function aboutOwnMove(view, index) {
  const [step, previous] = [view.steps[index], view.steps[index - 1]];
  const move = parseMove(step.move);
  if (move.kind === "take") return [telling("take", "did")];
  if (move.kind === "cover") return [telling(trumpsPlainCard(view, move) ? "trump" : "cover", "did", move)];
  if (move.kind === "done") return [telling(step.end?.taken ? "pile-on" : "done", "did")];
  const bout = view.steps.slice(view.steps.findLastIndex(({ end }, at) => end && at < index) + 1, index);
  const added = bout.some((earlier) => earlier.move === "take") ? "pile-on" : "throw-in";
  return [
    view.stock > 0 && isTrump(view, move.card) && telling("keep", "did", move),
    telling(!previous || previous.end ? "attack" : added, "did", move),
  ];
}

/**
 * @param {View} view
 * @param {Step[]} steps since the learner's last move, and with it
 */
function aboutEvents(view, steps) {
  const trumped = steps.map((step) => parseMove(step.move)).find((move) => trumpsPlainCard(view, move));
  return [
    trumped && telling("trump", "seen", trumped),
    view.stock > 0 && steps.some(({ end }) => end?.drawn.length) && telling("refill", "text"),
    view.stock === 0 && telling("ending", "text"),
    view.stock === 0 && view.legal.join() !== "take" && telling("take", "told"),
  ];
}

/** @param {View} view on the learner's turn */
function aboutPosition(view) {
  const { table, bout, legal } = view;
  const move = thriftiestMove(view);
  if (move.kind === "take")
    return asking("take", { ...move, target: table.find(({ cover }) => !cover)?.attack ?? null });
  if (move.kind === "cover") return asking(trumpsPlainCard(view, move) ? "trump" : "cover", move);
  if (bout.taking) return asking("pile-on", move, move.card ? "text" : "nothing");
  if (move.kind === "done") return asking(legal.length > 1 ? "keep" : "done", move);
  return asking(table.length ? "throw-in" : "attack", move);
}

/**
 * What to show with a view: a lesson, if one is due, and the move to light up.
 * @param {View} view
 * @param {Progress} progress
 * @returns {{lesson: Lesson | null, lit: string | null, finished: boolean, progress: Progress}}
 */
export function teach(view, progress) {
  const own = view.steps.findLastIndex(({ seat }) => seat === view.seat);
  const at = own < 0 ? 0 : view.moves - view.steps.length + own + 1;
  const { given, shown } = at === progress.at ? progress : afterReading(progress);
  const asked = view.legal.length > 0;
  // Between lessons a lit move keeps the game on the prepared path, where the basics come up soon.
  const practice = view.legal.length > 1 && BASICS.some((name) => !given.includes(name)) && thriftiestMove(view);
  const candidates = [
    telling("goal", "text"),
    ...(own < 0 ? [] : aboutOwnMove(view, own)),
    ...(asked ? [...aboutEvents(view, view.steps.slice(Math.max(0, own))), aboutPosition(view)] : []),
    practice && asking("practice", practice),
  ];
  const finished = Boolean(view.outcome) || NAMES.every((name) => given.includes(name));
  const due = candidates.filter((lesson) => !!lesson).filter(({ name }) => !finished && !given.includes(name));
  const lesson = due.find(({ name }) => name === shown) ?? due.at(0) ?? null;
  const lit = lesson ? lesson.asks && lesson.about : practice;
  return { lesson, lit: lit ? lit.text : null, finished, progress: { given, shown: lesson?.name ?? shown, at } };
}

/**
 * @param {Progress} progress
 * @returns {Progress} with the shown lesson counted as read
 */
export function afterReading({ given, shown, at }) {
  return { given: shown ? [...given, shown] : given, shown: null, at };
}
