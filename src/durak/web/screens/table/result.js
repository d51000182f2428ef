// The panel that closes a game. It is not modal, so that people can still chat and see the cards.

import { nameOf } from "../../board/words.js";
import { assign, fill, h } from "../../core/dom.js";
import { listOf, t } from "../../core/i18n.js";
import { icon } from "../../core/icons.js";
import { button, iconButton } from "../../core/widgets.js";
import { openSetup } from "../../shared/setup.js";
import { playSound } from "../../sounds.js";
import { outcomeNodes, tallyOf } from "./outcome.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { TableView } from "../../core/types.js" */
/** @import { TableScreen } from "./screen.js" */

export class Result {
  node = h("section", { class: "panel ending", hidden: true, "aria-label": t("end.result") });
  reopenButton = button(t("end.result"), () => this.#setOpen(true), "primary");
  #game = 0;

  /** @param {TableScreen} table */
  constructor(table) {
    this.table = table;
    this.reopenButton.hidden = true;
    this.node.addEventListener("keydown", (event) => event.key === "Escape" && this.#setOpen(false));
  }

  /**
   * @param {TableView} view
   * @param {() => Child[]} featureActions
   */
  draw(view, featureActions) {
    const { table } = this;
    const { outcome, seat } = view;
    if (!outcome) {
      this.#game = 0;
      this.node.hidden = this.reopenButton.hidden = true;
      fill(this.node);
      return;
    }
    const hadFocus = this.node.contains(document.activeElement);
    const ready = seat !== null && view.seats[seat].ready;
    const awaited = view.seats.flatMap((other, index) =>
      other.kind === "human" && !other.ready && !other.stand_in
        ? [other.open ? t("lobby.open") : nameOf(view, index)]
        : [],
    );
    const again = button(
      [icon("again"), t(table.shared ? "end.rematch" : "end.again")],
      () => ready || table.rematch(),
      "primary",
    );
    const reseats = table.shared && (view.host === seat || (seat === null && view.seats.some((other) => other.open)));
    const actions = [
      ...featureActions(),
      reseats && button(t("lobby.seats"), () => table.lobby.open()),
      seat !== null && !table.shared && button(t("setup.change"), () => openSetup()),
    ];
    fill(
      this.node,
      ...outcomeNodes(
        view,
        outcome,
        (table.shared || view.tally.games > 1) && tallyOf(view),
        ready && h("p", { class: "waiting", role: "status" }, t("end.waiting", { names: listOf(awaited) })),
        seat !== null && assign(again, { "data-again": true, "aria-disabled": ready && "true" }),
        h("div", "more", ...actions),
        table.dealChecker.verdictButton(view),
      ),
      iconButton("close", t("close"), () => this.#setOpen(false)),
    );
    if (this.#game !== view.game) {
      this.#game = view.game;
      if (seat !== null) playSound(outcome.losers.includes(seat) ? "lose" : "win");
      this.#setOpen(true);
    } else if (hadFocus) this.#setOpen(true);
  }

  /** @param {boolean} open */
  #setOpen(open) {
    this.node.hidden = !open;
    this.reopenButton.hidden = open;
    // The heading, not a button: a key pressed for the last card must not start the next game.
    const heading = this.node.querySelector("h2");
    (open && heading ? assign(heading, { tabindex: -1 }) : this.reopenButton).focus({ preventScroll: true });
  }
}
