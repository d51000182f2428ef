// The guided first game: shows the lesson that is due, and keeps the learner's progress.

import { cardChip } from "../../board/notation.js";
import { assign, h } from "../../core/dom.js";
import { addMessages, rich, t } from "../../core/i18n.js";
import { readStored, writeStored } from "../../core/storage.js";
import { button } from "../../core/widgets.js";
import messages from "../../messages/lessons.js";
import { BoardNote } from "../../shared/board-note.js";
import { suitChip } from "../../shared/study-words.js";
import { afterReading, teach } from "./lesson-choice.js";

/** @import { TableView } from "../../core/types.js" */
/** @import { Feature } from "./features.js" */
/** @import { Lesson, Progress } from "./lesson-choice.js" */
/** @import { TableScreen } from "./screen.js" */

addMessages(messages);

/**
 * It is read afresh each time, because another tab may have moved on.
 * @returns {Progress}
 */
function storedProgress() {
  const { given, shown, at } = readStored("lessons");
  return {
    given: Array.isArray(given) ? given : [],
    shown: typeof shown === "string" ? shown : null,
    at: Number(at) || 0,
  };
}

/**
 * @param {TableScreen} table
 * @returns {Feature}
 */
export function lessons(table) {
  const guided = () => readStored("lessons").table === table.id;
  if (!guided()) return {};
  const { board } = table;
  const note = new BoardNote(board, "lesson");
  /** What the note and the light show. A view that changes neither leaves a hint's light alone. */
  let showing = "";

  const focusNext = () =>
    /** @type {HTMLElement | null} */ (
      note.node.querySelector(".primary") ?? board.element.querySelector('.hand [tabindex="0"]')
    )?.focus();

  /**
   * @param {Lesson} lesson
   * @param {string} trump
   */
  const content = ({ name, wording, about, asks }, trump) => {
    const cards = {
      card: about?.card ? cardChip(about.card, true) : "",
      target: about?.target ? cardChip(about.target, true) : "",
      suit: suitChip(trump),
    };
    const action = (/** @type {() => Record<string, unknown>} */ change) => () => {
      if (guided()) writeStored("lessons", change());
      draw(/** @type {TableView} */ (board.view));
      focusNext();
    };
    const skip = action(() => ({ table: null }));
    const next = action(() => afterReading({ ...storedProgress(), shown: name }));
    return [
      h("p", "note-title", t(`lesson.${name}`)),
      h("p", {}, ...rich(`lesson.${name}.${wording}`, cards)),
      h(
        "div",
        "note-actions",
        button(t("lesson.skip"), skip, "quiet"),
        !asks && button(t("lesson.next"), next, "primary"),
      ),
    ];
  };

  /** @param {TableView} view */
  const draw = (view) => {
    const due = guided() && view.seat !== null ? teach(view, storedProgress()) : null;
    // A rematch is an ordinary game.
    const running = due && !due.finished && view.game === 1;
    if (due) writeStored("lessons", running ? due.progress : { table: null });
    const { lesson = null, lit = null } = running ? due : {};
    const next = JSON.stringify([lesson, lit, lit && view.ply]);
    if (next === showing) return;
    showing = next;
    board.suggest(lit);
    assign(note.node, { "data-lesson": lesson?.name });
    note.show(...(lesson ? content(lesson, view.trump) : []));
  };

  return {
    shown: draw,
    // An automatic pass would sweep a lesson away unread.
    holdsPass: (view) => guided() && Boolean(teach(view, storedProgress()).lesson),
  };
}
