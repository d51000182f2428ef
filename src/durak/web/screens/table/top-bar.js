// The table's part of the toolbar, and of the menu.

import { assign, fill, h } from "../../core/dom.js";
import { host } from "../../core/host.js";
import { t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { userAction } from "../../core/refusal.js";
import { ask, button } from "../../core/widgets.js";
import { nameLevels } from "../../shared/choosing/level-picker.js";
import { levelPicture } from "../../shared/choosing/levels.js";
import { dealAsChosen } from "../../shared/choosing/setup.js";
import { gameName } from "../../shared/choosing/variants.js";
import { HOME_ENTRY } from "../../shared/menu/menu.js";
import { mostTimeouts } from "../../shared/tables/pairing.js";
import { isHost, isSeries, isShared, otherSeats, playsRated } from "./views.js";

/** @import { TableView } from "../../core/protocol.js" */
/** @import { Entry } from "../../shared/menu/menu.js" */
/** @import { Commands } from "./commands.js" */
/** @import { Lobby } from "./lobby.js" */
/** @import { Score } from "./score.js" */

/** @param {{chooseGame: () => unknown, score: Node, chatButton: Node}} uses */
export function topBarOf({ chooseGame, score, chatButton }) {
  const node = h("div", "toolbar-middle");
  let drawn = "";

  /** @param {TableView} view */
  function draw(view) {
    const shared = isShared(view);
    const bots = otherSeats(view).map((seat) => view.seats[seat].kind);
    const watching = view.seat === null && view.phase !== "lobby";
    const game = gameName(view.next_rules);
    const line = watching ? h("small", {}, t("table.watching")) : view.rated ? ratedLine(view) : null;
    const next = [shared, game, shared || bots, line?.textContent, view.spectators, view.warming_up].join();
    if (next === drawn) return;
    drawn = next;
    if (shared) {
      const title = h("p", "toolbar-title", game, line);
      return void fill(node, title, score, view.spectators > 0 && watchers(view.spectators), !view.rated && chatButton);
    }
    const levels = h("span", "levels", nameLevels(bots), view.warming_up && t("engine.not-ready"));
    const words = h("span", "pill-label", h("b", {}, game), levels);
    const gamePill = button([levelPicture(bots[0]), words, icon("down")], () => chooseGame(), "pill game");
    fill(node, assign(gamePill, { title: t("setup.change") }), score);
  }

  return { node, draw };
}

/**
 * A notice passes, but this stays for one who was looking elsewhere.
 * @param {TableView} view
 */
function ratedLine(view) {
  const count = view.seat !== null && !view.outcome && view.seats[view.seat].timeouts;
  return count
    ? h("small", "failed", t("rated.timeouts", { count, most: mostTimeouts() }))
    : h("small", {}, t("rated.title"));
}

/** @param {number} count */
function watchers(count) {
  const label = t("table.spectators", { count });
  return h("span", { class: "watchers", role: "img", "aria-label": label, title: label }, icon("eye"), String(count));
}

const dealAnew = userAction(async (/** @type {TableView} */ view) => {
  if (!isSeries(view) || (await ask(t("series.new.ask"), t("series.new.text"), t("series.new")))) await dealAsChosen();
});

async function stepAway() {
  const warning = t("rated.walked-away", { seconds: Math.round(host.grace) });
  if (await ask(t("rated.step-away"), warning, t("menu.home"))) HOME_ENTRY.run();
}

/**
 * @param {TableView | null} view none until the table has answered, or once it is lost
 * @param {object} uses
 * @param {Pick<Commands, "resign" | "leave">} uses.commands
 * @param {Pick<Lobby, "invite" | "open">} uses.lobby
 * @param {Pick<Score, "open">} uses.score
 * @returns {Entry[]}
 */
export function menuEntries(view, { commands, lobby, score }) {
  if (!view) return [HOME_ENTRY];
  const shared = isShared(view);
  const between = view.with_friends && !view.rated && view.phase === "over";
  return [
    playsRated(view) ? { ...HOME_ENTRY, run: stepAway } : HOME_ENTRY,
    !shared && view.phase === "playing" && { icon: "again", label: "setup.new", run: () => dealAnew(view) },
    view.can_resign && { icon: "flag", label: "table.resign", run: () => commands.resign() },
    shared && !view.rated && { icon: "link", label: "invite", run: () => lobby.invite() },
    between && { icon: "friends", label: isHost(view) ? "lobby.seats.host" : "lobby.seats", run: () => lobby.open() },
    view.phase !== "lobby" && { icon: "review", label: "series.score", run: () => score.open() },
    shared && view.seat !== null && { icon: "leave", label: "table.leave", run: () => commands.leave(HOME_ENTRY.run) },
  ].filter((entry) => !!entry);
}
