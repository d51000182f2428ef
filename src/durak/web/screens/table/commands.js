// What the player tells the table. What must not be lost waits for the connection, and is then sent
// only if the table is still as it was at the tap. At the free pace it need only be so for that move.

import { isFree, situationOf } from "../../board/bout.js";
import { t } from "../../core/i18n.js";
import { explain, Refusal } from "../../core/refusal.js";
import { nearbyLeaving } from "../../shared/nearby/leaving.js";
import { playsRated } from "./views.js";

/** @import { StillDue, TableConnection } from "../../backend/types.js" */
/** @import { TableMessage, TableView } from "../../core/protocol.js" */
/** @import { DealChecker } from "./deal-checker.js" */
/** @import { State } from "./state.js" */

/** Refusals that need no words, since the next view or the closing of the connection tells what happened. */
const OVERTAKEN = ["stale-ply", "not-over", "not-away", "bad-token"];

/** @type {(view: TableView, how: "resign" | "leave") => string} The key of what giving up the game would cost. */
const ratedWarning = (view, how) => (view.rating_at_stake ? `rated.${how}.text` : "rated.quit.text");

/** @typedef {ReturnType<typeof commandsAt>} Commands */

/**
 * @param {Pick<State, "view" | "status" | "waiting" | "skipping" | "afterLeaving">} state
 * @param {object} uses
 * @param {Pick<TableConnection, "send">} uses.connection
 * @param {Pick<DealChecker, "entropyForRematch" | "noteReceived">} uses.dealChecker
 * @param {(question: string, detail: string, yes: string) => Promise<boolean>} uses.ask
 * @param {(text: string) => void} uses.toast
 * @param {() => void} uses.onWaiting called when `state.waiting` may have changed
 */
export function commandsAt(state, { connection, dealChecker, ask, toast, onWaiting }) {
  const { waiting } = state;
  const waits = (/** @type {string} */ type) => [...waiting].some((message) => message.type === type);

  /**
   * @param {TableMessage} message
   * @param {StillDue} [stillDue] without it, the message is sent now or never
   * @returns {Promise<boolean>} whether the server did it; if it refused, the player has been told why
   */
  async function send(message, stillDue) {
    const answer = await deliver(message, stillDue);
    if (!(answer instanceof Refusal)) return answer;
    if (!OVERTAKEN.includes(answer.code)) toast(explain(answer));
    return false;
  }

  /**
   * @param {TableMessage} message
   * @param {StillDue} [stillDue]
   * @returns {Promise<boolean | Refusal>} false if it was no longer due
   */
  async function deliver(message, stillDue) {
    // Nobody waits for a face, and one that isn't sent now goes at the next visit.
    if (stillDue && message.type !== "set_face") waiting.add(message);
    // Whatever is sent waits for a device that is starting, and the notices tell only of `waiting`.
    if (!stillDue && state.status === "starting") toast(t("device.waits"));
    onWaiting();
    try {
      return await connection.send(message, stillDue);
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    } finally {
      waiting.delete(message);
      onWaiting();
    }
  }

  /**
   * @param {TableView} view what the player saw
   * @param {string} move
   * @param {() => void} askAgain called if it is refused, and no new view will tell why
   * @returns {Promise<string | void>} why it was not made, if it wasn't
   */
  async function play(view, move, askAgain) {
    const { ply } = view;
    const meantFor = (/** @type {TableView} */ seen) => situationOf(seen, move === "done");
    /** @type {StillDue} */
    const due = (now) =>
      now.ply === ply || (isFree(view) && now.legal.includes(move) && meantFor(now) === meantFor(view));
    const answer = await deliver({ type: "move", ply, move }, due);
    if (answer === true) return;
    if (answer === false) return "changed";
    const { code, details } = answer;
    if (OVERTAKEN.includes(code)) return details.cause ?? "changed";
    if (isFree(view) && code === "game-over") return "bout-over";
    askAgain();
    toast(explain(answer));
    return "told";
  }

  /** @param {TableView} view */
  function skip({ game, outcome }) {
    state.skipping = true;
    if (!outcome) send({ type: "skip" }, (now) => now.game === game && !now.outcome);
  }

  /** @param {TableView} view */
  async function rematch(view) {
    /** @type {StillDue} */
    const due = ({ game, seat, seats }) => game === view.game && seat !== null && !seats[seat].ready;
    if (waits("rematch") || !due(state.view ?? view)) return;
    const entropy = dealChecker.entropyForRematch(view);
    if (await send({ type: "rematch", entropy }, due)) dealChecker.noteReceived(view.game + 1);
  }

  async function resign() {
    const { view } = state;
    if (!view) return;
    /** @type {StillDue} */
    const due = (now) => now.game === view.game && now.can_resign;
    const unrated = view.resign_ends_game ? "table.resign.text" : "table.resign.stand-in";
    const text = view.rated ? ratedWarning(view, "resign") : unrated;
    if (!(await ask(t("table.resign.ask"), t(text), t("table.resign"))) || waits("resign")) return;
    const now = state.view ?? view;
    if (due(now)) send({ type: "resign" }, due);
    else if (!now.outcome) toast(t("error.already-out"));
  }

  /** @param {() => unknown} goOn where the player goes once he has left */
  async function leave(goOn) {
    const { view } = state;
    const text = view?.rated ? ratedWarning(view, "leave") : "table.leave.text";
    const question = view && nearbyLeaving(view, "leave");
    if (question && !(await ask(...question))) return;
    if (!question && view?.can_resign && !(await ask(t("table.leave.ask"), t(text), t("table.leave")))) return;
    /** @type {StillDue} A rated game that has been dealt meanwhile is not given up unasked. */
    const due = (now) => !playsRated(now) || now.game === view?.game;
    if (state.afterLeaving) return;
    state.afterLeaving = goOn;
    // Where it succeeds, the server closes the connection before this is answered.
    await send({ type: "leave" }, due);
    state.afterLeaving = null;
  }

  return { send, play, skip, rematch, resign, leave };
}
