// What the host changes between games: the rules, the chairs and who sits in them. A change that has had to
// wait, for the connection or for an answer in a dialog, is made only if the table is still as he saw it.

import { t } from "../../core/i18n.js";
import { botsFor } from "../../shared/choosing/level-picker.js";
import { rulesForPlayers } from "../../shared/choosing/variants.js";
import { isHost, occupantOf, otherSeats } from "./views.js";

/** @import { SetTable, TableMessage, TableView } from "../../core/protocol.js" */
/** @import { SoloGame } from "../../shared/choosing/chosen-games.js" */
/** @import { Commands } from "./commands.js" */
/** @import { State } from "./state.js" */

/** @type {(view: TableView, seat: number) => string} */
const holder = ({ seats }, seat) => `${seats[seat]?.open} ${occupantOf(seats[seat])}`;

/** @typedef {ReturnType<typeof changesAt>} Changes */

/**
 * @param {Readonly<Pick<State, "view" | "status">>} state
 * @param {object} uses
 * @param {Pick<Commands, "send" | "rematch">} uses.commands
 * @param {(text: string) => void} uses.toast
 * @param {() => boolean} uses.hidesNotice whether the line that tells of a lost connection is covered
 */
export function changesAt(state, { commands, toast, hidesNotice }) {
  /** @type {Set<string>} Those on their way, so that a second tap adds nothing. */
  const pending = new Set();
  /** @type {(view: TableView) => TableView} The table now, for a change that must come before the next deal. */
  const reseated = (view) => ({ ...(state.view ?? view), game: view.game });

  /**
   * @param {TableView} view what the host saw when he chose
   * @param {number} seat
   * @param {string} kind
   */
  function setSeat(view, seat, kind) {
    const done = (/** @type {TableView} */ { seats }) =>
      kind === "human" ? seats[seat].open : seats[seat].kind === kind;
    return send(view, { type: "set_seat", seat, kind }, { seat, done });
  }

  /** @param {TableView} view */
  async function addChair(view) {
    const { next_rules: rules, seats } = view;
    const { deck } = rulesForPlayers(rules, seats.length + 1);
    if (deck !== rules.deck && !(await send(view, { type: "set_table", rules: { ...rules, deck } }))) return;
    await send(view, { type: "add_seat", chairs: seats.length, kind: "human" });
  }

  /**
   * @param {TableView} view
   * @param {number} seat
   */
  function removeChair(view, seat) {
    return send(view, { type: "remove_seat", chairs: view.seats.length, seat }, { seat });
  }

  /**
   * Go on with those who are here.
   * @param {TableView} view
   */
  async function start(view) {
    const started = await send(view, { type: "start", chairs: view.seats.length });
    if (started && view.phase === "over") await commands.rematch(view);
  }

  /**
   * Unlike the other changes, this one stands if chairs have come or gone.
   * @param {TableView} view
   * @param {Omit<SetTable, "type">} game
   */
  function setGame(view, game) {
    return send(reseated(view), { type: "set_table", ...game });
  }

  /**
   * @param {TableView} view
   * @param {Omit<SetTable, "type">} game
   */
  async function dealAgain(view, game) {
    if (await setGame(view, game)) await commands.rematch(reseated(view));
  }

  /**
   * Make a table against bots into this game, and deal.
   * @param {TableView} view
   * @param {SoloGame} game
   */
  async function dealAnother(view, game) {
    const { rules, customs } = game;
    const bots = botsFor(game, rules.players);
    const now = () => reseated(view);
    const chairs = view.seats.length;
    // The new deck comes first, since the old one may be too small for more chairs.
    const meanwhile = { ...rules, players: chairs, teams: false };
    if (chairs < rules.players && !(await send(view, { type: "set_table", rules: meanwhile }))) return;
    for (let count = chairs; count < rules.players; count++) {
      if (!(await send(now(), { type: "add_seat", chairs: count, kind: bots[count - 1] }))) return;
    }
    for (let count = chairs; count > rules.players; count--) {
      if (!(await removeChair(now(), otherSeats(now())[count - 2]))) return;
    }
    for (const [bot, seat] of otherSeats(now()).entries()) {
      if (now().seats[seat]?.kind !== bots[bot] && !(await setSeat(now(), seat, bots[bot]))) return;
    }
    await dealAgain(view, { rules, customs });
  }

  /**
   * @param {TableView} view what the host saw
   * @param {TableMessage} message
   * @param {object} [more]
   * @param {number} [more.seat] must not have changed hands
   * @param {(view: TableView) => unknown} [more.done] whether it has been done already, and needs no word
   * @returns {Promise<boolean>} whether it was done; if not, he has been told why
   */
  async function send(view, message, { seat, done } = {}) {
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
    if (pending.has(text) || !due(state.view ?? view)) return false;
    pending.add(text);
    if (state.status === "offline" && hidesNotice()) toast(t(`table.waits.${message.type}`));
    const sent = await commands.send(message, due).finally(() => pending.delete(text));
    // The deal may have come while the message was on its way, and that refusal has no words of its own.
    if (!sent && state.view?.game !== view.game) due(state.view ?? view);
    return sent;
  }

  return { setSeat, addChair, removeChair, start, setGame, dealAgain, dealAnother };
}
