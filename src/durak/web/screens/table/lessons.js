// A guided game's table: shows the lesson that is due.

import { cardChip } from "../../board/notation.js";
import { assign, h } from "../../core/dom.js";
import { addMessages, rich, t } from "../../core/i18n.js";
import { button } from "../../core/widgets.js";
import messages from "../../messages/lessons.js";
import { lessonProgress, storeLessonProgress } from "../../shared/guide/guided-game.js";
import { BoardNote } from "../../shared/study/board-note.js";
import { suitChip } from "../../shared/study/study-words.js";
import { afterReading, teach } from "./lesson-choice.js";

/** @import { Board } from "../../board/board.js" */
/** @import { TableView } from "../../core/protocol.js" */
/** @import { View } from "../../core/types.js" */
/** @import { Progress } from "../../shared/guide/guided-game.js" */
/** @import { Lesson } from "./lesson-choice.js" */

addMessages(messages);

/** @param {{id: string, board: Board}} table */
export function lessons({ id, board }) {
  if (!lessonProgress(id)) return null;
  const note = new BoardNote(board, "lesson");
  /** The lesson and move on show. While they stay the same nothing is redrawn, so a hint's highlight stays too. */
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
    const action = (/** @type {(progress: Progress) => Progress | null} */ change) => () => {
      const progress = lessonProgress(id);
      if (progress) storeLessonProgress(id, change(progress));
      draw(/** @type {TableView} */ (board.view));
      focusNext();
    };
    const skip = action(() => null);
    const next = action((progress) => afterReading({ ...progress, shown: name }));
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

  /** @param {View} view */
  const dueAt = (view) => {
    const progress = lessonProgress(id);
    return progress && view.seat !== null ? teach(view, progress) : null;
  };

  /** @param {TableView} view */
  const draw = (view) => {
    const due = dueAt(view);
    // A rematch is an ordinary game.
    const running = due && !due.finished && view.game === 1;
    if (due) storeLessonProgress(id, running ? due.progress : null);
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
    // An automatic pass would replace a lesson before it is read.
    holdsPass: (/** @type {View} */ view) => Boolean(dueAt(view)?.lesson),
  };
}
