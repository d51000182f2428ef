// What the player tells the table. What must not be lost waits for the connection, and is then sent
// only if the table is still as it was at the tap. At the free pace it need only be so for that move.

import { isFree, situationOf } from "../../board/bout.js";
import { t } from "../../core/i18n.js";
import { explain, Refusal } from "../../core/refusal.js";
import { navigate } from "../../core/router.js";
import { ask, toast } from "../../core/widgets.js";
import { playsRated, ratedWarning } from "./rated.js";

/** @import { StillDue, TableMessage } from "../../backend/types.js" */
/** @import { TableView } from "../../core/types.js" */
/** @import { TableScreen } from "./screen.js" */

/** Refusals that need no words, since the next view or the closing of the connection tells what happened. */
const OVERTAKEN = ["stale-ply", "not-over", "not-away", "bad-token"];

const goHome = () => navigate("/");

export class Commands {
  /** Whether the player has asked to leave the table. */
  leaving = false;
  /** Where he goes once he has left. */
  goOn = goHome;
  /** @type {Set<TableMessage>} Those that would wait for the connection, until they are dealt with. */
  #waiting = new Set();

  /** @param {TableScreen} table */
  constructor(table) {
    this.table = table;
    // A page that is closed or reloaded can't say afterwards what was not sent, so the browser asks first.
    const warn = (/** @type {Event} */ event) => this.#unsent && table.state !== "online" && event.preventDefault();
    addEventListener("beforeunload", warn, { signal: table.signal });
  }

  /** The type of the latest waiting message that would matter to the game. */
  get #unsent() {
    return [...this.#waiting].findLast(({ type }) => type !== "skip")?.type;
  }

  /** Nothing waits for the connection once the player has left the screen. */
  tellUnsent() {
    if (this.#unsent) toast(t(`table.unsent.${this.#unsent}`));
  }

  /**
   * @param {TableMessage} message
   * @param {StillDue} [stillDue] without it, the message is sent now or never
   * @returns {Promise<boolean>} whether the server did it; if it refused, the player has been told why
   */
  async send(message, stillDue) {
    const answer = await this.#deliver(message, stillDue);
    if (!(answer instanceof Refusal)) return answer;
    if (!OVERTAKEN.includes(answer.code)) toast(explain(answer));
    return false;
  }

  /**
   * @param {TableMessage} message
   * @param {StillDue} [stillDue]
   * @returns {Promise<boolean | Refusal>} false if it was no longer due
   */
  async #deliver(message, stillDue) {
    if (stillDue) this.#waiting.add(message);
    this.drawWaiting();
    try {
      return await this.table.connection.send(message, stillDue);
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    } finally {
      this.#waiting.delete(message);
      this.drawWaiting();
    }
  }

  drawWaiting() {
    const { state, notices, view } = this.table;
    const offline = t(playsRated(view) ? "rated.reconnecting" : "table.reconnecting");
    const type = [...this.#waiting].at(-1)?.type;
    const trouble = { online: "", slow: "", offline, "server-full": t("error.server-full") };
    notices.setTrouble(type && state !== "online" ? t(`table.waits.${type}`) : trouble[state]);
  }

  /**
   * @param {TableView} view what the player saw
   * @param {string} move
   * @returns {Promise<string | void>} why it was not made, if it wasn't
   */
  async play(view, move) {
    const { ply } = view;
    const meantFor = (/** @type {TableView} */ seen) => situationOf(seen, move === "done");
    /** @type {StillDue} */
    const due = (now) =>
      now.ply === ply || (isFree(view) && now.legal.includes(move) && meantFor(now) === meantFor(view));
    const answer = await this.#deliver({ type: "move", ply, move }, due);
    if (answer === true) return;
    if (answer === false) return "changed";
    const { code, details } = answer;
    if (OVERTAKEN.includes(code)) return details.cause ?? "changed";
    if (isFree(view) && code === "game-over") return "bout-over";
    this.table.board.refuse();
    toast(explain(answer));
    return "told";
  }

  /** @param {TableView} view */
  skip({ game }) {
    this.send({ type: "skip" }, (now) => now.game === game && !now.outcome);
  }

  /** @param {TableView} view */
  async rematch(view) {
    const { dealChecker } = this.table;
    /** @type {StillDue} */
    const due = ({ game, seat, seats }) => game === view.game && seat !== null && !seats[seat].ready;
    if (this.#waits("rematch") || !due(this.table.view ?? view)) return;
    const entropy = dealChecker.entropyForRematch(view);
    if (await this.send({ type: "rematch", entropy }, due)) dealChecker.noteReceived(view.game + 1);
  }

  async resign() {
    const { view } = this.table;
    if (!view) return;
    /** @type {StillDue} */
    const due = (now) => now.game === view.game && now.can_resign;
    const text = view.resign_ends_game ? "table.resign.text" : "table.resign.stand-in";
    if (
      !(await ask(t("table.resign.ask"), t(view.rated ? ratedWarning(view, "resign") : text), t("table.resign"))) ||
      this.#waits("resign")
    )
      return;
    const now = this.table.view ?? view;
    if (due(now)) this.send({ type: "resign" }, due);
    else if (!now.outcome) toast(t("error.already-out"));
  }

  async leave(goOn = goHome) {
    const { view } = this.table;
    const text = view?.rated ? ratedWarning(view, "leave") : "table.leave.text";
    if (view?.can_resign && !(await ask(t("table.leave.ask"), t(text), t("table.leave")))) return;
    /** @type {StillDue} A rated game that has been dealt meanwhile is not given up unasked. */
    const due = (now) => !playsRated(now) || now.game === view?.game;
    if (this.leaving) return;
    this.leaving = true;
    this.goOn = goOn;
    // Where it succeeds, the server closes the connection before this is answered.
    await this.send({ type: "leave" }, due);
    this.leaving = false;
  }

  /** @param {string} type */
  #waits(type) {
    return [...this.#waiting].some((message) => message.type === type);
  }
}
