// The score of the series: how often each has been the durak. It stays in sight in the toolbar.

import { characterOf, nameOf, portraitOf, whoIs } from "../../board/characters.js";
import { assign, fill, fillIfChanged, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { openDialog } from "../../core/widgets.js";
import { levelName } from "../../shared/choosing/levels.js";
import { ratedTerms } from "../../shared/tables/pairing.js";
import { describeTable } from "./next-game.js";
import { asPlayed, otherSeats } from "./views.js";

/** @import { TableView } from "../../core/protocol.js" */
/** @import { DealChecker } from "./deal-checker.js" */

export const vacantPortrait = () => h("span", "portrait vacant", icon("plus"));

/**
 * The name of one who no longer sits here. A long evening runs out of animals, and then a bot's level tells it apart.
 * @param {Pick<TableView, "seats" | "tally">} view
 * @param {TableView["tally"]["former"][number]} one
 */
export function formerName({ seats, tally }, one) {
  if (one.kind === "human") return one.name || t("end.unnamed");
  const name = nameOf({ seat: null, seats: [one, ...seats] }, 0);
  const twin = [...seats, ...tally.former].some((other) => other !== one && characterOf(other) === characterOf(one));
  return twin && characterOf(one) ? `${name} (${levelName(one.kind)})` : name;
}

/**
 * The whole score, with those who no longer sit here, and who is ready for more.
 * @param {TableView} view
 */
export function tallyOf(view) {
  const { games, draws, durak, former } = view.tally;
  /** @type {(props: {}, portrait: Node, name: string, count?: number) => Node} */
  const entry = (props, portrait, name, count) =>
    h("li", props, portrait, h("bdi", "name", name), count !== undefined && h("b", {}, String(count)));
  const seated = view.seats.map(({ ready, kind, open }, seat) =>
    open
      ? entry({ class: "open" }, vacantPortrait(), t("end.free"))
      : entry({ "data-ready": ready && kind === "human" }, portraitOf(view, seat), whoIs(view, seat), durak[seat]),
  );
  const left = view.seats.flatMap((seat, index) =>
    seat.left && seat.open && durak[index] ? [{ ...seat, durak: durak[index] }] : [],
  );
  const gone = [...left, ...former.toReversed()].map((one) => {
    const portrait = portraitOf({ seat: null, seats: [one, ...view.seats] }, 0);
    return entry({ class: "former", title: t("end.former") }, portrait, formerName(view, one), one.durak);
  });
  const caption = t("end.tally", { count: games }) + (draws ? `, ${t("end.draws", { count: draws })}` : "");
  return [h("p", {}, caption), h("ul", {}, ...seated, ...gone)];
}

export class Score {
  node = h("button", { type: "button", class: "score", hidden: true, onclick: () => this.open() });
  // These are in the dialog, which so keeps up with the table.
  #tally = h("div", "tally");
  #rules = h("p", "summary");
  #terms = h("div");
  /** @type {TableView | undefined} */
  #view;
  #dealChecker;

  /** @param {Pick<DealChecker, "button">} dealChecker */
  constructor(dealChecker) {
    this.#dealChecker = dealChecker;
  }

  /** @param {TableView} view the one that the board has reached, or the score would tell the end too soon */
  draw(view) {
    const { games, durak } = view.tally;
    // A phone has room for four, so after the player come those who have most often been the durak.
    const others = otherSeats(view).sort((a, b) => durak[b] - durak[a]);
    const seats = [view.seat ?? 0, ...others].filter((seat) => !view.seats[seat].open);
    const counts = seats.map((seat) => `${whoIs(view, seat)} ${durak[seat]}`).join(", ");
    const label = `${t("end.tally", { count: games })}: ${counts}`;
    assign(this.node, { hidden: games === 0, "aria-label": label, title: label, "data-crowd": seats.length > 2 });
    const faces = seats.map((seat) => h("span", durak[seat] ? "lost" : "", portraitOf(view, seat), `${durak[seat]}`));
    fillIfChanged(this.node, h("small", {}, t("series.durak")), h("div", {}, ...faces));
    fillIfChanged(this.#tally, ...(games ? tallyOf(view) : [h("p", {}, t("series.first"))]));
    fill(this.#rules, describeTable(view));
    fill(this.#terms, view.rated && view.clock && ratedTerms(view.clock.seconds)).hidden = !view.rated;
    this.#view = view;
  }

  open() {
    const deal = this.#view && this.#dealChecker.button(asPlayed(this.#view));
    openDialog(t("series.score"), [this.#tally, this.#rules, this.#terms, deal], { look: "whole-score" });
  }
}
