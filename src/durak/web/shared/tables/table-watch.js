// Keeps a player at his friends' table while he reads the game that they have just played, tells him
// when they go on, and takes him back.

import { backend } from "../../backend/index.js";
import { nameOf } from "../../board/characters.js";
import { assign, fillIfChanged, h } from "../../core/dom.js";
import { addMessages, t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { navigate } from "../../core/router.js";
import { button } from "../../core/widgets.js";
import messages from "../../messages/table-watch.js";
import { playSound } from "../../sounds.js";
import { savedSeat } from "./saved-seats.js";

/** @import { TableListener } from "../../backend/types.js" */
/** @import { TableView } from "../../core/protocol.js" */

addMessages(messages);

// Kept with the tab, not in the address: whoever is sent a review must not get the table's link with it.
const STORED_AS = "durak.reading";

/** @type {{version: number, table?: string, game?: string} | undefined} */
let reading;

function read() {
  try {
    reading ??= JSON.parse(sessionStorage.getItem(STORED_AS) ?? "null");
  } catch {
    // Without storage, memory serves until a reload.
  }
  return reading;
}

/** @param {{table?: string, game?: string}} from */
export function rememberTable(from) {
  reading = { version: 1, ...from };
  try {
    sessionStorage.setItem(STORED_AS, JSON.stringify(reading));
  } catch {
    // The same.
  }
}

/**
 * After this, none of the table's games brings the player back to it.
 * @param {string} table
 */
export function forgetTable(table) {
  if (read()?.table === table) rememberTable({});
}

/** @param {TableView} view */
function newsOf(view) {
  if (view.phase === "playing") return t(view.legal.length ? "watch.your-move" : "watch.dealt");
  if (view.seat === null || view.seats[view.seat].ready) return "";
  if (view.rated && view.seats.some(({ away }) => away)) return "";
  const ready = view.seats.flatMap(({ ready, kind }, seat) => (ready && kind === "human" ? [nameOf(view, seat)] : []));
  return ready.length ? t("watch.rematch", { name: ready[0], count: ready.length }) : "";
}

/**
 * A button for the toolbar, or nothing unless this tab came to the game from a table with friends.
 * @param {string} game
 * @param {AbortSignal} signal
 */
export function tableWatch(game, signal) {
  const from = read();
  if (from?.game !== game || typeof from.table !== "string") return null;
  const { table } = from;
  const news = h("span", { class: "news", role: "status" });
  const label = h("span", "pill-label optional", t("watch.back"));
  const node = button([news, icon("friends"), label], () => navigate(`/t/${table}`), "pill table-watch");
  const tell = (/** @type {string} */ text) => {
    if (text && text !== news.textContent) playSound("turn");
    fillIfChanged(news, text);
    node.toggleAttribute("data-news", Boolean(text));
  };
  /** @type {TableListener} */
  const listener = {
    message: (message) => message.type === "view" && tell(newsOf(message)),
    status: () => {},
    ended: ({ code }) => tell(code === "bad-token" ? t("watch.no-seat") : ""),
  };
  backend.connect(table, savedSeat(table) ?? {}, listener, signal);
  return assign(node, { title: t("watch.back") });
}
