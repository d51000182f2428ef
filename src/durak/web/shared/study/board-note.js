// Waiting for the engine, and showing what it advises in a note on the table.

import { fill, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { explain, Refusal } from "../../core/refusal.js";
import { iconButton } from "../../core/widgets.js";
import { freshHostInfo } from "../host-info.js";
import { moveLabel, reasonLine, scoreLine } from "./study-words.js";

/** @import { TableHint } from "../../core/protocol.js" */
/** @import { Board } from "../../board/board.js" */
/** @import { Child } from "../../core/dom.js" */

const [SAY_THINKING, CHECK_ENGINE] = [250, 1500]; // ms of waiting

/** A note that lies beside the cards. A screen reader reads it out when it changes. */
export class BoardNote {
  #question = 0; // an answer to an earlier question is dropped

  /**
   * @param {Board} board
   * @param {string} look
   */
  constructor(board, look) {
    this.board = board;
    this.node = h("div", { class: `board-note ${look}`, role: "status" });
    board.notes.append(this.node);
  }

  /** @param {...Child} content nothing clears it */
  show(...content) {
    this.#question++;
    fill(this.node, ...content);
  }

  /**
   * Wait for an answer that takes thought, and say so meanwhile.
   * @template T
   * @param {Promise<T>} request
   * @returns {Promise<T | null>} null if it was refused, which is shown, or if the note has changed since
   */
  async waitFor(request) {
    const question = ++this.#question;
    const say = (/** @type {string} */ text, look = "waiting") =>
      question === this.#question && fill(this.node, h("p", look, text));
    const timers = [
      setTimeout(() => say(t("thinking")), SAY_THINKING),
      setTimeout(async () => (await freshHostInfo()).engine === "warming" && say(t("thinking.warming")), CHECK_ENGINE),
    ];
    try {
      const answer = await request;
      if (question !== this.#question) return null;
      this.show();
      return answer;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (question === this.#question) this.show(h("p", "failed", explain(error, "advice")));
      return null;
    } finally {
      timers.forEach(clearTimeout);
    }
  }

  /**
   * The best move, lit up on the table too.
   * @param {Pick<TableHint, "move" | "reason"> & Partial<TableHint>} hint
   * @param {...Child} more
   */
  advise({ move, reason, score, exact = false }, ...more) {
    this.board.suggest(move);
    this.show(
      h("p", "note-title", `${t("hint.best")} `, moveLabel(move)),
      h("p", {}, ...reasonLine(reason)),
      score !== undefined && h("p", "expected", scoreLine({ score, exact })),
      ...more,
    );
  }

  closeButton() {
    return iconButton("close", t("close"), () => this.show());
  }
}
