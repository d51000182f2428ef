// What the host changes between games: the rules, the chairs and who sits in them. A change that has had to
// wait, for the connection or for an answer in a dialog, is made only if the table is still as he saw it.

import { t } from "../../core/i18n.js";
import { toast } from "../../core/widgets.js";
import { botsFor } from "../../shared/choosing/level-picker.js";
import { rulesForPlayers } from "../../shared/choosing/variants.js";

/** @import { TableMessage } from "../../backend/types.js" */
/** @import { TableView } from "../../core/types.js" */
/** @import { FriendsGame, SoloGame } from "../../shared/choosing/chosen-games.js" */
/** @import { TableScreen } from "./screen.js" */

/** @param {TableView} view */
export const isHost = ({ seat, host }) => seat !== null && host === seat;

/**
 * The other seats, clockwise from the player's.
 * @param {TableView} view
 */
export const otherSeats = ({ seat, seats }) => seats.slice(1).map((_, step) => ((seat ?? 0) + 1 + step) % seats.length);

/** @type {(view: TableView, seat: number) => string} */
const holder = ({ seats }, seat) => [seats[seat]?.kind, seats[seat]?.name, seats[seat]?.open].join();

export class Changes {
  /** @type {Set<string>} Those on their way, so that a second tap adds nothing. */
  #pending = new Set();

  /** @param {TableScreen} table */
  constructor(table) {
    this.table = table;
  }

  /**
   * @param {TableView} view what the host saw when he chose
   * @param {number} seat
   * @param {string} kind
   */
  setSeat(view, seat, kind) {
    const done = (/** @type {TableView} */ { seats }) =>
      kind === "human" ? seats[seat].open : seats[seat].kind === kind;
    return this.#send(view, { type: "set_seat", seat, kind }, { seat, done });
  }

  /** @param {TableView} view */
  async addChair(view) {
    const { next_rules: rules, seats } = view;
    const { deck } = rulesForPlayers(rules, seats.length + 1);
    if (deck !== rules.deck && !(await this.#send(view, { type: "set_table", rules: { ...rules, deck } }))) return;
    await this.#send(view, { type: "add_seat", chairs: seats.length, kind: "human" });
  }

  /**
   * @param {TableView} view
   * @param {number} seat
   */
  removeChair(view, seat) {
    return this.#send(view, { type: "remove_seat", chairs: view.seats.length, seat }, { seat });
  }

  /**
   * Go on with those who are here.
   * @param {TableView} view
   */
  async start(view) {
    const started = await this.#send(view, { type: "start", chairs: view.seats.length });
    if (started && view.phase === "over") await this.table.commands.rematch(view);
  }

  /**
   * @param {TableView} view
   * @param {Partial<FriendsGame>} game
   */
  setGame(view, game) {
    return this.#send(view, { type: "set_table", ...game });
  }

  /**
   * Make a table against bots into this game, and deal.
   * @param {TableView} view
   * @param {SoloGame} game
   */
  async dealAnother(view, game) {
    const { rules, customs } = game;
    const bots = botsFor(game, rules.players);
    const now = () => ({ ...(this.table.view ?? view), game: view.game });
    const chairs = view.seats.length;
    // The new deck comes first, since the old one may be too small for more chairs.
    const meanwhile = { ...rules, players: chairs, teams: false };
    if (chairs < rules.players && !(await this.setGame(view, { rules: meanwhile }))) return;
    for (let count = chairs; count < rules.players; count++) {
      if (!(await this.#send(now(), { type: "add_seat", chairs: count, kind: bots[count - 1] }))) return;
    }
    for (let count = chairs; count > rules.players; count--) {
      if (!(await this.removeChair(now(), otherSeats(now())[count - 2]))) return;
    }
    for (const [bot, seat] of otherSeats(now()).entries()) {
      if (now().seats[seat]?.kind !== bots[bot] && !(await this.setSeat(now(), seat, bots[bot]))) return;
    }
    if (await this.setGame(now(), { rules, customs })) await this.table.commands.rematch(now());
  }

  /**
   * @param {TableView} view what the host saw
   * @param {TableMessage} message
   * @param {object} [more]
   * @param {number} [more.seat] must not have changed hands
   * @param {(view: TableView) => unknown} [more.done] whether it has been done already, and needs no word
   * @returns {Promise<boolean>} whether it was done; if not, he has been told why
   */
  async #send(view, message, { seat, done } = {}) {
    /** @type {(now: TableView) => string | false} */
    const obstacle = (now) =>
      (now.game !== view.game && "change.dealt") ||
      (!isHost(now) && "error.not-host") ||
      (now.seats.length !== view.seats.length && "error.stale-seats") ||
      (seat !== undefined && holder(now, seat) !== holder(view, seat) && "error.seat-taken");
    let told = false;
    const due = (/** @type {TableView} */ now) => {
      const key = obstacle(now);
      if (key && !told && !(now.seats.length === view.seats.length && done?.(now))) toast(t(key));
      told ||= Boolean(key);
      return !key;
    };
    const text = JSON.stringify(message);
    if (this.#pending.has(text) || !due(this.table.view ?? view)) return false;
    this.#pending.add(text);
    // On a phone the list of seats covers the line that says so.
    if (this.table.state === "offline" && document.querySelector("dialog.seats"))
      toast(t(`table.waits.${message.type}`));
    const sent = await this.table.commands.send(message, due).finally(() => this.#pending.delete(text));
    // The deal may have come while the message was on its way, and that refusal has no words of its own.
    if (!sent && this.table.view?.game !== view.game) due(this.table.view ?? view);
    return sent;
  }
}
