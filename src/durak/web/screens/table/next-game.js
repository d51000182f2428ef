// The game that a table will deal next: saying what it is, and the dialogs in which the host changes it.

import { backend } from "../../backend/index.js";
import { isYou, nameOf } from "../../board/characters.js";
import { addMessages, t } from "../../core/i18n.js";
import { userAction } from "../../core/refusal.js";
import { button, openDialog, toggle } from "../../core/widgets.js";
import messages from "../../messages/series.js";
import { rememberFriendsGame, rememberSoloGame } from "../../shared/choosing/chosen-games.js";
import { dealOnOnePhone, openPhoneGame } from "../../shared/choosing/one-phone.js";
import { dealAsChosen, friendsForm, soloForm } from "../../shared/choosing/setup.js";
import { describeChanges, describeFinerRules, gameName, inARow } from "../../shared/choosing/variants.js";
import { freshHostInfo } from "../../shared/host-info.js";
import { otherSeats } from "./views.js";

/** @import { TableView } from "../../core/protocol.js" */
/** @import { FriendsGame } from "../../shared/choosing/chosen-games.js" */
/** @import { Changes } from "./changes.js" */

addMessages(messages);

/**
 * @param {TableView} view
 * @returns {FriendsGame}
 */
const nextGameOf = ({ next_rules: rules, customs, clock }) => ({ rules, customs, clock: clock?.seconds ?? 0 });

/** @param {number} count of seconds */
const describeClock = (count) => (count ? t("setup.clock.each", { count }) : t("series.no-clock"));

/**
 * All that one who sits down should know.
 * @param {TableView} view
 */
export function describeTable(view) {
  const { rules, customs, clock } = nextGameOf(view);
  return inARow([gameName(rules), ...describeFinerRules(rules, customs), ...(clock ? [describeClock(clock)] : [])]);
}

/**
 * What the host has changed between two views.
 * @param {TableView} before
 * @param {TableView} view
 */
export function changesBetween(before, view) {
  const [was, now] = [before, view].map(nextGameOf);
  return [...describeChanges(was, now), ...(was.clock === now.clock ? [] : [describeClock(now.clock)])];
}

/**
 * How the next game will differ from the one that is over, and who will lead it.
 * @param {TableView} view
 */
export function describeNextGame(view) {
  const { rules, dealt_customs: customs } = view;
  const changes = describeChanges({ rules, customs: customs ?? view.customs }, nextGameOf(view));
  return [changes.length > 0 && t("series.next", { changes: changes.join(", ") }), describeLeader(view)]
    .filter(Boolean)
    .join(" ");
}

/** @param {TableView} view */
function describeLeader(view) {
  const { next_leader: leader, customs, seats } = view;
  if (leader === null) return customs.lead !== "lowest-trump" && t("series.leads.lowest");
  // Nobody knows yet who will have a free seat, or whether its chair will stay.
  if (seats[leader].open) return false;
  return t(isYou(view, leader) ? "series.leads.you" : "series.leads", { name: nameOf(view, leader) });
}

/**
 * At a table with friends. The dialog follows the number of chairs, which another tab may change.
 * @param {TableView} view
 * @param {Pick<Changes, "setGame">} changes
 */
export function openFriendsGame(view, changes) {
  const { body, read, picker } = friendsForm(nextGameOf(view), { seated: true });
  const save = () => {
    dialog.close("saved");
    rememberFriendsGame(read());
    changes.setGame(view, read());
  };
  const actions = [button(t("series.save"), save, "primary")];
  const dialog = openDialog(t("series.rules"), body, { actions, look: "setup" });
  return { dialog, picker };
}

/**
 * On one phone the score goes on if the same players keep their seats.
 * @param {TableView} view
 * @param {Pick<Changes, "dealAgain">} changes
 */
function openNextOnPhone(view, changes) {
  const seats = view.seats.map(({ name, kind }) => ({ name: kind === "human" ? name : "", kind }));
  const sitting = (/** @type {typeof seats} */ all) =>
    JSON.stringify(all.map(({ name, kind }) => (kind === "human" ? [name] : kind)));
  return openPhoneGame({ ...nextGameOf(view), seats, skips: Boolean(view.one_phone?.skips) }, (game, dialog) => {
    if (sitting(game.seats) !== sitting(seats)) return dealOnOnePhone(game);
    dialog.close();
    return changes.dealAgain(view, { rules: game.rules, customs: game.customs, skips: game.skips });
  });
}

/**
 * With nobody on another device, once a game is over.
 * @param {TableView} view
 * @param {Pick<Changes, "dealAnother" | "dealAgain">} changes
 * @param {AbortSignal} signal aborted once the player is no longer at this table
 */
export async function openSoloGame(view, changes, signal) {
  if (view.one_phone) return openNextOnPhone(view, changes);
  await freshHostInfo();
  const bots = otherSeats(view).map((seat) => view.seats[seat].kind);
  const { body, read } = soloForm({ ...nextGameOf(view), level: bots[0], levels: new Set(bots).size > 1 ? bots : [] });
  let keepsScore = true;
  const keep = toggle(t("series.keep-score"), keepsScore, (checked) => {
    keepsScore = checked;
  });
  const deal = userAction(async () => {
    rememberSoloGame(read());
    if (!keepsScore) {
      await dealAsChosen();
      // He may have been asked about another table, and stayed.
      if (signal.aborted) await backend.unlistTable(view.table_id);
      return;
    }
    dialog.close();
    await changes.dealAnother(view, read());
  });
  const actions = [button(t("setup.deal"), deal, "primary")];
  const dialog = openDialog(t("series.another"), [...body, keep], { actions, look: "setup" });
  return dialog;
}
