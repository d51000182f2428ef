// What is said of the player's unfinished games, and asking before he leaves people at one.

import { nameOf } from "../../board/characters.js";
import { h } from "../../core/dom.js";
import { addMessages, listOf, t } from "../../core/i18n.js";
import { currentPath } from "../../core/paths.js";
import { navigate } from "../../core/router.js";
import { readStored, writeStored } from "../../core/storage.js";
import { button, openDialog } from "../../core/widgets.js";
import messages from "../../messages/unfinished.js";

/** @import { ListedTable } from "../../core/protocol.js" */

addMessages(messages);

/** @param {ListedTable} table */
export function otherPeople({ seats, seat: own }) {
  return seats.flatMap(({ kind, open }, seat) => (kind === "human" && !open && seat !== own ? [seat] : []));
}

/**
 * @param {ListedTable} table
 * @param {number[]} people their seats
 */
export function namesOf(table, people) {
  return listOf(people.map((seat) => nameOf(table, seat)));
}

/** @param {ListedTable} table */
const othersHere = (table) => otherPeople(table).filter((seat) => table.here.includes(seat));

/** @param {ListedTable} table changes when something happens there */
const stateOf = (table) => `${table.time} ${othersHere(table)}`;

/**
 * @param {ListedTable} table
 * @returns {Promise<string>} "back", "on", or nothing
 */
function askAbout(table) {
  const here = othersHere(table);
  const names = namesOf(table, here.length ? here : otherPeople(table));
  const who = here.length
    ? t(here.length > 1 ? "leaving.here.many" : "leaving.here", { names })
    : t(table.rated ? "leaving.away.rated" : "leaving.away", { names });
  const { phase, turn, seat } = table;
  const body = [
    h("p", "who", h("b", {}, who), turn === seat && ` ${t("leaving.your-move")}`),
    h("p", {}, t(table.rated ? "leaving.rated" : `leaving.${phase}`)),
  ];
  const actions = [
    button(t("leaving.back"), () => dialog.close("back"), "primary"),
    button(t("cancel"), () => dialog.close()),
    button(t("leaving.on"), () => dialog.close("on")),
  ];
  const dialog = openDialog(t("leaving.ask"), body, { actions, look: "small leaving" });
  return new Promise((answer) => dialog.addEventListener("close", () => answer(dialog.returnValue)));
}

/**
 * Ask before a new game, if the player has a table with other people. He may go back there instead.
 * Once he has gone on, a table is brought up again only when something has happened at it.
 * @param {ListedTable[]} tables
 */
export async function mayLeavePeople(tables) {
  const isOver = (/** @type {ListedTable} */ table) =>
    table.resigned || table.idle || (table.rated && table.phase === "over");
  const shared = tables.filter((table) => otherPeople(table).length > 0 && !table.one_phone && !isOver(table));
  const passed = Object(readStored("passed-over").tables);
  const news = shared.filter((table) => passed[table.table_id] !== stateOf(table));
  const table = news.find((one) => one.rated) ?? news.find((one) => othersHere(one).length > 0) ?? news.at(0);
  if (!table) return true;
  const answer = await askAbout(table);
  const path = `/t/${table.table_id}`;
  if (answer === "back") await navigate(path, { replace: currentPath() === path });
  if (answer !== "on") return false;
  writeStored("passed-over", { tables: Object.fromEntries(shared.map((one) => [one.table_id, stateOf(one)])) });
  return true;
}
