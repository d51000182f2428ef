// The ways into play between phones with no server. The steps of pairing are loaded only when they are needed.

import { nearby } from "../../backend/index.js";
import { h } from "../../core/dom.js";
import { addMessages, t } from "../../core/i18n.js";
import { Refusal, userAction } from "../../core/refusal.js";
import { button, openDialog } from "../../core/widgets.js";
import messages from "../../messages/nearby.js";
import setupMessages from "../../messages/setup.js";
import { chosenFriendsGame, rememberFriendsGame } from "../choosing/chosen-games.js";
import { friendsForm, nameField } from "../choosing/setup.js";
import { WakeLock } from "../device/wake-lock.js";
import { loadHostInfo } from "../host-info.js";
import { openTable } from "../tables/saved-seats.js";

addMessages(messages);
addMessages(setupMessages);

/** @type {WakeLock | undefined} */
let wakeLock;

/** The host's phone is the server on every screen, Home and the review included. */
function stayAwakeForGuests() {
  if (wakeLock) return;
  wakeLock = new WakeLock(new AbortController().signal);
  const follow = () => (nearby.hasGuests() ? wakeLock?.hold() : wakeLock?.release());
  nearby.watch(follow);
  addEventListener("click", follow);
}

async function loadSteps() {
  if (!nearby.canJoin()) throw new Refusal({ code: "no-site" });
  const steps = import("./steps.js").catch(() => Promise.reject(new Refusal({ code: "not-loaded" })));
  return Promise.all([steps, nearby.loadPairing()]);
}

/** Let one more phone in at a table that this one hosts. One who is `returning` may need only one scan. */
export const addGuest = userAction(async (/** @type {string} */ table, /** @type {boolean} */ returning) => {
  const [{ pairAsHost }, pairing] = await loadSteps();
  stayAwakeForGuests();
  pairAsHost(pairing, table, returning);
});

/** Join a table on another phone. A link gives the host's `code`, and one who has been cut off names his `table`. */
export const joinNearby = userAction(async (/** @type {{code?: string, table?: string}} */ known = {}) => {
  const [{ pairAsGuest }, pairing] = await loadSteps();
  pairAsGuest(pairing, known);
});

/** Choose a game, set its table on this phone, and let the first guest in. It needs `nearby.canHost()`. */
export const hostNearby = userAction(async () => {
  await loadHostInfo();
  const { body, read } = friendsForm(chosenFriendsGame());
  const create = userAction(async () => {
    const game = read();
    rememberFriendsGame(game);
    const request = { ...game, clock: game.clock || null, waits: true, nearby: true };
    let table = "";
    await openTable(request, (id) => {
      table = id;
    });
    if (table) await addGuest(table, false);
  });
  const about = h("p", "note", `${t("nearby.network")} ${t("nearby.trust.host")}`);
  const actions = [button(t("setup.create"), create, "primary")];
  openDialog(t("nearby.host"), [about, nameField(), ...body], { actions, look: "setup" });
});
