// The table's part of the toolbar, and of the menu.

import { assign, fill, h } from "../../core/dom.js";
import { presetOf } from "../../core/host.js";
import { t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { userAction } from "../../core/refusal.js";
import { button } from "../../core/widgets.js";
import { levelName, levelPicture } from "../../shared/levels.js";
import { dealAsChosen, openSetup } from "../../shared/setup.js";

/** @import { TableView } from "../../core/types.js" */
/** @import { Entry } from "../../shared/menu.js" */
/** @import { TableScreen } from "./screen.js" */

export class TopBar {
  node = h("div", "toolbar-middle");
  #drawn = "";

  /** @param {TableScreen | HTMLElement} table or only its chat button */
  constructor(table) {
    this.chatButton = table instanceof HTMLElement ? table : table.chat.openButton;
  }

  /**
   * @param {TableView} view
   * @param {boolean} shared
   */
  draw(view, shared) {
    const level = view.seats.find(({ kind }) => kind !== "human")?.kind ?? "";
    const watching = view.seat === null && view.phase !== "lobby";
    const drawn = [shared, level, watching, view.spectators, view.warming_up].join();
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const game = t(`game.${presetOf(view.rules)}`);
    if (!shared) return void fill(this.node, ...pills(game, level, view.warming_up));
    const title = h("p", "toolbar-title", game, watching && h("small", {}, t("table.watching")));
    fill(this.node, title, view.spectators > 0 && watchers(view.spectators), this.chatButton);
  }
}

/** @param {number} count */
function watchers(count) {
  const label = t("table.spectators", { count });
  return h("span", { class: "watchers", role: "img", "aria-label": label, title: label }, icon("eye"), String(count));
}

/**
 * Against bots: the buttons that change the game and deal a new one.
 * @param {string} game
 * @param {string} level
 * @param {boolean} warming
 */
function pills(game, level, warming) {
  const words = h(
    "span",
    "pill-label",
    h("b", {}, game),
    h("span", {}, levelName(level), warming && t("engine.not-ready")),
  );
  const change = button([levelPicture(level), words, icon("down")], () => openSetup(), "pill game");
  const deal = button(
    [icon("again"), h("span", "pill-label optional", t("setup.new"))],
    userAction(dealAsChosen),
    "pill",
  );
  return [assign(change, { title: t("setup.change") }), assign(deal, { title: t("setup.new") })];
}

/**
 * @param {TableScreen} table
 * @returns {Entry[]}
 */
export function menuEntries({ view, shared, commands, lobby, dealChecker }) {
  if (!view) return [];
  const reseats = view.with_friends && view.phase === "over";
  return [
    view.can_resign && { icon: "flag", label: "table.resign", run: () => commands.resign() },
    shared && { icon: "link", label: "invite", run: () => lobby.invite() },
    reseats && { icon: "friends", label: "lobby.seats", run: () => lobby.open() },
    view.fairness && { icon: "fair", label: "fair.title", run: () => dealChecker.explain(view) },
    shared && view.seat !== null && { icon: "leave", label: "table.leave", run: () => commands.leave() },
  ].filter((entry) => !!entry);
}
