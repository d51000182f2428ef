// Waiting for the engine, and showing what it advises on a slip of paper on the table.

import { api, explain, Refusal } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { hasMessage, t } from "../core/i18n.js";
import { iconButton } from "../core/widgets.js";
import { serverInfo } from "../screens/setup.js";
import { chanceLine, moveLabel, reasonLine } from "./words.js";

/** @import { Board } from "../board/board.js" */
/** @import { Child } from "../core/dom.js" */
/** @import { Hint } from "./types.js" */

const [NOTICEABLE, SUSPICIOUS] = [250, 1500]; // ms of waiting

/** @param {Refusal} refusal */
export function explainHere(refusal) {
  return hasMessage(`excuse.${refusal.code}`) ? t(`excuse.${refusal.code}`) : explain(refusal);
}

/** A note that lies beside the cards. A screen reader reads it out when it changes. */
export class Slip {
  #turn = 0; // an answer to an earlier question is dropped

  /**
   * @param {Board} board
   * @param {string} look
   */
  constructor(board, look) {
    this.board = board;
    this.node = h("div", { class: `slip ${look}`, role: "status" });
    board.notes.append(this.node);
  }

  /** @param {...Child} content nothing clears it */
  show(...content) {
    this.#turn++;
    fill(this.node, ...content);
  }

  /**
   * Ask something that takes thought, and say so meanwhile.
   * @param {string} path
   * @param {object} body
   * @returns {Promise<any>} null if it was refused, which is shown, or if the slip has moved on
   */
  async ask(path, body) {
    const turn = ++this.#turn;
    const say = (/** @type {string} */ text, look = "waiting") =>
      turn === this.#turn && fill(this.node, h("p", look, text));
    const timers = [
      setTimeout(() => say(t("thinking")), NOTICEABLE),
      setTimeout(async () => (await serverInfo()).engine === "warming" && say(t("thinking.warming")), SUSPICIOUS),
    ];
    try {
      const answer = await api(path, body);
      if (turn !== this.#turn) return null;
      this.show();
      return answer;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (turn === this.#turn) this.show(h("p", "failed", explainHere(error)));
      return null;
    } finally {
      timers.forEach(clearTimeout);
    }
  }

  /**
   * The best move, lit up on the table too.
   * @param {Pick<Hint, "move" | "reason"> & Partial<Hint>} hint
   * @param {...Child} more
   */
  advise({ move, reason, chance, draw = 0, exact = false }, ...more) {
    this.board.suggest(move);
    this.show(
      h("p", "slip-title", `${t("hint.best")} `, moveLabel(move)),
      h("p", {}, ...reasonLine(reason)),
      chance !== undefined && h("p", "chance", chanceLine({ chance, draw, exact })),
      ...more,
    );
  }

  closeButton() {
    return iconButton("close", t("close"), () => this.show());
  }
}
