// The table's part of the toolbar, and of the menu.

import { assign, fill, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { userAction } from "../../core/refusal.js";
import { ask, button } from "../../core/widgets.js";
import { nameLevels } from "../../shared/choosing/level-picker.js";
import { levelPicture } from "../../shared/choosing/levels.js";
import { dealAsChosen } from "../../shared/choosing/setup.js";
import { gameName } from "../../shared/choosing/variants.js";
import { isHost, otherSeats } from "./changes.js";
import { ratedLine } from "./rated.js";
import { isSeries, Score } from "./score.js";

/** @import { TableView } from "../../core/types.js" */
/** @import { Entry } from "../../shared/menu/menu.js" */
/** @import { TableScreen } from "./screen.js" */

export class TopBar {
  node = h("div", "toolbar-middle");
  score = new Score();
  #drawn = "";

  /** @param {TableScreen} table */
  constructor(table) {
    this.table = table;
  }

  /**
   * @param {TableView} view
   * @param {boolean} shared
   */
  draw(view, shared) {
    const bots = otherSeats(view).map((seat) => view.seats[seat].kind);
    const watching = view.seat === null && view.phase !== "lobby";
    const game = gameName(view.next_rules);
    const line = watching ? h("small", {}, t("table.watching")) : view.rated ? ratedLine(view) : null;
    const drawn = [shared, game, shared || bots, line?.textContent, view.spectators, view.warming_up].join();
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    if (!shared)
      return void fill(this.node, this.#gamePill(game, bots, view.warming_up), this.score.node, this.#dealPill());
    const title = h("p", "toolbar-title", game, line);
    fill(
      this.node,
      title,
      this.score.node,
      view.spectators > 0 && watchers(view.spectators),
      !view.rated && this.table.chat.openButton,
    );
  }

  /**
   * @param {string} game
   * @param {string[]} bots their levels
   * @param {boolean} warming
   */
  #gamePill(game, bots, warming) {
    const levels = h("span", {}, nameLevels(bots), warming && t("engine.not-ready"));
    const words = h("span", "pill-label", h("b", {}, game), levels);
    const pill = button([levelPicture(bots[0]), words, icon("down")], () => this.table.lobby.chooseGame(), "pill game");
    return assign(pill, { title: t("setup.change") });
  }

  /** After a game it plays again, so that the score goes on. */
  #dealPill() {
    const deal = userAction(async () => {
      const { view, commands } = this.table;
      if (!view || view.seat === null) return dealAsChosen();
      if (view.phase === "over") return commands.rematch(view);
      if (!isSeries(view) || (await ask(t("series.new.ask"), t("series.new.text"), t("series.new"))))
        await dealAsChosen();
    });
    const pill = button([icon("again"), h("span", "pill-label optional", t("setup.new"))], deal, "pill");
    return assign(pill, { title: t("setup.new") });
  }
}

/** @param {number} count */
function watchers(count) {
  const label = t("table.spectators", { count });
  return h("span", { class: "watchers", role: "img", "aria-label": label, title: label }, icon("eye"), String(count));
}

/**
 * @param {TableScreen} table
 * @returns {Entry[]}
 */
export function menuEntries({ view, shared, commands, lobby, dealChecker, topBar }) {
  if (!view) return [];
  const between = view.with_friends && !view.rated && view.phase === "over";
  const goesOn = !view.with_friends && view.phase === "over" && isHost(view);
  return [
    view.can_resign && { icon: "flag", label: "table.resign", run: () => commands.resign() },
    shared && !view.rated && { icon: "link", label: "invite", run: () => lobby.invite() },
    between && { icon: "friends", label: isHost(view) ? "lobby.seats.host" : "lobby.seats", run: () => lobby.open() },
    goesOn && { icon: "cards", label: "setup.change", run: () => lobby.chooseGame() },
    view.phase !== "lobby" && { icon: "review", label: "series.score", run: () => topBar.score.open() },
    view.fairness && { icon: "fair", label: "fair.title", run: () => dealChecker.explain(view) },
    shared && view.seat !== null && { icon: "leave", label: "table.leave", run: () => commands.leave() },
  ].filter((entry) => !!entry);
}
