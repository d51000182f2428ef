// A position from one of the player's own games, in which he is to find a better move than he did.

import { backend } from "../../backend/index.js";
import { Board } from "../../board/board.js";
import { assign, fillIfChanged, h, picture } from "../../core/dom.js";
import { addMessages, t } from "../../core/i18n.js";
import { explain, Refusal } from "../../core/refusal.js";
import { link, navigate, refresh } from "../../core/router.js";
import { button, iconButton } from "../../core/widgets.js";
import messages from "../../messages/puzzles.js";
import { gameName } from "../../shared/choosing/variants.js";
import { framed } from "../../shared/menu/frame.js";
import { dueMistakes, noteAllLookedThrough, ownMistakes } from "../../shared/player/waiting-mistakes.js";
import { BoardNote } from "../../shared/study/board-note.js";
import { openMemory } from "../../shared/study/memory.js";
import { addressOf } from "../../shared/study/past-games.js";
import { whyBetter, whyWorse } from "../../shared/study/reviews.js";
import { moveLabel } from "../../shared/study/study-words.js";
import { playSound } from "../../sounds.js";
import { lookForMistakes, putAway } from "./own-mistakes.js";

/** @import { Visit } from "../../core/router.js" */
/** @import { TableView } from "../../core/protocol.js" */
/** @import { View } from "../../core/types.js" */
/** @import { OwnMistake } from "../../shared/player/waiting-mistakes.js" */

addMessages(messages);

const GAMES_AT_A_TIME = 5;

/**
 * @param {OwnMistake} own
 * @param {View & Pick<TableView, "aid">} view
 * @param {AbortSignal} signal
 */
function puzzleBoard(own, view, signal) {
  const { mistake } = own;
  let firstTry = true;
  const board = new Board({ signal, onMove: async (move) => judge(move) });
  const note = new BoardNote(board, "task");
  const next = assign(button(t("own.next"), refresh, "primary"), { hidden: true });
  const inGame = addressOf(own, { review: true, move: mistake.moves });

  /** @param {Node[]} title */
  const finish = (...title) => {
    board.readOnly = true;
    board.suggest(mistake.better.move);
    const played = h("p", {}, `${t("own.played")} `, moveLabel(mistake.played.move), ". ", ...whyWorse(mistake));
    note.show(...title, played, h("p", {}, link(inGame, "", t("own.in-game"))));
    [next.hidden, solution.hidden] = [false, true];
    next.focus();
  };
  /** @param {string} move */
  const judge = (move) => {
    const right = mistake.good_moves.includes(move);
    if (firstTry) putAway(own, !right);
    firstTry = false;
    board.refuse();
    if (right) {
      playSound("win");
      finish(h("p", "note-title passed", `${t("puzzle.right")} `, moveLabel(move)));
      board.suggest(move);
      return;
    }
    // The reasons wait for the end, since they often name the better move.
    const why = t(move === mistake.played.move ? "own.again" : "own.wrong");
    note.show(h("p", "note-title failed", `${t("puzzle.wrong")} `, moveLabel(move)), h("p", {}, why));
  };
  const solution = iconButton("key", t("puzzle.solution"), () => {
    putAway(own, true);
    finish(
      h("p", "note-title", `${t("hint.best")} `, moveLabel(mistake.better.move)),
      h("p", {}, ...whyBetter(mistake)),
    );
  });

  // The answer may hang on cards that he saw in the game, days ago.
  const memory = iconButton("memory", t("aid.all"), () => view.aid && openMemory(view, view.aid));

  board.tools.append(memory, solution);
  board.actions.append(next);
  board.element.classList.add("own-puzzle");
  board.jump(view);
  note.show(h("p", "note-title", t("own.task")), h("p", {}, t("own.task.text")));
  return board.element;
}

/**
 * Looks through the player's games, and says so if there is nothing to put right.
 * @param {AbortSignal} signal
 */
function searchPanel(signal) {
  const [label, bar] = [
    h("p", { role: "status" }, t("own.looking")),
    h("progress", { "aria-label": t("own.looking") }),
  ];
  const further = assign(button(t("own.further"), refresh, "primary"), { hidden: true });
  const progress = (/** @type {string} */ state, /** @type {number} */ share) => {
    fillIfChanged(label, t(state === "warming" ? "thinking.warming" : "own.looking"));
    bar.value = share;
  };
  const say = (/** @type {string} */ text, /** @type {boolean} */ more) => {
    fillIfChanged(label, text);
    [bar.hidden, further.hidden] = [true, !more];
  };
  lookForMistakes(GAMES_AT_A_TIME, signal, progress).then(
    (more) => {
      const count = ownMistakes().length;
      if (!signal.aborted && !more) noteAllLookedThrough();
      if (!signal.aborted && dueMistakes().length > 0) refresh();
      else say(more ? t("own.none-so-far") : count ? t("own.tomorrow", { count }) : t("own.none"), more);
    },
    (error) => {
      if (!(error instanceof Refusal)) throw error;
      say(explain(error, "review"), true);
    },
  );
  const all = link("/puzzles", "button", t("puzzles.all"));
  return h("section", "panel own-search", picture("victory", "result-picture"), label, bar, further, all);
}

/** @param {Visit} visit */
export default async function ownPuzzleScreen({ signal }) {
  const head = { title: t("own"), tools: [iconButton("puzzle", t("puzzles.all"), () => navigate("/puzzles"))], signal };
  for (const own of dueMistakes()) {
    const view = await backend.frames(own.game_id, own.seat, own.mistake.moves).then(
      ({ frames, aid }) => frames[0] && { ...frames[0], aid },
      (error) => (["no-game", "damaged"].includes(error.code) ? null : Promise.reject(error)),
    );
    // Keeping silent after a pass is no move, and so can't be asked for.
    if (view && own.mistake.good_moves.some((move) => view.legal.includes(move))) {
      // In a proved endgame he could have worked out the other hand, but can't be asked to remember it.
      const board = puzzleBoard(own, own.mistake.exact ? view : { ...view, hands: undefined }, signal);
      return framed({ ...head, subtitle: gameName(view.rules) }, "puzzle", board);
    }
    putAway(own, false);
  }
  return framed(head, "scrolling felt", h("div", "columns", searchPanel(signal)));
}
